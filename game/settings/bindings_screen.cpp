#include "game/settings/bindings_screen.h"

#include "view/access/announce.h"
#include "view/input/key_names.h"

namespace chainfall::game {
namespace {

constexpr qreal bindingHeaderHeight = 24;
constexpr qreal bindingPitch = 32;
constexpr qreal bindingLabelShare = 0.2;

} // namespace

BindingsScreen::BindingsScreen(Settings& settings)
    : MenuScreen(tr("Keys and buttons"),
                 tr("Playing alone, you can use both players' keys. Delete empties a place."))
    , settings_(settings)
{
    connect(addHeaderAction("defaults", tr("Defaults"), {}, std::nullopt), &QAction::triggered,
            this, [this] { store({}); });
    for (const Slot slot : allSlots()) {
        auto* button = new BindingButton(slot, this);
        connect(button, &BindingButton::heard, this, [this, slot](int code) { bind(slot, code); });
        connect(button, &BindingButton::cleared, this, [this, slot] { bind(slot, std::nullopt); });
        connect(button, &BindingButton::listeningChanged, this, [this] {
            refusal_.clear();
            refresh();
        });
        buttons_ << button;
    }
    setFocusProxy(buttons_.first());
    refresh();
}

QString BindingsScreen::complaint() const
{
    if (!refusal_.isEmpty()) {
        return refusal_;
    }
    for (const Slot slot : allSlots()) {
        if (const auto rival = options().bindings.rivalOf(slot)) {
            return tr("%1 is used for both %2 and %3.")
                .arg(boundNameOf(slot), describe(slot), describe(*rival));
        }
    }
    return {};
}

void BindingsScreen::bind(Slot slot, Bindings::Code code)
{
    if (code && !Bindings::canBind(slot, *code)) {
        refusal_ = tr("That key cannot be used for %1.").arg(describe(slot));
        speaker().play({Sound::Refuse});
        return refresh();
    }
    Bindings bindings = options().bindings;
    bindings.bind(slot, code);
    store(bindings);
}

void BindingsScreen::store(const Bindings& bindings)
{
    Options chosen = settings_.options();
    chosen.bindings = bindings;
    settings_.setOptions(chosen);
    refusal_.clear();
    refresh();
}

void BindingsScreen::refresh()
{
    for (BindingButton* button : buttons_) {
        setSpokenValue(*button, boundNameOf(button->slot()));
    }
    if (complaint() != accessibleDescription() && isVisible()) {
        announce(*this, complaint());
    }
    setAccessibleDescription(complaint());
    update();
}

QRectF BindingsScreen::boxOf(Slot slot) const
{
    const qreal left = body().left() + body().width() * bindingLabelShare;
    const qreal pitch = (body().right() - left - 8) / 4;
    const int column = 2 * slot.player + static_cast<int>(slot.device);
    return {left + column * pitch + slot.player * 14,
            body().top() + bindingHeaderHeight + static_cast<int>(slot.command) * bindingPitch,
            pitch - 6, bindingPitch - 3};
}

void BindingsScreen::layOutBody(const Page& page, const QRectF& /*body*/)
{
    for (BindingButton* button : buttons_) {
        page.place(*button, boxOf(button->slot()));
    }
}

void BindingsScreen::paintPage(QPainter& painter, const Page& page)
{
    MenuScreen::paintPage(painter, page);
    for (const Slot slot : allSlots()) {
        const QRectF box = boxOf(slot);
        const bool isKey = slot.device == Slot::Device::Keys;
        if (slot.command == Command::Left) {
            drawLine(painter, {box.left(), body().top(), box.width(), 22},
                     (isKey ? tr("Player %1 keys") : tr("Gamepad %1")).arg(slot.player + 1),
                     TextStyle::caption(Qt::AlignCenter));
        }
        if (isKey && slot.player == 0) {
            const QRectF label(QPointF(body().left(), box.top()),
                               box.bottomLeft() - QPointF(10, 0));
            drawLine(painter, label, nameOf(slot.command), {});
        }
    }

    const qreal top = body().top() + bindingHeaderHeight + commandCount * bindingPitch;
    const QRectF footer(body().left(), top, body().width(), 34);
    if (std::ranges::any_of(buttons_, &BindingButton::isListening)) {
        drawLine(painter, footer, tr("Esc, or a gamepad's Back, keeps it as it is."),
                 {17, QFont::Normal, theme().text, Qt::AlignCenter});
    } else {
        drawLine(painter, footer, complaint(), {17, QFont::DemiBold, theme().bad, Qt::AlignCenter});
    }
}

} // namespace chainfall::game
