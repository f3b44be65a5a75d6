#include "game/training/technique_screen.h"

#include "game/coach/techniques.h"
#include "game/data/library.h"
#include "view/art/preview.h"

namespace chainfall::game {
namespace {

std::vector<Level> lessonLevels()
{
    std::map<QString, SharedPack> packs;
    std::vector<Level> levels;
    for (int index = 0; index < solver::trainedTechniques; ++index) {
        const Lesson lesson = lessonFor(static_cast<solver::Technique>(index));
        SharedPack& pack = packs[lesson.path];
        pack = pack ? pack : listPack(lesson.path);
        levels.push_back(pack->entry(findLevel(*pack->loaded.pack, lesson.id).value()).level);
    }
    return levels;
}

} // namespace

TechniqueScreen::TechniqueScreen(TrainingRecord record, solver::Technique current)
    : MenuScreen(tr("Techniques"),
                 tr("Since you know what to look for, these count half for your rating."))
    , record_(std::move(record))
    , lessons_(lessonLevels())
    , list_({solver::trainedTechniques,
             [](int index) { return nameOfTechnique(static_cast<solver::Technique>(index)); },
             [this](QPainter& painter, const QRectF& box, int index) {
                 paintTechnique(painter, box, index);
             }},
            this)
{
    list_.setCurrent(static_cast<int>(current));
    setFocusProxy(&list_);
    connect(&list_, &CardList::chosen, this,
            [this](int index) { emit chosen(static_cast<solver::Technique>(index)); });
}

void TechniqueScreen::paintTechnique(QPainter& painter, const QRectF& card, int index) const
{
    const auto technique = static_cast<solver::Technique>(index);
    paintPreview(painter, {card.left() + 10, card.top() + 10, 84, card.height() - 20},
                 lessons_[index]);
    const QRectF line(card.left() + 106, card.top() + 10, card.width() - 120, 28);
    const std::optional<int> rating = record_.ratingIn(technique);
    drawLine(painter, line.adjusted(0, 0, rating ? -50 : 0, 0), nameOfTechnique(technique),
             {21, QFont::Bold});
    if (rating) {
        drawLine(painter, line, QString::number(*rating),
                 {17, QFont::DemiBold, theme().gold, Qt::AlignRight | Qt::AlignVCenter});
    }
    drawWrapped(painter, {line.left(), line.bottom() + 2, line.width(), card.height() - 46},
                explanationOf(technique),
                {15, QFont::Normal, theme().dimText, Qt::AlignLeft | Qt::AlignTop});
}

void TechniqueScreen::layOutBody(const Page& page, const QRectF& body)
{
    list_.placeOn(page, body, {320, 100});
}

} // namespace chainfall::game
