#pragma once

#include "cards/card.h"
#include "game/widgets/menu_screen.h"
#include "game/widgets/toggle.h"

namespace chainfall::game {

/// Shows a puzzle's card and its code, which it has put on the clipboard.
class ShareScreen : public MenuScreen {
    Q_OBJECT

public:
    /// The card must have a code. Pictures are saved in `cardsFolder`, so that a gamepad needs no
    /// file dialog.
    ShareScreen(Card card, QString cardsFolder);

    Music music() const override { return Music::Puzzles; }

protected:
    void layOutBody(const Page& page, const QRectF& body) override;
    void paintPage(QPainter& painter, const Page& page) override;

private:
    void addChoice(const char* name, const QString& text, const QList<QKeySequence>& keys,
                   void (ShareScreen::*run)());
    void putCodeOnClipboard();
    void putPictureOnClipboard();
    void savePicture();
    void report(const QString& text);

    Card card_;
    QString cardsFolder_;
    QString code_;
    QList<Button*> choices_;
    Toggle* solution_ = nullptr;
    QRectF cardBox_;
    QRectF codeBox_;
};

} // namespace chainfall::game
