#include "game/screens/pack_screen.h"

#include "view/art/preview.h"

namespace chainfall::game {

int countMarked(const ListedPack& pack, const Progress& progress, Mark least)
{
    int count = 0;
    for (int index = 0; index < pack.size(); ++index) {
        count += progress.markOf(pack.keyOf(index)) >= least ? 1 : 0;
    }
    return count;
}

PackScreen::PackScreen(std::vector<SharedPack> packs, const Progress& progress,
                       const QString& current)
    : MenuScreen(tr("Puzzles"), tr("Choose a pack, or drop a pack's file on this window."))
    , packs_(std::move(packs))
    , list_({static_cast<int>(packs_.size()), [this](int index) { return packs_[index]->title(); },
             [this](QPainter& painter, const QRectF& card, int index) {
                 paintPack(painter, card, index);
             }},
            this)
{
    for (const SharedPack& pack : packs_) {
        if (pack->path == current) {
            list_.setCurrent(static_cast<int>(solved_.size()));
        }
        solved_.push_back(countMarked(*pack, progress, Mark::Solved));
    }
    setFocusProxy(&list_);
    connect(&list_, &CardList::chosen, this, [this](int index) { emit chosen(packs_[index]); });
    connect(addHeaderAction("open", tr("Open…"), Qt::Key_O), &QAction::triggered, this,
            &PackScreen::fileWanted);
}

void PackScreen::layOutBody(const Page& page, const QRectF& body)
{
    list_.placeOn(page, body, {480, 168});
}

void PackScreen::paintPack(QPainter& painter, const QRectF& card, int index) const
{
    const ListedPack& pack = *packs_[index];
    QRectF text = card.adjusted(22, 16, -22, -16);
    TextStyle prose{15, QFont::Normal, theme().dimText, Qt::AlignLeft | Qt::AlignTop};
    if (!pack.isPlayable()) {
        drawLine(painter, {text.topLeft(), QSizeF(text.width(), 34)}, pack.title(),
                 {25, QFont::Bold});
        prose.color = theme().bad;
        return drawWrapped(painter, text.adjusted(0, 40, 0, 0), pack.trouble(), prose);
    }
    paintPreview(painter, {card.left() + 14, card.top() + 14, 116, card.height() - 28},
                 pack.entry(pack.size() - 1).level);
    text.setLeft(card.left() + 150);
    drawLine(painter, {text.topLeft(), QSizeF(text.width(), 34)}, pack.title(), {25, QFont::Bold});
    const PackInfo& info = pack.loaded.pack->info;
    const QString byline =
        info.author.empty() ? QString() : tr("By %1.").arg(QString::fromStdString(info.author));
    drawWrapped(painter, text.adjusted(0, 38, 0, -30),
                (QString::fromStdString(info.description) + u' ' + byline).trimmed(), prose);

    const int solved = solved_[index];
    const QRectF bar(text.left(), text.bottom() - 15, text.width() - 104, 8);
    fillRounded(painter, bar, 4, theme().card);
    fillRounded(painter, {bar.topLeft(), QSizeF(bar.width() * solved / pack.size(), 8)}, 4,
                solved == pack.size() ? theme().good : theme().gold);
    drawLine(painter, {bar.right() + 8, bar.top() - 8, 96, 24},
             tr("%1 / %2").arg(solved).arg(pack.size()),
             {17, QFont::DemiBold, theme().text, Qt::AlignRight | Qt::AlignVCenter});
}

} // namespace chainfall::game
