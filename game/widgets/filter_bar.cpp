#include "game/widgets/filter_bar.h"

#include "view/access/announce.h"
#include "view/ui/focus.h"

#include <QMouseEvent>

namespace chainfall::game {

FilterBar::FilterBar(QWidget* screen, QStringList options, int current)
    : Panel(screen)
    , options_(std::move(options))
    , current_(current)
    , next_(makeAction(screen, "nextFilter", tr("Filter"), {Qt::Key_F}))
{
    giveRole(*this, QAccessible::ComboBox);
    setObjectName(QStringLiteral("filter"));
    setAccessibleName(next_->text());
    setAccessibleDescription(options_.value(current_));
    setFocusPolicy(Qt::TabFocus); // A click leaves the keys with the list.
    setCursor(Qt::PointingHandCursor);
    next_->setPadButton(PadButton::X);
    next_->setSound(Sound::Swap);
    connect(next_, &QAction::triggered, this, [this] { choose(current_ + 1); });
    connect(next_, &QAction::changed, this, qOverload<>(&QWidget::update));
}

void FilterBar::shareFocusWith(QAbstractItemView& list)
{
    QWidget* before = parentWidget()->focusProxy();
    QWidget* holder = list.model()->rowCount() > 0 ? static_cast<QWidget*>(&list) : this;
    const bool handsOver = before != nullptr && before->hasFocus();
    parentWidget()->setFocusProxy(holder);
    if (handsOver) {
        holder->setFocus();
    }
}

QRectF FilterBar::boxOf(int option) const
{
    const QRectF room = Page::within(*this).box().adjusted(4, 4, -46, -4);
    const qreal width = room.width() / static_cast<qreal>(options_.size());
    return {room.left() + option * width, room.top(), width, room.height()};
}

void FilterBar::choose(int option)
{
    const auto count = static_cast<int>(options_.size());
    current_ = (option + count) % count;
    setAccessibleDescription(options_[current_]);
    announce(*this, options_[current_]); // Its key works wherever the focus is.
    update();
    emit changed();
}

void FilterBar::paint(QPainter& painter, const QRectF& box)
{
    drawCard(painter, box, 13);
    fillRounded(painter, boxOf(current_), 10, theme().accent);
    for (int option = 0; option < options_.size(); ++option) {
        const bool isChosen = option == current_;
        drawLine(painter, boxOf(option).adjusted(6, 0, -6, 0), options_[option],
                 {16, isChosen ? QFont::DemiBold : QFont::Medium,
                  isChosen ? theme().onAccent : theme().text, Qt::AlignCenter});
    }
    const QString key = next_->prompt();
    drawKeyCap(painter, {box.right() - 9 - keyCapWidth(key), box.center().y()}, key,
               theme().dimText);
    if (hasFocus()) {
        drawFocusRing(painter, box, 13);
    }
}

void FilterBar::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right || isEnter(event->key())) {
        speaker().play({Sound::Swap});
        choose(current_ + (event->key() == Qt::Key_Left ? -1 : 1));
    } else {
        Panel::keyPressEvent(event);
    }
}

void FilterBar::mousePressEvent(QMouseEvent* event)
{
    const qreal x = event->position().x() / unitOf(*this);
    const auto option = static_cast<int>((x - boxOf(0).left()) / boxOf(0).width());
    speaker().play({Sound::Swap});
    choose(option < options_.size() ? option : current_ + 1);
}

} // namespace chainfall::game
