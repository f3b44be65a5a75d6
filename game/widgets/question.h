#pragma once

#include "view/ui/banner.h"

namespace chainfall::game {

/// Asks, over a whole screen, whether to do something that cannot be undone.
class Question : public QWidget {
    Q_OBJECT

public:
    explicit Question(QWidget* screen);

    /// The screen's own keys and buttons rest until it is answered. Cancel has the focus.
    void ask(const QString& title, const QString& text, const QString& deed);
    const Message& message() const { return banner_.message(); }

signals:
    void confirmed();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void placeBanner();
    void dismiss();

    Banner banner_;
    QAction* cancel_;
    QAction* confirm_;
    QList<QAction*> resting_;
};

} // namespace chainfall::game
