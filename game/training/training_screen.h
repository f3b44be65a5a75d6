#pragma once

#include "game/coach/training_record.h"
#include "game/widgets/card_list.h"
#include "game/widgets/menu_screen.h"

namespace chainfall::game {

/// The ways to train, each with how the player stands in it.
class TrainingScreen : public MenuScreen {
    Q_OBJECT

public:
    enum class Choice { Rated, Techniques, Review, Sprint, Streak, Difficulties };

    TrainingScreen(const TrainingRecord& record, QDate today, Choice current);

signals:
    void chosen(chainfall::game::TrainingScreen::Choice choice);
    void profileWanted();

protected:
    void layOutBody(const Page& page, const QRectF& body) override;

private:
    struct Offer {
        QString name;
        Color color;
        QString about;
        QString figure;
        QString caption;
    };

    static QList<Offer> offersFor(const TrainingRecord& record, QDate today);
    static Offer reviewOffer(const ReviewQueue& queue, QDate today);
    static void paintOffer(QPainter& painter, const QRectF& card, const Offer& offer);

    QList<Offer> offers_;
    CardList list_;
};

} // namespace chainfall::game
