#include "game/settings/settings_screen.h"

#include "formats/translation.h"
#include "game/settings/theme_sample.h"
#include "game/widgets/toggle.h"

#include <QLocale>

namespace chainfall::game {
namespace {

QString percentText(int percent)
{
    return SettingsScreen::tr("%1%").arg(percent);
}

QString ticksAsMilliseconds(int ticks)
{
    return SettingsScreen::tr("%1 ms").arg(qRound(ticks * 1000.0 / ticksPerSecond));
}

QString bindingsText()
{
    const auto hasRival = [](Slot slot) { return options().bindings.rivalOf(slot).has_value(); };
    return std::ranges::any_of(allSlots(), hasRival)
               ? SettingsScreen::tr("Keys and buttons: there is a conflict…")
               : SettingsScreen::tr("Keys and buttons…");
}

} // namespace

SettingsScreen::SettingsScreen(Settings& settings)
    : MenuScreen(tr("Settings"), tr("Changes apply at once, and are saved."))
    , settings_(settings)
{
    groups_ = {makeLookGroup(), makeSoundGroup(), makeControlsGroup()};
    setFocusProxy(groups_.first().rows.first());
    walkInOrder();
}

template <typename Value>
Value SettingsScreen::read(Field<Value> field) const
{
    Options chosen = settings_.options();
    return field(chosen);
}

template <typename Value>
void SettingsScreen::write(Field<Value> field, Value value)
{
    Options chosen = settings_.options();
    field(chosen) = value;
    settings_.setOptions(chosen);
}

SettingsScreen::Group SettingsScreen::makeLookGroup()
{
    Group look{tr("Look"), 0, {makeThemeChooser()}};
    look.rows << makeToggle("reduceMotion", tr("Reduce motion"),
                            [](Options& all) -> bool& { return all.reducedMotion; });
    look.rows << makeToggle("largeText", tr("Large text"),
                            [](Options& all) -> bool& { return all.largeText; });
    look.rows << makeToggle(
        "fullScreen", tr("Full screen (F11)"), [this] { return settings_.fullScreen(); },
        [this](bool full) { settings_.setFullScreen(full); });
    language_ = makeLanguageChooser();
    look.rows << language_ << makeAnimationChooser();
    return look;
}

SettingsScreen::Group SettingsScreen::makeSoundGroup()
{
    const auto volume = [this](const QString& label) {
        return new Slider(this, label, Options::volumeRange, 5, percentText);
    };
    return {tr("Sound"),
            1,
            {attach("effects", volume(tr("Effects")),
                    [](Options& all) -> int& { return all.volumes.effects; }),
             attach("music", volume(tr("Music")),
                    [](Options& all) -> int& { return all.volumes.music; }),
             makeToggle("mute", tr("Mute (Ctrl+M)"),
                        [](Options& all) -> bool& { return all.volumes.muted; })}};
}

SettingsScreen::Group SettingsScreen::makeControlsGroup()
{
    Group controls{tr("Controls"), 1, {}};
    controls.rows << attach(
        "repeatDelay",
        new Slider(this, tr("Key repeat delay"), Repeat::delayRange, 1, ticksAsMilliseconds),
        [](Options& all) -> int& { return all.repeat.delay; });
    controls.rows << attach(
        "repeatInterval",
        new Slider(this, tr("Key repeat interval"), Repeat::intervalRange, 1, ticksAsMilliseconds),
        [](Options& all) -> int& { return all.repeat.interval; });
    controls.rows << attach(
        "deadZone", new Slider(this, tr("Stick dead zone"), Options::deadZoneRange, 5, percentText),
        [](Options& all) -> int& { return all.deadZone; });

    QAction* bindings = makeAction(this, "bindings", bindingsText());
    connect(&settings_, &Settings::changed, bindings,
            [bindings] { bindings->setText(bindingsText()); });
    connect(bindings, &QAction::triggered, this, &SettingsScreen::bindingsWanted);
    controls.rows << new Button(bindings, this);
    connect(bindings, &QAction::triggered, this,
            [this, button = controls.rows.last()] { setFocusProxy(button); });
    return controls;
}

QWidget* SettingsScreen::makeThemeChooser()
{
    const QStringList names{tr("Dusk"), tr("Daylight"), tr("High contrast"), tr("Retro")};
    auto* chooser = new Chooser(this, QStringLiteral("theme"), tr("Theme"), names,
                                static_cast<int>(settings_.options().theme));
    connect(chooser, &Chooser::changed, this, [this, chooser] {
        write<ThemeName>([](Options& all) -> ThemeName& { return all.theme; },
                         static_cast<ThemeName>(chooser->current()));
    });
    return chooser;
}

QWidget* SettingsScreen::makeAnimationChooser()
{
    auto* chooser = new Chooser(this, QStringLiteral("animation"), tr("Puzzle speed"),
                                {tr("Slow"), tr("Normal"), tr("Fast")},
                                static_cast<int>(settings_.options().animation));
    connect(chooser, &Chooser::changed, this, [this, chooser] {
        write<AnimationSpeed>([](Options& all) -> AnimationSpeed& { return all.animation; },
                              static_cast<AnimationSpeed>(chooser->current()));
    });
    return chooser;
}

Chooser* SettingsScreen::makeLanguageChooser()
{
    QStringList codes{QString()};
    QStringList names{tr("As the system")};
    for (const QString& code : availableLanguages()) {
        codes << code;
        names << nativeNameOf(code);
    }
    const auto current = static_cast<int>(codes.indexOf(settings_.language()));
    auto* chooser =
        new Chooser(this, QStringLiteral("language"), tr("Language"), names, std::max(0, current));
    connect(chooser, &Chooser::changed, this, [this, chooser, codes] {
        settings_.setLanguage(codes.at(chooser->current()));
        emit languageChanged();
    });
    return chooser;
}

/// It follows the setting too, which a key may change.
QWidget* SettingsScreen::makeToggle(const char* name, const QString& label,
                                    const std::function<bool()>& isOn,
                                    const std::function<void(bool)>& turn)
{
    auto* toggle = new Toggle(this, label);
    toggle->setObjectName(QLatin1String(name));
    toggle->setChecked(isOn());
    connect(toggle, &Toggle::clicked, this, turn);
    connect(&settings_, &Settings::changed, toggle, [toggle, isOn] { toggle->setChecked(isOn()); });
    return toggle;
}

QWidget* SettingsScreen::makeToggle(const char* name, const QString& label, Field<bool> field)
{
    return makeToggle(
        name, label, [this, field] { return read(field); },
        [this, field](bool on) { write(field, on); });
}

QWidget* SettingsScreen::attach(const char* name, Slider* slider, Field<int> field)
{
    slider->setObjectName(QLatin1String(name));
    slider->setValue(read(field));
    connect(slider, &Slider::valueChanged, this, [this, field](int value) { write(field, value); });
    return slider;
}

void SettingsScreen::layOutBody(const Page& page, const QRectF& body)
{
    constexpr qreal rowHeight = 54;
    constexpr qreal pitch = 62;
    std::array tops{body.top(), body.top()};
    for (Group& group : groups_) {
        const QRectF column = halfOf(body, group.column);
        qreal& top = tops.at(group.column);
        group.captionBox = {column.left() + 4, top, column.width(), 30};
        top += 34;
        for (QWidget* row : group.rows) {
            page.place(*row, {column.left(), top, column.width(), rowHeight});
            top += pitch;
        }
        top += 12;
    }
    sample_ = {body.left(), tops[0], halfOf(body, 0).width(), tops[1] - tops[0] - 20};
}

void SettingsScreen::paintPage(QPainter& painter, const Page& page)
{
    MenuScreen::paintPage(painter, page);
    for (const Group& group : groups_) {
        drawLine(painter, group.captionBox, group.caption, TextStyle::caption());
    }
    paintThemeSample(painter, sample_);
}

} // namespace chainfall::game
