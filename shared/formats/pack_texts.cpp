#include "formats/pack_texts.h"

#include "formats/translation.h"

#include <QCoreApplication>

namespace chainfall {
namespace {

/// Calls `visit(key, field)` for each member of an object whose keys are data.
template <typename Visit>
void forEachMember(const Field& field, Visit visit)
{
    const auto* members = field ? field.value()->as<json::Object>() : nullptr;
    if (members) {
        for (const json::Member& member : *members) {
            visit(QString::fromStdString(member.key),
                  Field(&member.value, field.place(), field.diagnostics()));
        }
    } else if (field) {
        field.error(Formats::tr("must be an object in { }"));
    }
}

template <typename Visit>
void forEachText(Pack& pack, Visit visit)
{
    for (const auto text : translatedPackTexts) {
        visit(pack.info.*text);
    }
    for (PackEntry& entry : pack.entries) {
        for (const auto text : translatedLevelTexts) {
            visit(entry.level.*text);
        }
    }
}

constexpr const char* bundledContext = "Packs";

std::string translatedBundledText(const std::string& english)
{
    return QCoreApplication::translate(bundledContext, english.c_str()).toStdString();
}

} // namespace

void applyTranslations(Pack& pack, const QString& language)
{
    const QMap<QString, QString> texts = pack.info.translations.value(language);
    if (texts.isEmpty()) {
        return;
    }
    forEachText(pack, [&](std::string& text) {
        if (const QString translated = texts.value(QString::fromStdString(text));
            !text.empty() && !translated.isEmpty()) {
            text = translated.toStdString();
        }
    });
}

void translateBundled(Pack& pack)
{
    forEachText(pack, [](std::string& text) { text = translatedBundledText(text); });
}

std::string retranslatedBundledText(const std::string& text, const std::string& english)
{
    return inEveryLanguage(bundledContext, english.c_str()).contains(QString::fromStdString(text))
               ? translatedBundledText(english)
               : text;
}

Translations readTranslations(const Field& field)
{
    Translations translations;
    forEachMember(field, [&](const QString& language, const Field& texts) {
        forEachMember(texts, [&](const QString& source, const Field& translated) {
            if (const std::optional<std::string> text = translated.text()) {
                translations[language.toLower()][source] = QString::fromStdString(*text);
            }
        });
    });
    return translations;
}

json::Object writeTranslations(const Translations& translations)
{
    json::Object languages;
    for (const auto& [language, texts] : translations.asKeyValueRange()) {
        json::Object members;
        for (const auto& [source, translated] : texts.asKeyValueRange()) {
            members.push_back({source.toStdString(), translated.toStdString()});
        }
        languages.push_back({language.toStdString(), std::move(members)});
    }
    return languages;
}

} // namespace chainfall
