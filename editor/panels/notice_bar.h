#pragma once

#include <QFrame>

#include <functional>

class QLabel;

namespace chainfall::editor {

/// A strip with a plain message and some choices, which asks without stopping the work.
class NoticeBar : public QFrame {
public:
    explicit NoticeBar(QWidget* parent);

    void addChoice(const char* name, const QString& text, const std::function<void()>& act);
    /// An empty message hides the bar.
    void say(const QString& message);

private:
    QLabel* label_;
};

} // namespace chainfall::editor
