#include "editor/board/timeline_bar.h"

#include "editor/panels/form.h"
#include "editor/panels/icons.h"
#include "model/validate.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QSpinBox>
#include <QToolButton>

namespace chainfall::editor {

TimelineBar::TimelineBar(Document& document, QWidget* parent)
    : QWidget(parent)
    , document_(document)
    , timeline_(document, this)
{
    auto* row = new QHBoxLayout;
    row->setContentsMargins(8, 4, 8, 4);
    row->setSpacing(5);
    row->addWidget(new QLabel(tr("Tick")));
    addNumber(*row, "attackTick", tr("Attack at tick"), &Attack::tick, ranges::tick.high);
    addNumber(*row, "attackWidth", tr("Width"), &Attack::width, ranges::slabWidth.high);
    row->addWidget(new QLabel(QStringLiteral("×")));
    addNumber(*row, "attackHeight", tr("Height"), &Attack::height, ranges::attackHeight.high);
    addMetalBox(*row);
    row->addStretch();
    addRepeatButton(*row);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(&timeline_);
    layout->addLayout(row);

    connect(&document, &Document::shownLevelChanged, this,
            [this] { setVisible(document_.level().rise || !document_.level().attacks.empty()); });
    hide();
}

const Attack* TimelineBar::chosenAttack() const
{
    const std::optional<int> index = timeline_.chosen();
    return index ? &document_.level().attacks[*index] : nullptr;
}

void TimelineBar::addNumber(QHBoxLayout& row, const char* name, const QString& label,
                            int Attack::*field, int highest)
{
    auto* box = new QSpinBox;
    box->setObjectName(QLatin1String(name));
    box->setAccessibleName(label);
    box->setRange(1, highest);
    box->setKeyboardTracking(false);
    watchField(box, typing_);
    box->setToolTip(label);
    row.addWidget(box);
    connect(box, &QSpinBox::valueChanged, this, [this, field](int value) {
        if (field == &Attack::tick) {
            return timeline_.moveChosenTo(value, typing_);
        }
        timeline_.editChosen(
            tr("Change attack"), [=](Attack& attack) { attack.*field = value; }, typing_);
    });
    connect(&timeline_, &Timeline::chosenChanged, box, [this, box, field] {
        const QSignalBlocker quiet(box);
        box->setEnabled(chosenAttack() != nullptr);
        box->setValue(chosenAttack() ? chosenAttack()->*field : 1);
        if (field == &Attack::tick) {
            box->setSuffix(tr(" (%1 s)").arg(
                locale().toString(box->value() / double{ticksPerSecond}, 'f', 1)));
        }
    });
}

void TimelineBar::addMetalBox(QHBoxLayout& row)
{
    auto* box = new QCheckBox(tr("Metal"));
    box->setObjectName(QStringLiteral("attackMetal"));
    row.addWidget(box);
    connect(box, &QCheckBox::clicked, this, [this](bool metal) {
        timeline_.editChosen(tr("Change attack"), [metal](Attack& attack) {
            attack.kind = metal ? SlabKind::Metal : SlabKind::Plain;
        });
    });
    connect(&timeline_, &Timeline::chosenChanged, box, [this, box] {
        box->setEnabled(chosenAttack() != nullptr);
        box->setChecked(chosenAttack() != nullptr && chosenAttack()->kind == SlabKind::Metal);
    });
}

void TimelineBar::addRepeatButton(QHBoxLayout& row)
{
    auto* button = new QToolButton;
    button->setObjectName(QStringLiteral("repeatAttacks"));
    button->setIcon(iconNamed("duplicate"));
    button->setText(tr("Repeat attacks"));
    button->setToolTip(tr("Repeat the selected attacks in the same rhythm (Ctrl+D)"));
    row.addWidget(button);
    connect(button, &QToolButton::clicked, &timeline_, &Timeline::repeatChosen);
    connect(&timeline_, &Timeline::chosenChanged, button,
            [this, button] { button->setEnabled(chosenAttack() != nullptr); });
}

} // namespace chainfall::editor
