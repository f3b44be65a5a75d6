// The fields of the level's form that are made from the table of keys.

#include "editor/panels/level_form.h"

#include <QCoreApplication>

#include <algorithm>
#include <numeric>

namespace chainfall::editor {
namespace {

QString translatedWording(const char* english)
{
    return QCoreApplication::translate("LevelKeys", english);
}

} // namespace

Form::Row LevelForm::rowFor(const KeySpec& key, const Test& matters) const
{
    const Test applies = [this, &key, matters] {
        return key.belongsTo(document_.level().rules) && (!matters || matters());
    };
    return {key.path, translatedWording(key.wording.label), translatedWording(key.wording.help),
            applies, translatedWording(key.wording.unit)};
}

void LevelForm::addKey(std::string_view path, const Test& matters)
{
    addKey(*findKey(path), matters);
}

void LevelForm::addKey(const KeySpec& key, const Test& matters)
{
    const Row row = rowFor(key, matters);
    if (key.kind == KeySpec::Kind::Flag) {
        return addFlag(row, bind_.key<bool>(key));
    }
    if (key.kind == KeySpec::Kind::Hundredths) {
        return addHundredths(row, key.range, bind_.key<int>(key));
    }
    // A field that can be unset shows that in place of 0.
    const QString unset = translatedWording(key.wording.unset);
    const int lowest = unset.isEmpty() ? key.range.low : std::max(1, key.range.low);
    addNumber(row, {lowest, key.range.high}, unset, bind_.key<LevelBindings::Number>(key));
}

void LevelForm::addKeyChoice(const Row& row, const QStringList& texts, std::vector<int> order)
{
    const KeySpec& key = *findKey(row.name);
    if (order.empty()) {
        order.resize(key.words.size());
        std::iota(order.begin(), order.end(), 0);
    }
    QList<Option> options;
    for (const int word : order) {
        const Test applies = [this, &key, word] {
            return key.allowsWord(word, document_.level().rules);
        };
        options.append({word, texts.at(word), applies});
    }
    addChoice(row, options, bind_.key<int>(key));
}

void LevelForm::addOtherKeys(std::initializer_list<std::string_view> groups, const Test& matters,
                             std::initializer_list<std::string_view> later)
{
    for (const KeySpec& key : levelKeys()) {
        const bool isWanted = key.isPlain() && key.kind != KeySpec::Kind::Choice
                              && std::ranges::count(groups, key.group) > 0
                              && std::ranges::count(later, std::string_view(key.path)) == 0;
        if (isWanted && findChild<QWidget*>(QLatin1String(key.path)) == nullptr) {
            addKey(key, matters);
        }
    }
}

} // namespace chainfall::editor
