#include "editor/panels/form.h"

#include "editor/dialogs/messages.h"
#include "editor/proof/tone.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScopedValueRollback>
#include <QSpinBox>

namespace chainfall::editor {
namespace {

class FieldWatcher : public QObject {
public:
    FieldWatcher(QWidget* field, Gesture& gesture)
        : QObject(field)
        , field_(field)
        , gesture_(gesture)
    {
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::FocusIn) {
            gesture_ = newGesture();
        }
        if (event->type() == QEvent::Wheel && !field_->hasFocus()) {
            event->ignore();
            return true;
        }
        if (event->type() == QEvent::ShortcutOverride) {
            const auto* key = static_cast<QKeyEvent*>(event);
            return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
        }
        return false;
    }

private:
    QWidget* field_;
    Gesture& gesture_;
};

/// A text that the document would not take stays in its field, in red, until it is put right.
void markRefused(QLineEdit& field, bool refused)
{
    QPalette palette;
    if (refused) {
        palette.setColor(QPalette::Text, colorOf(Tone::Bad, field.palette()));
    }
    field.setPalette(palette);
}

QString suffixOf(const Form::Row& row)
{
    return row.unit.isEmpty() ? QString() : u' ' + row.unit;
}

} // namespace

void watchField(QWidget* field, Gesture& gesture)
{
    field->setFocusPolicy(Qt::StrongFocus);
    field->installEventFilter(new FieldWatcher(field, gesture));
}

Form::Form(QWidget* parent) : QWidget(parent), layout_(new QFormLayout(this))
{
    layout_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    layout_->setContentsMargins(8, 6, 6, 6);
    layout_->setVerticalSpacing(3);
}

void Form::refresh()
{
    for (const Line& line : lines_) {
        const bool applies = !line.applies || line.applies();
        if (layout_->isRowVisible(line.field) != applies) {
            layout_->setRowVisible(line.field, applies);
        }
        const bool isBeingTypedIn = storing_ && line.field->hasFocus();
        if (applies && line.load && !isBeingTypedIn) {
            const QSignalBlocker quiet(line.field);
            line.load();
        }
    }
}

template <typename Value>
bool Form::store(const Row& row, const Binding<Value>& binding, const Value& value, Gesture gesture)
{
    const QScopedValueRollback storing(storing_, true);
    const bool isTaken = binding.set(value, tr("Change “%1”").arg(row.label), gesture);
    if (!isTaken) {
        const QString rule =
            row.help.isEmpty()
                ? tr("A text has at most %1 characters.").arg(ranges::textLength.high)
                : row.help;
        emit refused(tr("“%1” cannot be that. %2").arg(row.label, rule));
    }
    return isTaken;
}

void Form::addLine(const Row& row, QWidget* field, std::function<void()> load)
{
    field->setObjectName(QLatin1String(row.name));
    field->setAccessibleName(row.label);
    field->setToolTip(row.help);
    watchField(field, typing_);
    if (qobject_cast<QCheckBox*>(field)) {
        layout_->addRow(field);
    } else {
        field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        layout_->addRow(row.label, field);
    }
    lines_.push_back({field, row.applies, std::move(load)});
}

void Form::addNote(const char* name, const std::function<QString()>& text)
{
    QLabel* note = plainLabel();
    note->setObjectName(QLatin1String(name));
    QPalette colors = note->palette();
    colors.setColor(QPalette::WindowText, colorOf(Tone::Doubtful, colors));
    note->setPalette(colors);
    layout_->addRow(note);
    lines_.push_back(
        {note, [text] { return !text().isEmpty(); }, [note, text] { note->setText(text()); }});
}

void Form::addHeading(const QString& text, std::function<bool()> applies)
{
    auto* heading = new QLabel(text);
    QFont bold = heading->font();
    bold.setBold(true);
    heading->setFont(bold);
    heading->setContentsMargins(0, 5, 0, 0);
    layout_->addRow(heading);
    lines_.push_back({heading, std::move(applies), {}});
}

void Form::addText(const Row& row, const Binding<QString>& binding)
{
    auto* field = new QLineEdit;
    field->setMaxLength(std::numeric_limits<int>::max());
    const auto load = [field, binding] {
        if (field->text() != binding.get()) {
            field->setText(binding.get());
            field->setCursorPosition(0);
        }
        markRefused(*field, false);
    };
    addLine(row, field, load);
    connect(field, &QLineEdit::textEdited, this, [this, row, binding, field](const QString& text) {
        markRefused(*field, !store(row, binding, text, typing_));
    });
}

void Form::addLongText(const Row& row, const Binding<QString>& binding)
{
    auto* field = new QPlainTextEdit;
    field->setTabChangesFocus(true);
    field->setUndoRedoEnabled(false);
    field->setFixedHeight(field->fontMetrics().lineSpacing() * 3 + 12);
    addLine(row, field, [field, binding] {
        if (field->toPlainText() != binding.get()) {
            field->setPlainText(binding.get());
        }
    });
    connect(field, &QPlainTextEdit::textChanged, this, [this, row, binding, field] {
        if (!store(row, binding, field->toPlainText(), typing_)) {
            refresh();
        }
    });
}

void Form::addFlag(const Row& row, const Binding<bool>& binding)
{
    auto* field = new QCheckBox(row.label);
    addLine(row, field, [field, binding] { field->setChecked(binding.get()); });
    connect(field, &QCheckBox::clicked, this,
            [this, row, binding](bool checked) { store(row, binding, checked, Gesture::None); });
}

void Form::addChoice(const Row& row, const QList<Option>& options, const Binding<int>& binding)
{
    auto* field = new QComboBox;
    addLine(row, field, [field, options, binding] {
        field->clear();
        for (const Option& option : options) {
            if (!option.applies || option.applies()) {
                field->addItem(option.text, option.value);
            }
        }
        field->setCurrentIndex(field->findData(binding.get()));
    });
    connect(field, &QComboBox::activated, this, [this, row, binding, field] {
        store(row, binding, field->currentData().toInt(), Gesture::None);
    });
}

void Form::addNumber(const Row& row, Range range, const QString& unset,
                     const Binding<std::optional<int>>& binding)
{
    auto* field = new QSpinBox;
    field->setRange(unset.isEmpty() ? range.low : range.low - 1, range.high);
    field->setSpecialValueText(unset);
    field->setSuffix(suffixOf(row));
    addLine(row, field,
            [field, binding] { field->setValue(binding.get().value_or(field->minimum())); });
    connect(field, &QSpinBox::valueChanged, this, [this, row, binding, range](int value) {
        store(row, binding, range.contains(value) ? std::optional(value) : std::nullopt, typing_);
    });
}

void Form::addHundredths(const Row& row, Range range, const Binding<int>& binding)
{
    constexpr double hundred = 100;
    auto* field = new QDoubleSpinBox;
    field->setRange(range.low / hundred, range.high / hundred);
    field->setSingleStep(0.1);
    field->setSuffix(suffixOf(row));
    addLine(row, field, [field, binding] { field->setValue(binding.get() / hundred); });
    connect(field, &QDoubleSpinBox::valueChanged, this, [this, row, binding](double value) {
        store(row, binding, qRound(value * hundred), typing_);
    });
}

} // namespace chainfall::editor
