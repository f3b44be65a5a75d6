#pragma once

#include "view/ui/banner.h"

#include <deque>

namespace chainfall::game {

/// A message over the whole window, which waits to be dismissed. Several are shown in turn.
class Notice : public QWidget {
    Q_OBJECT

public:
    explicit Notice(QWidget* window);

    void say(const QString& title, const QString& text);
    const Message& message() const { return banner_.message(); }

signals:
    void dismissed();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void showNext();
    void placeBanner();

    Banner banner_;
    QAction* dismiss_;
    std::deque<Message> waiting_;
};

} // namespace chainfall::game
