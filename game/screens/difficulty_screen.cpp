#include "game/screens/difficulty_screen.h"

#include "view/art/block_art.h"

namespace chainfall::game {
namespace {

constexpr int difficultyCount = 10;

QString nameOfDifficulty(int index)
{
    const QStringList names{DifficultyScreen::tr("Gentle"), DifficultyScreen::tr("Easy"),
                            DifficultyScreen::tr("Tricky"), DifficultyScreen::tr("Hard"),
                            DifficultyScreen::tr("Fiendish")};
    return names[index / 2];
}

void paintDifficulty(QPainter& painter, const QRectF& card, int index)
{
    static constexpr std::array colors{Color::Green, Color::Cyan, Color::Yellow, Color::Orange,
                                       Color::Red};
    const Shades& shades = theme().shadesOf(colors[index / 2]);
    drawLine(painter, card.adjusted(0, 14, 0, -90), QString::number(index + 1),
             {68, QFont::ExtraBold, theme().legible(colors[index / 2]), Qt::AlignCenter});
    drawLine(painter, card.adjusted(10, card.height() - 88, -10, -56), nameOfDifficulty(index),
             {20, QFont::DemiBold, theme().text, Qt::AlignCenter});
    for (int step = 0; step < difficultyCount; ++step) {
        const QRectF bar(card.center().x() - 68 + step * 14, card.bottom() - 38, 10, 14);
        fillRounded(painter, bar, 3, step <= index ? shades.main : theme().raised);
    }
}

} // namespace

DifficultyScreen::DifficultyScreen()
    : MenuScreen(tr("Free play"),
                 tr("Each is new, and has one shortest solution. How hard should they be?"))
    , list_({difficultyCount, [](int index) { return tr("Difficulty %1").arg(index + 1); },
             paintDifficulty},
            this)
{
    list_.setCurrent(2);
    setFocusProxy(&list_);
    connect(&list_, &CardList::chosen, this, [this](int index) { emit chosen(index + 1); });
}

void DifficultyScreen::layOutBody(const Page& page, const QRectF& body)
{
    list_.placeOn(page, body, {176, 210});
}

} // namespace chainfall::game
