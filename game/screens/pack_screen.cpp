#include "game/screens/pack_screen.h"

#include "view/art/preview.h"

namespace chainfall::game {

namespace {

std::vector<SharedSummary> summariesOf(const std::vector<SharedPack>& packs)
{
    std::vector<SharedSummary> summaries;
    std::ranges::transform(packs, std::back_inserter(summaries),
                           [](const SharedPack& pack) { return summarize(*pack); });
    return summaries;
}

} // namespace

PackScreen::PackScreen(const QString& title, std::vector<SharedPack> packs,
                       const Progress& progress, const QString& current)
    : PackScreen(title, summariesOf(packs), progress.marks(), current)
{
    wholePacks_ = std::move(packs);
}

PackScreen::PackScreen(const QString& title, const std::vector<SharedSummary>& packs,
                       const Marks& marks, const QString& current)
    : MenuScreen(title, tr("Choose a pack, or drop a pack's file on this window."))
    , packs_(packs)
    , marks_(marks)
    , list_({static_cast<int>(packs_.size()), [this](int index) { return packs_[index]->title; },
             [this](QPainter& painter, const QRectF& card, int index) {
                 paintPack(painter, card, index);
             }},
            this)
{
    focusOn(current);
    setFocusProxy(&list_);
    connect(&list_, &CardList::chosen, this, [this](int index) {
        emit chosen(wholePacks_.empty() ? listPack(packs_[index]->path) : wholePacks_[index]);
    });
    connect(addHeaderAction("open", tr("Open…"), Qt::Key_O), &QAction::triggered, this,
            &PackScreen::fileWanted);
}

void PackScreen::setPacks(const std::vector<SharedSummary>& packs)
{
    const int row = list_.currentIndex().row();
    const QString current = row < 0 ? QString() : packs_[row]->path;
    packs_ = packs;
    wholePacks_.clear();
    list_.setCount(static_cast<int>(packs_.size()));
    focusOn(current);
}

void PackScreen::focusOn(const QString& path)
{
    const auto pack = std::ranges::find(packs_, path, &PackSummary::path);
    const auto row = static_cast<int>(pack - packs_.begin());
    if (pack != packs_.end() && row != list_.currentIndex().row()) {
        list_.setCurrent(row);
    }
}

void PackScreen::layOutBody(const Page& page, const QRectF& body)
{
    list_.placeOn(page, body, {480, 168});
}

void PackScreen::paintPack(QPainter& painter, const QRectF& card, int index)
{
    const PackSummary& pack = *packs_[index];
    QRectF text = card.adjusted(22, 16, -22, -16);
    TextStyle prose{15, QFont::Normal, theme().dimText, Qt::AlignLeft | Qt::AlignTop};
    if (pack.size() == 0) {
        drawLine(painter, {text.topLeft(), QSizeF(text.width(), 34)}, pack.title,
                 {25, QFont::Bold});
        prose.color = pack.isRead ? theme().bad : theme().dimText;
        return drawWrapped(painter, text.adjusted(0, 40, 0, 0),
                           pack.isRead ? pack.trouble : tr("Reading…"), prose);
    }
    paintPreview(painter, {card.left() + 14, card.top() + 14, 116, card.height() - 28}, pack.cover);
    text.setLeft(card.left() + 150);
    drawLine(painter, {text.topLeft(), QSizeF(text.width(), 34)}, pack.title, {25, QFont::Bold});
    const PackInfo& info = pack.info;
    const QString byline =
        info.author.empty() ? QString() : tr("By %1.").arg(QString::fromStdString(info.author));
    drawWrapped(painter, text.adjusted(0, 38, 0, -30),
                (QString::fromStdString(info.description) + u' ' + byline).trimmed(), prose);

    if (!counts_.contains(packs_[index])) {
        counts_[packs_[index]] = pack.countIn(marks_);
    }
    paintCount(painter, text.adjusted(0, text.height() - 24, 0, 0), counts_[packs_[index]],
               pack.size());
}

void PackScreen::paintCount(QPainter& painter, const QRectF& line, Count count, int size)
{
    const bool isDone = count.isFinished;
    const TextStyle style{16, QFont::DemiBold, isDone ? theme().good : theme().text};
    const QString solved = tr("%1 / %2").arg(count.solved).arg(size);
    const QString starred = QString::number(count.starred);
    const qreal starsLeft = line.right() - lineWidth(starred, style) - 22;
    const qreal solvedLeft = starsLeft - lineWidth(solved, style) - 16;
    const qreal middle = line.center().y();

    drawBar(painter, {line.left(), middle - 4, solvedLeft - line.left() - 12, 8},
            static_cast<qreal>(count.solved) / size, isDone ? theme().good : theme().gold);
    drawLine(painter, line.adjusted(solvedLeft - line.left(), 0, 4, 0), solved, style);
    drawStar(painter, {starsLeft + 8, middle}, 7.5,
             count.starred > 0 ? theme().gold : theme().frame);
    drawLine(painter, line.adjusted(starsLeft + 22 - line.left(), 0, 4, 0), starred,
             {16, QFont::DemiBold});
}

} // namespace chainfall::game
