#include "editor/dialogs/generate_dialog.h"

#include "editor/dialogs/messages.h"
#include "editor/edits/board_edits.h"
#include "editor/edits/board_facts.h"

#include "model/validate.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>

namespace chainfall::editor {
namespace {

using Shortfall = solver::Generated::Shortfall;

QString textOf(Shortfall shortfall)
{
    switch (shortfall) {
    case Shortfall::TooFewBlocks:
        return GenerateDialog::tr("That is too few blocks for those moves or that chain.");
    case Shortfall::TooManyBlocks:
        return GenerateDialog::tr("So many blocks and stones do not fit on the board.");
    case Shortfall::GarbageNeedsStack:
        return GenerateDialog::tr("Only the Stack rules have garbage.");
    case Shortfall::OutOfRange:
        return GenerateDialog::tr("One of those numbers is out of range.");
    default:
        return GenerateDialog::tr(
            "No more such puzzles were found. Try more blocks or colours, or fewer moves.");
    }
}

/// With `unset`, the lowest value stands for "no wish" and shows that text.
QSpinBox* addNumberRow(QFormLayout& form, const char* name, const QString& label, Range range,
                       int value, const QString& unset = {})
{
    auto* box = new QSpinBox;
    box->setObjectName(QLatin1String(name));
    box->setRange(range.low, range.high);
    box->setSpecialValueText(unset);
    box->setValue(value);
    form.addRow(label, box);
    return box;
}

/// The position after the current level's section, which a new one must not split.
int endOfSection(const Document& document)
{
    const std::string& section = document.level().section;
    int end = document.current() + 1;
    while (!section.empty() && end < document.size()
           && document.entries()[end]->level.section == section) {
        ++end;
    }
    return end;
}

std::optional<int> wishOf(const QSpinBox& box)
{
    return box.value() == box.minimum() ? std::nullopt : std::optional(box.value());
}

} // namespace

GenerateDialog::GenerateDialog(Document& document, QWidget* parent)
    : QDialog(parent)
    , document_(document)
    , progress_(new QProgressBar)
    , status_(plainLabel())
{
    setWindowTitle(tr("Generate Puzzles"));
    setMinimumWidth(380);
    fields_ = buildFields();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    start_ = buttons->addButton(tr("Generate"), QDialogButtonBox::AcceptRole);
    start_->setObjectName(QStringLiteral("generate"));

    auto* layout = new QVBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetMinimumSize);
    layout->addWidget(fields_);
    layout->addWidget(progress_);
    layout->addWidget(status_);
    layout->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &GenerateDialog::start);
    connect(buttons, &QDialogButtonBox::rejected, this, &GenerateDialog::reject);
    start_->setDefault(true);
    setRunning(false);
    status_->setText(tr("Each puzzle needs exactly these moves, and has one shortest solution."));
}

QWidget* GenerateDialog::buildFields()
{
    constexpr int highestSeed = 999'999;
    auto* fields = new QWidget;
    auto* form = new QFormLayout(fields);
    form->setContentsMargins({});
    form->addRow(tr("&Fill"), target_ = new QComboBox);
    target_->setObjectName(QStringLiteral("target"));
    target_->addItems({tr("This level, replacing its board"), tr("A new section")});
    form->addRow(tr("Sectio&n"), section_ = new QLineEdit(tr("Generated")));
    section_->setMaxLength(ranges::textLength.high);
    count_ = addNumberRow(*form, "count", tr("&Levels"), {1, 1000}, 10);
    form->addRow(tr("&Rules"), rules_ = new QComboBox);
    rules_->addItems({tr("Stack"), tr("Cascade")});
    rules_->setCurrentIndex(static_cast<int>(document_.level().rules));
    moves_ = addNumberRow(*form, "moves", tr("&Moves"), solver::recipe_ranges::moves, 3);
    blocks_ = addNumberRow(*form, "blocks", tr("&Blocks"), {2, 60}, 2, tr("Any"));
    colors_ = addNumberRow(*form, "colors", tr("&Colours"), {0, 7}, 0, tr("Any"));
    stones_ = addNumberRow(*form, "stones", tr("S&tones"), {0, 30}, 0);
    chain_ = addNumberRow(*form, "chain", tr("C&hain"), {1, 7}, 1, tr("Not required"));
    form->addRow({}, garbage_ = new QCheckBox(tr("With &garbage that matters")));
    seed_ = addNumberRow(*form, "seed", tr("&Seed"), {0, highestSeed},
                         static_cast<int>(freshSeed() % highestSeed));

    const auto showWhatApplies = [this, form] {
        form->setRowVisible(section_, fillsSection());
        form->setRowVisible(count_, fillsSection());
    };
    connect(target_, &QComboBox::currentIndexChanged, this, showWhatApplies);
    target_->setCurrentIndex(isBlank(document_.level()) && !document_.entry()->isBroken() ? 0 : 1);
    target_->setEnabled(!document_.entry()->isBroken());
    showWhatApplies();
    return fields;
}

bool GenerateDialog::fillsSection() const
{
    return target_->currentIndex() == 1;
}

solver::Recipe GenerateDialog::recipe() const
{
    return {
        .rules = static_cast<RuleSet>(rules_->currentIndex()),
        .moves = moves_->value(),
        .count = fillsSection() ? count_->value() : 1,
        .seed = static_cast<Seed>(seed_->value()),
        .blocks = wishOf(*blocks_),
        .colors = wishOf(*colors_),
        .stones = stones_->value(),
        .chain = wishOf(*chain_),
        .garbage = garbage_->isChecked(),
    };
}

void GenerateDialog::start()
{
    setRunning(true);
    status_->setText(tr("Generating…"));
    progress_->setRange(0, fillsSection() ? count_->value() : 0);
    progress_->setValue(0);
    const auto showProgress = [bar = progress_](int made) {
        QMetaObject::invokeMethod(bar, [bar, made] { bar->setValue(made); });
    };
    worker_.run(
        [recipe = recipe(), showProgress](const Worker::Cancelled& cancelled) {
            return solver::generate(recipe, {.cancelled = &cancelled}, showProgress);
        },
        [this](const solver::Generated& generated) { finish(generated); },
        [this](const QString& cause) {
            setRunning(false);
            status_->setText(
                tr("The generator could not run: %1. Nothing was changed.").arg(cause));
        });
}

void GenerateDialog::finish(const solver::Generated& generated)
{
    setRunning(false);
    if (fillsSection()) {
        Entries entries;
        for (Level level : generated.levels) {
            level.section = section_->text().toStdString();
            entries.push_back(entryOf(std::move(level)));
        }
        document_.insert(tr("Generate section"), endOfSection(document_), entries);
    } else if (!generated.levels.empty()) {
        document_.editLevel(tr("Generate level"), [&](Level& level) {
            takePlayedPart(level, generated.levels.front());
            level.solution = generated.levels.front().solution;
        });
    }
    if (generated.shortfall == Shortfall::None) {
        return accept();
    }
    const int made = static_cast<int>(generated.levels.size());
    status_->setText(made == 0 ? textOf(generated.shortfall)
                               : tr("%n level(s) added.", nullptr, made) + u' '
                                     + textOf(generated.shortfall));
}

void GenerateDialog::reject()
{
    if (!worker_.isBusy()) {
        return QDialog::reject();
    }
    worker_.cancel();
    setRunning(false);
    status_->setText(tr("Cancelled. Nothing was changed."));
}

void GenerateDialog::setRunning(bool running)
{
    fields_->setEnabled(!running);
    start_->setEnabled(!running);
    progress_->setVisible(running);
}

} // namespace chainfall::editor
