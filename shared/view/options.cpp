#include "view/options.h"

#include <QPixmapCache>

namespace chainfall {

void setOptions(const Options& chosen)
{
    if (chosen.theme != options().theme) {
        QPixmapCache::clear();
    }
    putInForce(chosen);
    speaker().setVolumes(chosen.volumes);
    redrawAllWindows();
}

} // namespace chainfall
