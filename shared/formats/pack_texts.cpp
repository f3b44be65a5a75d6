#include "formats/pack_texts.h"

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

} // namespace

void applyTranslations(Pack& pack, const QString& language)
{
    const QMap<QString, QString> texts = pack.info.translations.value(language);
    if (texts.isEmpty()) {
        return;
    }
    const auto translate = [&](std::string& text) {
        if (const QString translated = texts.value(QString::fromStdString(text));
            !text.empty() && !translated.isEmpty()) {
            text = translated.toStdString();
        }
    };
    for (const auto text : translatedPackTexts) {
        translate(pack.info.*text);
    }
    for (PackEntry& entry : pack.entries) {
        for (const auto text : translatedLevelTexts) {
            translate(entry.level.*text);
        }
    }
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
