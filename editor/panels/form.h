#pragma once

#include "editor/document/document.h"
#include "model/validate.h"

#include <QWidget>

class QFormLayout;

namespace chainfall::editor {

/// Makes a field part of the one undo history: it leaves Undo and Redo to the window, starts a new
/// gesture whenever it gets the focus, and ignores a mouse wheel that only passes over it.
void watchField(QWidget* field, Gesture& gesture);

/// Labelled fields, each bound to a value of the document. A field's name is its key in the file.
class Form : public QWidget {
    Q_OBJECT

public:
    template <typename Value>
    struct Binding {
        std::function<Value()> get;
        /// Gets the undo step's name and gesture, and returns whether the value was taken.
        std::function<bool(const Value&, const QString&, Gesture)> set;
    };

    struct Row {
        const char* name;
        QString label;
        QString help = {};
        std::function<bool()> applies = {}; ///< Always, if empty.
        QString unit = {}; ///< Of a number.
    };

    struct Option {
        int value;
        QString text;
        std::function<bool()> applies = {};
    };

    /// Shows the document's values, and only the rows that apply.
    void refresh();

signals:
    /// A field holds what the document would not take.
    void refused(const QString& reason);

protected:
    explicit Form(QWidget* parent);

    /// A line across the form, which is there unless its text is empty.
    void addNote(const char* name, const std::function<QString()>& text);
    void addHeading(const QString& text, std::function<bool()> applies = {});
    void addText(const Row& row, const Binding<QString>& binding);
    void addLongText(const Row& row, const Binding<QString>& binding);
    void addFlag(const Row& row, const Binding<bool>& binding);
    void addChoice(const Row& row, const QList<Option>& options, const Binding<int>& binding);
    /// With a text for `unset`, one step below the range stands for no value.
    void addNumber(const Row& row, Range range, const QString& unset,
                   const Binding<std::optional<int>>& binding);
    void addHundredths(const Row& row, Range range, const Binding<int>& binding);

private:
    struct Line {
        QWidget* field;
        std::function<bool()> applies;
        std::function<void()> load;
    };

    void addLine(const Row& row, QWidget* field, std::function<void()> load);
    template <typename Value>
    bool store(const Row& row, const Binding<Value>& binding, const Value& value, Gesture gesture);

    QFormLayout* layout_;
    std::vector<Line> lines_;
    Gesture typing_ = Gesture::None;
    bool storing_ = false;
};

} // namespace chainfall::editor
