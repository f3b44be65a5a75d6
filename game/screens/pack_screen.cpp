#include "game/screens/pack_screen.h"

#include "game/widgets/marks.h"
#include "view/art/preview.h"

#include <QDir>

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

PackScreen::PackScreen(const QString& title, const std::vector<SharedSummary>& packs, Marks marks,
                       const QString& current, Shown shown)
    : MenuScreen(title, shown == Shown::Packs
                            ? tr("Choose a pack, or drop a pack's file on this window.")
                            : tr("Each has the id of a listed pack, and shares its progress."))
    , shown_(shown)
    , marks_(std::move(marks))
    , list_({0, [this](int index) { return packs_[index]->title; },
             [this](QPainter& painter, const QRectF& card, int index) {
                 paintPack(painter, card, index);
             }},
            this)
{
    Action* copies = makeAction(this, "copies", tr("Show copies"), {Qt::Key_C});
    copies->setPadButton(PadButton::X);
    copies_ = new Button(copies, this);
    connect(copies, &QAction::triggered, this, &PackScreen::copiesWanted);
    connect(addHeaderAction("open", tr("Open…"), Qt::Key_O), &QAction::triggered, this,
            &PackScreen::fileWanted);
    take(packs, current);
    setFocusProxy(&list_);
    connect(&list_, &CardList::chosen, this, [this](int index) {
        const QString& path = packs_[index]->path;
        const auto whole = std::ranges::find(wholePacks_, path, &ListedPack::path);
        emit chosen(whole == wholePacks_.end() ? listPack(path) : *whole);
    });
}

void PackScreen::setPacks(const std::vector<SharedSummary>& packs)
{
    const int row = list_.currentIndex().row();
    wholePacks_.clear();
    take(packs, row < 0 ? QString() : QString(packs_[row]->path));
}

void PackScreen::take(const std::vector<SharedSummary>& packs, const QString& current)
{
    DistinctPacks distinct = withoutTwins(packs);
    const bool hadCopies = copyCount_ > 0;
    copyCount_ = shown_ == Shown::Packs ? static_cast<int>(distinct.copies.size()) : 0;
    packs_ = std::move(shown_ == Shown::Packs ? distinct.packs : distinct.copies);
    list_.setCount(static_cast<int>(packs_.size()));
    copies_->setVisible(copyCount_ > 0);
    findChild<Action*>(copies_->objectName())->setEnabled(copyCount_ > 0);
    if (hadCopies != (copyCount_ > 0)) {
        relayout();
    }
    updatePart(copiesLine());

    // A file that is not listed here leaves the focus to its twin.
    auto pack = std::ranges::find(packs_, current, &PackSummary::path);
    if (const auto file = std::ranges::find(packs, current, &PackSummary::path);
        pack == packs_.end() && file != packs.end()) {
        pack = std::ranges::find(packs_, (*file)->id, &PackSummary::id);
    }
    const auto row = static_cast<int>(pack - packs_.begin());
    if (pack != packs_.end() && row != list_.currentIndex().row()) {
        list_.setCurrent(row);
    }
}

QRectF PackScreen::copiesLine() const
{
    return {body().topLeft(), QSizeF(body().width(), 52)};
}

void PackScreen::layOutBody(const Page& page, const QRectF& body)
{
    const QRectF line = copiesLine();
    page.place(*copies_, line.adjusted(line.width() - 226, 6, -6, -6));
    list_.placeOn(page, body.adjusted(0, copyCount_ > 0 ? line.height() + 12 : 0, 0, 0),
                  {480, 168});
}

void PackScreen::paintPage(QPainter& painter, const Page& page)
{
    MenuScreen::paintPage(painter, page);
    if (copyCount_ > 0) {
        drawCard(painter, copiesLine());
        drawLine(painter, copiesLine().adjusted(20, 0, -240, 0),
                 tr("%n more file(s) with the id of a pack below", nullptr, copyCount_), {17});
    }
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
                shown_ == Shown::Copies
                    ? QFileInfo(pack.path).fileName() + u'\n'
                          + QDir::toNativeSeparators(QFileInfo(pack.path).path())
                    : (QString::fromStdString(info.description) + u' ' + byline).trimmed(),
                prose);

    if (!counts_.contains(packs_[index])) {
        counts_[packs_[index]] = pack.countIn(marks_);
    }
    drawProgress(painter, text.adjusted(0, text.height() - 24, 0, 0), counts_[packs_[index]],
                 pack.size());
}

} // namespace chainfall::game
