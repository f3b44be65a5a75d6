#include "editor/actions/make_action.h"
#include "editor/actions/menus.h"
#include "editor/dialogs/swap_colors_dialog.h"
#include "editor/edits/board_edits.h"
#include "editor/edits/pieces.h"

namespace chainfall::editor {
namespace {

struct BoardActions {
    Q_DECLARE_TR_FUNCTIONS(BoardActions)
};

struct Direction {
    const char* name;
    QString shiftText;
    QString resizeText;
    Qt::Key key;
    int columns;
    int rows;
};

std::array<Direction, 4> directions()
{
    return {{
        {"Left", BoardActions::tr("&Left"), BoardActions::tr("&Narrower"), Qt::Key_Left, -1, 0},
        {"Right", BoardActions::tr("&Right"), BoardActions::tr("&Wider"), Qt::Key_Right, 1, 0},
        {"Up", BoardActions::tr("&Up"), BoardActions::tr("&Taller"), Qt::Key_Up, 0, 1},
        {"Down", BoardActions::tr("&Down"), BoardActions::tr("&Shorter"), Qt::Key_Down, 0, -1},
    }};
}

/// Makes an edit that may find no room, and says so if it does not.
bool editIfRoom(Workbench& bench, const QString& name, const std::function<bool(Level&)>& edit)
{
    bool fits = false;
    bench.document().editLevel(name, [&](Level& level) { fits = edit(level); });
    if (!fits) {
        bench.refuse(BoardActions::tr("There is no room for that there."));
    }
    return fits;
}

void shiftBoardOrSelection(Workbench& bench, int columns, int rows)
{
    const std::optional<Area> area = bench.selection();
    const auto move = [&](Level& level) {
        return area ? authoringAreaOf(level).contains(area->movedBy(columns, rows))
                          && moveShownArea(level, *area, columns, rows)
                    : shift(level, columns, rows);
    };
    if (editIfRoom(bench, BoardActions::tr("Shift"), move) && area) {
        bench.setSelection(area->movedBy(columns, rows));
    }
}

void mirrorBoardOrSelection(Workbench& bench)
{
    editIfRoom(bench, BoardActions::tr("Mirror"), [area = bench.selection()](Level& level) {
        if (!area) {
            mirror(level);
        }
        return !area || mirrorArea(level, *area);
    });
}

void resizeChosenSlab(Workbench& bench, int columns, int rows)
{
    const int index = *bench.chosenSlab();
    const Area before = bench.level().garbage[index].area;
    const Area after{before.at, before.width + columns, before.height + rows};
    if (editIfRoom(bench, BoardActions::tr("Resize slab"),
                   [&](Level& level) { return resizeSlab(level, index, after); })) {
        bench.setCaret(after.nearestTo(bench.caret()));
    }
}

void addSlabActions(QMenu& menu, Workbench& bench)
{
    const auto editSlab = [&bench](const QString& name, const std::function<void(Garbage&)>& edit) {
        bench.document().editLevel(name,
                                   [&](Level& level) { edit(level.garbage[*bench.chosenSlab()]); });
    };
    QAction* metal = addTo(menu, {"metal", BoardActions::tr("&Metal"), {Qt::Key_M}}, [editSlab] {
        editSlab(BoardActions::tr("Change slab's kind"), [](Garbage& slab) {
            slab.kind = slab.kind == SlabKind::Metal ? SlabKind::Plain : SlabKind::Metal;
        });
    });
    metal->setCheckable(true);
    addTo(menu, {"hideNothing", BoardActions::tr("&Hide Nothing of Its Own"), {Qt::Key_H}},
          [editSlab] {
              editSlab(BoardActions::tr("Clear hidden blocks"),
                       [](Garbage& slab) { slab.hides = Grid(); });
          });
    for (const Direction& way : directions()) {
        const QByteArray name = QByteArray("resize") + way.name;
        addTo(menu, {name.constData(), way.resizeText, {Qt::CTRL | Qt::SHIFT | way.key}},
              [&bench, way] { resizeChosenSlab(bench, way.columns, way.rows); });
    }
    const auto follow = [&bench, &menu, metal] {
        const std::optional<int> slab = bench.chosenSlab();
        metal->setChecked(slab && bench.level().garbage[*slab].kind == SlabKind::Metal);
        for (QAction* action : menu.actions()) {
            action->setEnabled(slab.has_value());
        }
    };
    QObject::connect(&bench, &Workbench::changed, &menu, follow);
    follow();
}

} // namespace

void addBoardActions(QMenu& menu, QToolBar& toolBar, Workbench& bench, BoardPage& page)
{
    Document& document = bench.document();
    const QString mirrorHelp = BoardActions::tr("Flip the board, or the selection, left for right");
    const QString fallHelp = BoardActions::tr("Drop whatever floats");
    addIconOnly(
        toolBar,
        addTo(menu,
              {"mirror", BoardActions::tr("&Mirror"), {Qt::CTRL | Qt::Key_M}, "mirror", mirrorHelp},
              [&bench] { mirrorBoardOrSelection(bench); }));
    addIconOnly(
        toolBar,
        addTo(menu,
              {"letFall", BoardActions::tr("Let &Fall"), {Qt::CTRL | Qt::Key_L}, "fall", fallHelp},
              [&document] { document.editLevel(BoardActions::tr("Let fall"), letFall); }));
    addTo(menu, {"propUp", BoardActions::tr("&Prop Up with Stones")},
          [&document] { document.editLevel(BoardActions::tr("Prop up"), propUp); });
    QMenu* shifts = menu.addMenu(BoardActions::tr("S&hift"));
    for (const Direction& way : directions()) {
        const QByteArray name = QByteArray("shift") + way.name;
        addTo(*shifts, {name.constData(), way.shiftText, {Qt::CTRL | way.key}},
              [&bench, way] { shiftBoardOrSelection(bench, way.columns, way.rows); });
    }
    addTo(menu, {"swapColors", BoardActions::tr("Swap Two &Colours…"), {Qt::CTRL | Qt::Key_R}},
          [&bench, &page] { SwapColorsDialog(bench, &page).exec(); });
    addTo(menu, {"clear", BoardActions::tr("C&lear"), {Qt::CTRL | Qt::Key_Delete}},
          [&document] { document.editLevel(BoardActions::tr("Clear board"), clearBoard); });
    menu.addSeparator();
    addSlabActions(*menu.addMenu(BoardActions::tr("&Slab")), bench);
    const ActionSpec addAttack{.name = "addAttack",
                               .text = BoardActions::tr("Add &Attack"),
                               .keys = {Qt::CTRL | Qt::Key_T},
                               .help = BoardActions::tr("A slab that drops in during play")};
    QAction* attack = addTo(menu, addAttack, [&page] { page.timeline().addAttack(); });
    QObject::connect(&document, &Document::shownLevelChanged, attack, [&document, attack] {
        attack->setEnabled(document.level().rules == RuleSet::Stack);
    });
}

} // namespace chainfall::editor
