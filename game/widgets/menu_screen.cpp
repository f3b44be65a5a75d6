#include "game/widgets/menu_screen.h"

#include <QKeyEvent>

namespace chainfall::game {

QRectF halfOf(const QRectF& room, int index)
{
    const qreal width = room.width() / 2 - 8;
    return {index == 0 ? room.left() : room.right() - width, room.top(), width, room.height()};
}

MenuScreen::MenuScreen(QString title, QString subtitle)
    : title_(std::move(title))
    , subtitle_(std::move(subtitle))
{
    setAccessibleName(title_);
    setAccessibleDescription(subtitle_);
    connect(addHeaderAction("back", tr("Back"), Qt::Key_Escape, PadButton::B), &QAction::triggered,
            this, &MenuScreen::left);
}

QAction* MenuScreen::addHeaderAction(const char* name, const QString& text, const QKeySequence& key,
                                     std::optional<PadButton> button)
{
    Action* action = makeAction(this, name, text, {key});
    action->setPadButton(button);
    buttons_ << new Button(action, this);
    return action;
}

Page MenuScreen::layOut()
{
    constexpr qreal widestBody = 1080;
    constexpr qreal buttonWidth = 164;
    const Page page = Page::covering({760, 720}, *this);
    const qreal width = std::min(widestBody, page.size.width() - 64);
    heading_ = {(page.size.width() - width) / 2, 34, width, 82};
    body_ = {heading_.left(), 132, width, page.size.height() - 132 - 20};
    for (Button* button : buttons_) {
        page.place(*button, {heading_.right() - buttonWidth, heading_.top() + 4, buttonWidth, 46});
        heading_.setRight(heading_.right() - buttonWidth - 10);
    }
    layOutBody(page, body_);
    return page;
}

void MenuScreen::paintPage(QPainter& painter, const Page& /*page*/)
{
    drawLine(painter, {heading_.left(), heading_.top(), heading_.width() - 10, 52}, title_,
             {40, QFont::ExtraBold});
    drawLine(painter, {body_.left(), heading_.top() + 56, body_.width(), 26}, subtitle_,
             {17, QFont::Normal, theme().dimText});
}

void MenuScreen::keyPressEvent(QKeyEvent* event)
{
    if (walksInOrder_ && (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)) {
        focusNextPrevChild(event->key() == Qt::Key_Down);
        speaker().play({Sound::Focus});
    } else {
        Screen::keyPressEvent(event);
    }
}

} // namespace chainfall::game
