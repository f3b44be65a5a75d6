#pragma once

#include "game/data/settings.h"
#include "game/widgets/chooser.h"
#include "game/widgets/menu_screen.h"
#include "game/widgets/slider.h"

namespace chainfall::game {

/// Look, language, sound and handling. Every change is saved, and so put in force, at once.
class SettingsScreen : public MenuScreen {
    Q_OBJECT

public:
    explicit SettingsScreen(Settings& settings);

    void focusLanguage() { language_->setFocus(); }
    void lockLanguage() { language_->setEnabled(false); }

signals:
    void languageChanged();
    void bindingsWanted();

protected:
    void layOutBody(const Page& page, const QRectF& body) override;
    void paintPage(QPainter& painter, const Page& page) override;

private:
    /// Rows under a caption.
    struct Group {
        QString caption;
        int column = 0;
        QList<QWidget*> rows;
        QRectF captionBox = {};
    };
    /// Picks one value out of the options.
    template <typename Value>
    using Field = Value& (*)(Options&);

    Group makeLookGroup();
    Group makeSoundGroup();
    Group makeControlsGroup();
    QWidget* makeThemeChooser();
    QWidget* makeAnimationChooser();
    Chooser* makeLanguageChooser();
    QWidget* makeToggle(const char* name, const QString& label, const std::function<bool()>& isOn,
                        const std::function<void(bool)>& turn);
    QWidget* makeToggle(const char* name, const QString& label, Field<bool> field);
    QWidget* attach(const char* name, Slider* slider, Field<int> field);
    template <typename Value>
    Value read(Field<Value> field) const;
    template <typename Value>
    void write(Field<Value> field, Value value);

    Settings& settings_;
    Chooser* language_ = nullptr;
    QList<Group> groups_;
    QRectF sample_;
};

} // namespace chainfall::game
