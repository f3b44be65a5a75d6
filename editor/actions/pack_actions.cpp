#include "editor/actions/make_action.h"
#include "editor/actions/menus.h"
#include "editor/dialogs/translate_dialog.h"
#include "editor/overview/overview.h"

namespace chainfall::editor {
namespace {

struct PackActions {
    Q_DECLARE_TR_FUNCTIONS(PackActions)
};

} // namespace

void addPackActions(QMenu& menu, Document& document, const Prover& prover, LevelList& list)
{
    QWidget* window = menu.parentWidget()->window();
    list.offerBesideSearch(
        addTo(menu,
              {"overview",
               PackActions::tr("&Overview…"),
               {Qt::Key_F4},
               "overview",
               PackActions::tr("All levels as pictures or in a table, with the difficulty curve")},
              [&, window] { Overview(document, prover, window).exec(); }));
    addTo(menu, {"translate", PackActions::tr("&Translate…")},
          [&, window] { TranslateDialog(document, window).exec(); });
}

} // namespace chainfall::editor
