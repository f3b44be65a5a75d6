#include "game/replays/name_prompt.h"

#include "game/data/replay_store.h"
#include "view/ui/focus.h"

#include <QKeyEvent>

namespace chainfall::game {

NamePrompt::NamePrompt(QWidget* screen)
    : Panel(screen)
    , name_(this, "name", tr("Name"), ReplayStore::longestName)
{
    QAction* save = makeAction(this, "confirm", tr("Save"));
    QAction* cancel = makeAction(this, "cancel", tr("Cancel"), {Qt::Key_Escape});
    save_ = new Button(save, this, Button::Look::Primary);
    cancel_ = new Button(cancel, this);
    connect(&name_, &QLineEdit::textChanged, save,
            [save](const QString& text) { save->setEnabled(!text.trimmed().isEmpty()); });
    connect(&name_, &QLineEdit::returnPressed, save, &QAction::trigger);
    connect(cancel, &QAction::triggered, this, &NamePrompt::finish);
    connect(save, &QAction::triggered, this, [this] {
        finish();
        emit named(name_.text());
    });
    hide();
}

void NamePrompt::ask(const QString& suggestion)
{
    show();
    raise();
    name_.setText(suggestion);
    name_.selectAll();
    name_.setFocus();
}

void NamePrompt::finish()
{
    parentWidget()->setFocus();
    hide();
}

void NamePrompt::coverParent()
{
    const Page page = Page::covering({520, 720}, *parentWidget());
    page.place(*this, {{0, 0}, page.size});
    card_ = {page.size.width() / 2 - 240, page.size.height() / 2 - 115, 480, 230};
    name_.placeOn(page, {card_.left() + 24, card_.top() + 82, 432, 50});
    page.place(*save_, {card_.left() + 24, card_.top() + 156, 210, 48});
    page.place(*cancel_, {card_.left() + 246, card_.top() + 156, 210, 48});
}

void NamePrompt::paint(QPainter& painter, const QRectF& box)
{
    painter.fillRect(box, faded(theme().well, 0.7));
    fillRounded(painter, card_, 20, theme().solidCard);
    strokeRounded(painter, card_, 20, QPen(theme().frame, 2));
    drawLine(painter, {card_.left() + 24, card_.top() + 20, 432, 44}, tr("Name this replay"),
             {30, QFont::ExtraBold, theme().text, Qt::AlignCenter});
}

/// The focus goes round the prompt's own parts.
bool NamePrompt::focusNextPrevChild(bool next)
{
    QList<QWidget*> parts{&name_, save_, cancel_};
    parts.removeIf([](const QWidget* part) { return !part->isEnabled(); });
    parts[(parts.indexOf(focusWidget()) + (next ? 1 : parts.size() - 1)) % parts.size()]
        ->setFocus();
    return true;
}

/// No key and no click gets through to the screen below.
bool NamePrompt::event(QEvent* event)
{
    const QEvent::Type type = event->type();
    const int key = type == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Escape) {
        finish();
    } else if (type == QEvent::KeyPress && isArrow(key)) {
        focusNextPrevChild(key == Qt::Key_Down || key == Qt::Key_Right);
    }
    if (type == QEvent::KeyPress && key != Qt::Key_Tab && key != Qt::Key_Backtab) {
        event->accept();
        return true;
    }
    if (type == QEvent::ShortcutOverride || type == QEvent::MouseButtonPress) {
        event->accept();
        return true;
    }
    return Panel::event(event);
}

} // namespace chainfall::game
