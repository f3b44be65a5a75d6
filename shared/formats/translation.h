#pragma once

#include <QStringList>

namespace chainfall {

/// The codes of the languages that are built in, such as "de". English, "en", is the first.
QStringList availableLanguages();

/// What a language calls itself, such as "Deutsch".
QString nativeNameOf(const QString& code);

/// The first of the wanted languages that is built in, or English. "de-AT" finds "de".
QString bestLanguageFor(const QStringList& wanted);

/// A text of the catalogs in each language that is built in, whichever is installed.
QStringList inEveryLanguage(const char* context, const char* source);

/// The code of the language whose texts are installed.
QString installedLanguage();

/// Installs the program's texts and Qt's in a language, in place of those installed before, and
/// makes numbers and dates follow it. An empty or unknown code stands for the system's language.
/// English needs this too, for its plurals. Texts that are already on show do not change.
void installTranslations(const QString& language = {});

} // namespace chainfall
