#pragma once

#include "game/widgets/text_field.h"
#include "view/ui/button.h"
#include "view/ui/panel.h"

namespace chainfall::game {

/// Covers a screen, and asks for a name to save a replay under.
class NamePrompt : public Panel {
    Q_OBJECT

public:
    explicit NamePrompt(QWidget* screen);

    void ask(const QString& suggestion);
    void coverParent();

signals:
    void named(const QString& name);

protected:
    void paint(QPainter& painter, const QRectF& box) override;
    bool event(QEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void finish();

    TextField name_;
    Button* save_;
    Button* cancel_;
    QRectF card_;
};

} // namespace chainfall::game
