#include "game/sharing/share_screen.h"

#include "cards/transfer.h"
#include "formats/files.h"
#include "view/access/announce.h"

#include <QDir>
#include <QPainterPath>

namespace chainfall::game {

ShareScreen::ShareScreen(Card card, QString cardsFolder)
    : MenuScreen(tr("Share"), {})
    , card_(std::move(card))
    , cardsFolder_(std::move(cardsFolder))
{
    addChoice("copyCode", tr("Copy code"), {Qt::CTRL | Qt::Key_C},
              &ShareScreen::putCodeOnClipboard);
    addChoice("copyPicture", tr("Copy picture"), {Qt::Key_P}, &ShareScreen::putPictureOnClipboard);
    addChoice("savePicture", tr("Save picture"), {Qt::Key_S}, &ShareScreen::savePicture);
    if (!card_.level.solution.empty()) {
        solution_ = new Toggle(this, tr("Include the solution"));
        solution_->setObjectName(QStringLiteral("withSolution"));
        connect(solution_, &Toggle::toggled, this, [this](bool isOn) {
            card_.solution = isOn ? WithSolution::Yes : WithSolution::No;
            putCodeOnClipboard();
        });
    }
    setFocusProxy(choices_.first());
    putCodeOnClipboard();
}

void ShareScreen::addChoice(const char* name, const QString& text, const QList<QKeySequence>& keys,
                            void (ShareScreen::*run)())
{
    QAction* action = makeAction(this, name, text, keys);
    connect(action, &QAction::triggered, this, run);
    choices_ << new Button(action, this,
                           choices_.isEmpty() ? Button::Look::Primary : Button::Look::Plain);
}

void ShareScreen::putCodeOnClipboard()
{
    code_ = card_.code().value_or(QString());
    copyCode(card_);
    report(tr("The code is copied. Your friend pastes it into Chainfall."));
}

void ShareScreen::putPictureOnClipboard()
{
    copyPicture(card_);
    report(tr("The picture is copied, with the puzzle inside it."));
}

void ShareScreen::savePicture()
{
    QDir().mkpath(cardsFolder_);
    const QByteArray png = card_.png();
    const QString first = QDir(cardsFolder_).filePath(card_.fileName());
    QString path = first;
    for (int number = 2; QFileInfo::exists(path) && readFile(path).bytes != png; ++number) {
        path = first.chopped(4) + QStringLiteral("-%1.png").arg(number);
    }
    const std::optional<QString> failure = writeFile(path, png);
    report(failure ? tr("The picture could not be saved: %1.").arg(*failure)
                   : tr("Saved as %1").arg(QDir::toNativeSeparators(path)));
}

void ShareScreen::report(const QString& text)
{
    setSubtitle(text);
    setAccessibleDescription(text);
    announce(*this, text);
    update();
}

void ShareScreen::layOutBody(const Page& page, const QRectF& body)
{
    constexpr qreal rowHeight = 50;
    constexpr qreal gap = 10;
    const qreal below = (solution_ ? 3 : 2) * (rowHeight + gap);
    const QSizeF card = Card::size.scaled(body.size() - QSizeF(0, below + 4), Qt::KeepAspectRatio);
    cardBox_ = {QPointF(body.center().x() - card.width() / 2, body.top()), card};
    codeBox_ = {cardBox_.left(), cardBox_.bottom() + gap, card.width(), rowHeight};
    const qreal pitch = (card.width() + gap) / static_cast<qreal>(choices_.size());
    const QRectF row = codeBox_.translated(0, rowHeight + gap);
    for (int index = 0; index < choices_.size(); ++index) {
        page.place(*choices_[index],
                   {row.left() + index * pitch, row.top(), pitch - gap, rowHeight});
    }
    if (solution_) {
        page.place(*solution_, row.translated(0, rowHeight + gap));
    }
}

void ShareScreen::paintPage(QPainter& painter, const Page& page)
{
    constexpr qreal radius = 16;
    constexpr qsizetype longestShown = 64;
    MenuScreen::paintPage(painter, page);
    QPainterPath outline;
    outline.addRoundedRect(cardBox_, radius, radius);
    painter.save();
    painter.setClipPath(outline, Qt::IntersectClip);
    card_.paint(painter, cardBox_);
    painter.restore();
    strokeRounded(painter, cardBox_, radius, QPen(theme().frame, 2));
    fillRounded(painter, codeBox_, 12, theme().well);
    drawLine(painter, codeBox_.adjusted(16, 4, -16, -4),
             code_.size() > longestShown ? code_.left(longestShown) + u'…' : code_,
             {16, QFont::Medium, theme().text, Qt::AlignCenter});
}

} // namespace chainfall::game
