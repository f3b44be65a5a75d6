#include "editor/actions/make_action.h"
#include "editor/actions/menus.h"
#include "editor/dialogs/manual.h"

#include <QMessageBox>

namespace chainfall::editor {
namespace {

struct Help {
    Q_DECLARE_TR_FUNCTIONS(Help)
};

QString boardKeys()
{
    const QList<std::pair<QString, QString>> keys{
        {Help::tr("Arrows"), Help::tr("Move over the board")},
        {Help::tr("Space"), Help::tr("Use the tool, like a click")},
        {Help::tr("Shift + arrows"),
         Help::tr("Drag the tool: paint a line, drag out or move a slab, select")},
        {Help::tr("Delete"), Help::tr("Erase, like the right button")},
        {Help::tr("K"), Help::tr("Pick the colour, like Alt + click")},
        {Help::tr("1 to 9"), Help::tr("Choose a colour")},
        {Help::tr("Ctrl + arrows"), Help::tr("Shift the board or the selection")},
        {Help::tr("Ctrl + Shift + arrows"), Help::tr("Resize the slab")},
        {Help::tr("[ and ]"), Help::tr("Step through the solution")},
    };
    QString table = QStringLiteral("<table cellpadding='3'>");
    for (const auto& [key, meaning] : keys) {
        table +=
            QStringLiteral("<tr><td><nobr><b>%1</b></nobr></td><td>%2</td></tr>").arg(key, meaning);
    }
    return table + QLatin1String("</table>");
}

} // namespace

void addHelpActions(QMenu& menu)
{
    const auto showPage = [&menu](const char* page) {
        auto* manual = new Manual(QLatin1String(page), menu.parentWidget());
        manual->setAttribute(Qt::WA_DeleteOnClose);
        manual->show();
    };
    addTo(menu, {"tutorial", Help::tr("Making a &Pack")},
          [showPage] { showPage("making-a-pack.md"); });
    addTo(menu, {"manual", Help::tr("&Manual"), {Qt::SHIFT | Qt::Key_F1}},
          [showPage] { showPage("editor.md"); });
    menu.addAction(
        newAction(&menu, {"keys", Help::tr("Board &Keys"), {QKeySequence::HelpContents}}, [&menu] {
            QMessageBox::about(menu.parentWidget(), Help::tr("Board Keys"), boardKeys());
        }));
    menu.addAction(newAction(&menu, {"about", Help::tr("&About")}, [&menu] {
        const QString about = Help::tr("Chainfall Editor %1\n\nMakes, proves and tests Chainfall "
                                       "levels.\nFree software under the MIT licence.");
        QMessageBox::about(menu.parentWidget(), Help::tr("About"),
                           about.arg(QStringLiteral(CHAINFALL_VERSION)));
    }));
}

} // namespace chainfall::editor
