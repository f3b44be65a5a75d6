#include "editor/actions/menus.h"
#include "editor/dialogs/messages.h"
#include "formats/translation.h"

#include <QActionGroup>

namespace chainfall::editor {
namespace {

struct LanguageActions {
    Q_DECLARE_TR_FUNCTIONS(LanguageActions)
};

void chooseLanguage(const QString& code, Preferences& preferences, QWidget* parent)
{
    if (code != preferences.language()) {
        preferences.setLanguage(code);
        ask(parent, LanguageActions::tr("The language changes when you next start the editor."), {},
            {{QMessageBox::Ok}});
    }
}

} // namespace

void addLanguageMenu(QMenu& menu, Preferences& preferences)
{
    QMenu* languages = menu.addMenu(LanguageActions::tr("&Language"));
    auto* choices = new QActionGroup(languages);
    const auto add = [&](const QString& code, const QString& name) {
        QAction* action = languages->addAction(name, &menu, [code, &preferences, &menu] {
            chooseLanguage(code, preferences, menu.parentWidget());
        });
        action->setObjectName(QLatin1String("language_") + code);
        action->setCheckable(true);
        action->setChecked(code == preferences.language());
        choices->addAction(action);
    };
    add({}, LanguageActions::tr("As the &Game"));
    languages->addSeparator();
    for (const QString& code : availableLanguages()) {
        add(code, nativeNameOf(code));
    }
}

} // namespace chainfall::editor
