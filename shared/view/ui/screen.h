#pragma once

#include "view/ui/panel.h"

namespace chainfall {

/// A widget that fills a window with the night sky, and lays its children out on a page.
class Screen : public QWidget {
    Q_OBJECT

public:
    explicit Screen(QWidget* parent = nullptr);

protected:
    /// Places the children, and returns the page that they are on.
    virtual Page layOut() = 0;
    virtual void paintPage(QPainter& /*painter*/, const Page& /*page*/) { }

    void relayout();
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    Page page_;
};

} // namespace chainfall
