#pragma once

#include "game/data/training_log.h"
#include "game/widgets/card_list.h"
#include "game/widgets/filter_bar.h"
#include "game/widgets/menu_screen.h"
#include "solver/review.h"
#include "view/worker.h"

namespace chainfall::game {

/// Looks through a game for the chances that a player missed, and lists them. Leaving cancels.
class ChancesScreen : public MenuScreen {
    Q_OBJECT

public:
    ChancesScreen(Replay replay, int player, TrainingLog& log);

    bool isLooking() const { return reviewer_.isBusy(); }
    const std::vector<solver::Chance>& chances() const { return chances_; }
    QList<int> ticks() const;
    /// Such as "Chain of 4".
    static QString titleOf(const solver::Chance& chance);

signals:
    void found();
    void chosen(const chainfall::solver::Chance& chance);
    void replayWanted(const chainfall::solver::Chance& chance);
    void editorWanted(const chainfall::solver::Chance& chance);

protected:
    void layOutBody(const Page& page, const QRectF& body) override;
    void paintPage(QPainter& painter, const Page& page) override;

private:
    void addButton(const char* name, const QString& text, Qt::Key key, PadButton button,
                   const std::function<void(const solver::Chance&)>& run);
    void look(int player);
    void showChances(std::vector<solver::Chance> chances);
    void addToQueue(const solver::Chance& chance);
    void paintChance(QPainter& painter, const QRectF& card, int index) const;

    Replay replay_;
    TrainingLog& log_;
    ReviewQueue queue_;
    std::vector<solver::Chance> chances_;
    QString failure_;
    int percent_ = 0;
    CardList list_;
    FilterBar* sides_ = nullptr;
    QList<QAction*> actions_;
    QList<Button*> buttons_;
    Worker reviewer_; ///< Last, so that its job ends before the rest goes.
};

} // namespace chainfall::game
