#pragma once

#include "view/ui/button.h"
#include "view/ui/screen.h"

namespace chainfall::game {

/// A screen with a heading, a way back, and perhaps one more button beside that.
class MenuScreen : public Screen {
    Q_OBJECT

protected:
    MenuScreen(QString title, QString subtitle);

    /// The subtitle is plain text.
    void setSubtitle(const QString& subtitle) { subtitle_ = subtitle; }
    QAction* addHeaderAction(const char* name, const QString& text, const QKeySequence& key,
                             std::optional<PadButton> button = PadButton::Y);
    /// For a form, whose rows keep left and right for themselves: up and down go through them in
    /// the order in which they were made.
    void walkInOrder() { walksInOrder_ = true; }

    /// Places the children in the room under the heading.
    virtual void layOutBody(const Page& page, const QRectF& body) = 0;
    QRectF body() const { return body_; }

    Page layOut() override;
    void paintPage(QPainter& painter, const Page& page) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QString title_;
    QString subtitle_;
    QList<Button*> buttons_;
    QRectF heading_;
    QRectF body_;
    bool walksInOrder_ = false;
};

/// One of two columns. `index` is 0 for the left one.
QRectF halfOf(const QRectF& room, int index);

} // namespace chainfall::game
