#include "game/widgets/question.h"

#include <QMouseEvent>

namespace chainfall::game {

Question::Question(QWidget* screen)
    : QWidget(screen)
    , banner_(this)
    , cancel_(makeAction(this, "cancel", tr("Cancel"), {Qt::Key_Escape}))
    , confirm_(makeAction(this, "confirm", {}))
{
    setObjectName(QStringLiteral("question"));
    connect(cancel_, &QAction::triggered, this, &Question::dismiss);
    connect(confirm_, &QAction::triggered, this, [this] {
        dismiss();
        emit confirmed();
    });
    hide();
}

void Question::ask(const QString& title, const QString& text, const QString& deed)
{
    resting_ = parentWidget()->actions();
    resting_.removeIf([](const QAction* action) { return !action->isEnabled(); });
    confirm_->setText(deed);
    show();
    raise();
    setFocus();
    for (QAction* action : resting_) {
        action->setEnabled(false);
    }
    banner_.hide(); // Each question is a new one, and takes the focus.
    banner_.present({title, text, Message::Tone::Neutral, {cancel_, confirm_}});
    placeBanner();
}

void Question::dismiss()
{
    for (QAction* action : std::exchange(resting_, {})) {
        action->setEnabled(true);
    }
    hide();
    parentWidget()->setFocus();
}

void Question::placeBanner()
{
    constexpr qreal width = 460;
    const Page page = Page::covering({width + 140, 720}, *this);
    QRectF box(0, 0, width, banner_.heightFor(width));
    box.moveCenter(page.box().center());
    banner_.placeOn(page, box);
}

void Question::paintEvent(QPaintEvent* /*event*/)
{
    QPainter(this).fillRect(rect(), faded(theme().well, 0.7));
}

void Question::resizeEvent(QResizeEvent* /*event*/)
{
    placeBanner();
}

void Question::mousePressEvent(QMouseEvent* event)
{
    event->accept();
    banner_.focusFirstChoice();
}

} // namespace chainfall::game
