#include "game/settings/binding_button.h"

#include "options/key_layout.h"
#include "view/access/announce.h"
#include "view/input/key_names.h"
#include "view/options.h"
#include "view/ui/focus.h"

#include <QKeyEvent>

namespace chainfall::game {

namespace {

/// A letter of another alphabet is bound as the Latin one in its place, so that it goes on working
/// when the player switches between the two layouts.
int keyToBind(int key)
{
    const int plain = keyLayout().plainKeyOf(key);
    if (plain >= Qt::Key_A && plain <= Qt::Key_Z) {
        return plain;
    }
    return isEnter(key) ? Qt::Key_Return : key;
}

} // namespace

QString describe(Slot slot)
{
    return BindingButton::tr("%1 (player %2)").arg(nameOf(slot.command)).arg(slot.player + 1);
}

BindingButton::BindingButton(Slot slot, QWidget* parent) : Pressable(parent), slot_(slot)
{
    setAccessibleName((slot.device == Slot::Device::Keys ? tr("Key for %1") : tr("Button for %1"))
                          .arg(describe(slot)));
    connect(this, &BindingButton::clicked, this, [this] { setListening(!listening_); });
}

void BindingButton::setListening(bool listening)
{
    if (std::exchange(listening_, listening) != listening) {
        speaker().play({listening ? Sound::PickUp : Sound::LetGo});
        announce(*this, listening ? invitation() : QString());
        update();
        emit listeningChanged();
    }
}

QString BindingButton::invitation() const
{
    return slot_.device == Slot::Device::Keys ? tr("Press a key") : tr("Press a button");
}

/// A press on the other kind of device cancels too, so that nobody is left stuck.
void BindingButton::hear(Slot::Device device, int code, bool cancels)
{
    setListening(false);
    if (device == slot_.device && !cancels) {
        emit heard(code);
    }
}

bool BindingButton::event(QEvent* event)
{
    if (!listening_) {
        return Pressable::event(event);
    }
    if (const PadEvent* pad = PadEvent::from(event); pad && pad->pressed) {
        hear(Slot::Device::Pad, static_cast<int>(pad->button), pad->button == PadButton::Back);
    } else if (event->type() == QEvent::KeyPress) {
        const auto* press = static_cast<QKeyEvent*>(event);
        const int key = keyToBind(press->key());
        if (!press->isAutoRepeat()) {
            hear(Slot::Device::Keys, key, key == Qt::Key_Escape);
        }
    } else if (event->type() != QEvent::ShortcutOverride) {
        setListening(event->type() != QEvent::FocusOut);
        return Pressable::event(event);
    }
    event->accept();
    return true;
}

void BindingButton::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Delete) {
        emit cleared();
    } else {
        Pressable::keyPressEvent(event);
    }
}

void BindingButton::paint(QPainter& painter, const QRectF& box)
{
    paintFace(painter, box, listening_ ? theme().accent : QColor());
    TextStyle style{17, QFont::DemiBold, theme().text, Qt::AlignCenter};
    QString text = boundNameOf(slot_);
    if (listening_) {
        text = invitation();
        style.color = theme().onAccent;
    } else if (options().bindings.rivalOf(slot_)) {
        fillRounded(painter, box.adjusted(4, 4, -4, -4), 8, theme().bad);
        text = QStringLiteral("! %1 !").arg(text);
        style.color = theme().ink;
    } else if (text.isEmpty()) {
        text = QStringLiteral("–");
        style.color = theme().dimText;
    }
    drawLine(painter, box.adjusted(8, 0, -8, 0), text, style);
}

} // namespace chainfall::game
