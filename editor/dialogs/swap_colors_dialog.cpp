#include "editor/dialogs/swap_colors_dialog.h"

#include "editor/edits/board_edits.h"
#include "view/art/block_art.h"
#include "view/wording.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>

namespace chainfall::editor {
namespace {

QComboBox* colorChooser(const char* name, Color chosen)
{
    auto* box = new QComboBox;
    box->setObjectName(QLatin1String(name));
    for (int index = 0; index < colorCount - 1; ++index) {
        box->addItem(blockSprite({nthColor(index)}, 48), nameOf(nthColor(index)));
    }
    box->setCurrentIndex(indexOf(chosen) - 1);
    return box;
}

} // namespace

SwapColorsDialog::SwapColorsDialog(Workbench& bench, QWidget* parent) : QDialog(parent)
{
    setWindowTitle(tr("Swap Two Colours"));
    const Color underCaret = colorShownAt(bench.level(), bench.caret());
    const Color first = underCaret == Color::None ? Color::Red : underCaret;
    const Color another = first == Color::Green ? Color::Red : Color::Green;
    QComboBox* one = colorChooser("oneColor", first);
    QComboBox* other =
        colorChooser("otherColor", bench.brush().color == first ? another : bench.brush().color);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* layout = new QFormLayout(this);
    layout->addRow(tr("&Swap"), one);
    layout->addRow(tr("&With"), other);
    layout->addRow(buttons);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this, &bench, one, other] {
        bench.document().editLevel(tr("Swap colours"), [&](Level& level) {
            swapColors(level, nthColor(one->currentIndex()), nthColor(other->currentIndex()));
        });
        accept();
    });
}

} // namespace chainfall::editor
