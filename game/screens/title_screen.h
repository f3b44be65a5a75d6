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
        QAction* cascade;
        QAction* editor;
        QAction* quit;
    };

    TitleScreen();

    const Actions& choices() const { return actions_; }

protected:
    Page layOut() override;
    void paintPage(QPainter& painter, const Page& page) override;

private:
    QAction* addChoice(const char* name, const QString& text);

    QList<Button*> buttons_;
    Actions actions_;
};

} // namespace chainfall::game
