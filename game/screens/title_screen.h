#pragma once

#include "view/ui/button.h"
#include "view/ui/screen.h"

namespace chainfall::game {

class TitleScreen : public Screen {
    Q_OBJECT

public:
    struct Actions {
        QAction* puzzles;
        QAction* daily;
        QAction* endless;
        QAction* editor;
        QAction* arcade;
        QAction* versus;
        QAction* cascade;
        QAction* replays;
        QAction* quit;
    };

    TitleScreen();

    const Actions& choices() const { return actions_; }

protected:
    Page layOut() override;
    void paintPage(QPainter& painter, const Page& page) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QAction* addChoice(const char* name, const QString& text);

    QList<Button*> buttons_;
    Actions actions_;
};

} // namespace chainfall::game
