#include "view/options.h"

#include "view/art/text.h"

#include <QPixmapCache>

namespace chainfall {
namespace {

/// For Qt's own widgets: the editor's, and the game's file dialogs.
void scaleApplicationFont()
{
    static const QFont usual = QApplication::font();
    QFont font = usual;
    font.setPointSizeF(QFontInfo(usual).pointSizeF() * textScale());
    QApplication::setFont(options().largeText ? font : usual);
}

} // namespace

void setOptions(const Options& chosen)
{
    const bool resizesText = chosen.largeText != options().largeText;
    if (chosen.theme != options().theme || resizesText) {
        QPixmapCache::clear();
    }
    putInForce(chosen);
    if (resizesText) {
        scaleApplicationFont();
    }
    speaker().setVolumes(chosen.volumes);
    redrawAllWindows();
}

} // namespace chainfall
