#pragma once

#include "game/window/fade.h"
#include "game/window/notice.h"
#include "view/ui/screen.h"

#include <QStackedLayout>

namespace chainfall::game {

/// What a window shows: one screen, perhaps covering others that wait, and any notice over it.
class ScreenStack : public QObject {
    Q_OBJECT

public:
    using Step = std::function<void()>;

    ScreenStack(Clock& clock, QWidget& window);
    ~ScreenStack() override;

    /// Null before the first is shown.
    Screen* current() const { return screens_.value(screens_.size() - 1); }
    Notice& notice() { return notice_; }
    const Notice& notice() const { return notice_; }

    bool mustStay() const { return std::ranges::any_of(screens_, &Screen::mustStay); }
    /// Has every screen keep what the player has earned, as when the window closes.
    void finishAll();

    /// Takes the place of every screen. `back` is run when the player leaves it.
    template <typename ScreenType, typename... Arguments>
    ScreenType* show(const Step& back, Arguments&&... arguments)
    {
        finishAll(); // The new screen may read what they have earned.
        auto* screen = new ScreenType(std::forward<Arguments>(arguments)...);
        connect(screen, &Screen::left, this, [this, back] {
            finishAll();
            back();
        });
        change([&] {
            while (current()) {
                pop();
            }
            push(screen);
        });
        return screen;
    }

    /// Lies over the current screen, which comes back as it was when the player leaves this one.
    template <typename ScreenType, typename... Arguments>
    ScreenType* cover(Arguments&&... arguments)
    {
        auto* screen = new ScreenType(std::forward<Arguments>(arguments)...);
        connect(screen, &Screen::left, this, [this] {
            current()->finish();
            change([this] { pop(); });
        });
        change([&] { push(screen); });
        return screen;
    }

signals:
    void changed();

private:
    void change(const Step& rearrange);
    void push(Screen* screen);
    void pop();
    void focusCurrent() const;

    QStackedLayout layout_;
    QList<Screen*> screens_;
    Fade fade_;
    Notice notice_;
};

} // namespace chainfall::game
