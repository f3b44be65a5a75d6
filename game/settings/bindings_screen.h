#pragma once

#include "game/data/settings.h"
#include "game/settings/binding_button.h"
#include "game/widgets/menu_screen.h"

namespace chainfall::game {

/// The table of both players' keys and gamepad buttons.
class BindingsScreen : public MenuScreen {
    Q_OBJECT

public:
    explicit BindingsScreen(Settings& settings);

    /// What is wrong with the bindings or with the last press; empty if nothing is.
    QString complaint() const;

protected:
    void layOutBody(const Page& page, const QRectF& body) override;
    void paintPage(QPainter& painter, const Page& page) override;

private:
    void bind(Slot slot, Bindings::Code code);
    void store(const Bindings& bindings);
    void refresh();
    QRectF boxOf(Slot slot) const;

    Settings& settings_;
    QList<BindingButton*> buttons_;
    QString refusal_;
};

} // namespace chainfall::game
