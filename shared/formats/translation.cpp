#include "formats/translation.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <list>

namespace chainfall {
namespace {

constexpr QLatin1String english("en");
constexpr QLatin1String catalogFolder(":/i18n");
constexpr QLatin1String catalogPrefix("chainfall_");
constexpr QLatin1String translatorName("chainfallTranslator");

/// A catalog that is installed later is asked first. One that is not there is left out.
void installCatalog(const QString& name, const QString& folder)
{
    auto* translator = new QTranslator(QCoreApplication::instance());
    translator->setObjectName(translatorName);
    if (translator->load(name, folder)) {
        QCoreApplication::installTranslator(translator);
    }
}

/// The system's region is kept if it has that language: Swiss German writes numbers its own way.
QLocale localeFor(const QString& code)
{
    const QLocale plain(code);
    return plain.language() == QLocale::system().language() ? QLocale::system() : plain;
}

} // namespace

QStringList availableLanguages()
{
    QStringList codes{english};
    for (const QFileInfo& catalog : QDir(catalogFolder).entryInfoList(QDir::Files, QDir::Name)) {
        codes << catalog.baseName().mid(catalogPrefix.size());
    }
    codes.removeDuplicates();
    return codes;
}

QString nativeNameOf(const QString& code)
{
    // QLocale's names carry a region, as in "American English", so each catalog gives its own.
    constexpr struct {
        const char* source;
        const char* comment;
    } name = QT_TRANSLATE_NOOP3("Language", "English", "the name of your language, in itself");
    QTranslator catalog;
    if (!catalog.load(catalogPrefix + code, catalogFolder)) {
        return code;
    }
    const QString native = catalog.translate("Language", name.source, name.comment);
    return native.isEmpty() ? QLatin1String(name.source) : native;
}

QString bestLanguageFor(const QStringList& wanted)
{
    const QStringList available = availableLanguages();
    for (const QString& tag : wanted) {
        for (QStringList parts = tag.split(u'-'); !parts.isEmpty(); parts.removeLast()) {
            if (available.contains(parts.join(u'_'))) {
                return parts.join(u'_');
            }
        }
    }
    return english;
}

QStringList inEveryLanguage(const char* context, const char* source)
{
    static const std::list<QTranslator> catalogs = [] {
        std::list<QTranslator> loaded;
        for (const QString& code : availableLanguages()) {
            if (!loaded.emplace_back().load(catalogPrefix + code, catalogFolder)) {
                loaded.pop_back();
            }
        }
        return loaded;
    }();
    QStringList texts{QString::fromUtf8(source)};
    for (const QTranslator& catalog : catalogs) {
        if (const QString text = catalog.translate(context, source); !text.isEmpty()) {
            texts << text;
        }
    }
    texts.removeDuplicates();
    return texts;
}

QString installedLanguage()
{
    return QCoreApplication::translate("Language", "en", "the code of your language");
}

void installTranslations(const QString& language)
{
    const bool isChosen = availableLanguages().contains(language);
    const QString code = isChosen ? language : bestLanguageFor(QLocale::system().uiLanguages());
    QLocale::setDefault(isChosen ? localeFor(code) : QLocale::system());

    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>(translatorName));
    installCatalog(catalogPrefix + english, catalogFolder);
    if (code != english) {
        installCatalog(QLatin1String("qtbase_") + code,
                       QLibraryInfo::path(QLibraryInfo::TranslationsPath));
        installCatalog(catalogPrefix + code, catalogFolder);
    }
}

} // namespace chainfall
