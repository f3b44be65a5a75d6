#pragma once

#include <QWidget>

namespace chainfall::editor {

/// Gives the keys to the board whenever they would otherwise go where the author is not looking:
/// after a click on a button that takes no focus, such as a brush or a tool, and when the widget
/// that had them is hidden or switched off.
class BoardFocus : public QObject {
public:
    /// It lives as long as the board's page.
    explicit BoardFocus(QWidget& page);

    /// Does nothing while the page is not shown, as in test play.
    void take();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool isInWindowOrDock(const QWidget& widget) const;

    QWidget& page_;
};

} // namespace chainfall::editor
