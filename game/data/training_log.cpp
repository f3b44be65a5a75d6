#include "game/data/training_log.h"

#include "game/coach/training_mode.h"

#include <QJsonArray>

namespace chainfall::game {
namespace {

/// Whatever the file says, no sum overflows and no rating stops being a number.
int countFrom(const QJsonValue& value)
{
    return std::clamp(value.toInt(), 0, 100'000'000);
}

QDate dayFrom(const QJsonValue& value)
{
    return QDate::fromString(value.toString(), Qt::ISODate);
}

/// The entries of the two long lists are lines of words, which are far quicker to read and write
/// than objects.
struct Words {
    QStringList all;

    explicit Words(const QJsonValue& line) : all(line.toString().split(u' ')) { }
    int count(int index) const { return countFrom(all.value(index).toInt()); }
    QDate day(int index) const { return QDate::fromString(all.value(index), Qt::ISODate); }
};

QString lineOf(QDate day, int first, int second)
{
    return day.toString(Qt::ISODate) + u' ' + QString::number(first) + u' '
           + QString::number(second);
}

WinsAndLosses resultsFrom(const QJsonValue& value)
{
    return {countFrom(value[u"wins"]), countFrom(value[u"losses"])};
}

QJsonObject jsonOfResults(const WinsAndLosses& results)
{
    return {{"wins", results.wins}, {"losses", results.losses}};
}

Ability abilityFrom(const QJsonValue& value)
{
    const Strength usual;
    return {{std::clamp(value[u"rating"].toDouble(usual.rating), -1000.0, 5000.0),
             std::clamp(value[u"deviation"].toDouble(usual.deviation), 1.0, usual.deviation),
             std::clamp(value[u"volatility"].toDouble(usual.volatility), 0.001, 1.0)},
            resultsFrom(value)};
}

QJsonObject jsonOfAbility(const Ability& ability)
{
    QJsonObject object = jsonOfResults(ability.results);
    object[u"rating"] = ability.strength.rating;
    object[u"deviation"] = ability.strength.deviation;
    object[u"volatility"] = ability.strength.volatility;
    return object;
}

void readModes(TrainingRecord& record, const QJsonObject& modes)
{
    for (const QString& word : modes.keys()) {
        const std::optional<TrainingMode> mode = TrainingMode::withWord(word);
        const QJsonValue value = modes[word];
        if (mode && mode->run) {
            record.bests[*mode->run] = {countFrom(value[u"best"]), countFrom(value[u"bestOfDay"]),
                                        dayFrom(value[u"day"])};
        } else if (mode) {
            (mode->technique ? record.techniques[*mode->technique] : record.overall) =
                abilityFrom(value);
        }
    }
}

void writeModes(QJsonObject& modes, const TrainingRecord& record)
{
    modes[TrainingMode().word()] = jsonOfAbility(record.overall);
    for (const auto& [technique, ability] : record.techniques) {
        modes[TrainingMode{.technique = technique}.word()] = jsonOfAbility(ability);
    }
    for (const auto& [kind, bests] : record.bests) {
        modes[TrainingMode{kind}.word()] = QJsonObject{{"best", bests.ever},
                                                       {"bestOfDay", bests.ofDay},
                                                       {"day", bests.day.toString(Qt::ISODate)}};
    }
}

TrainingRecord trainingRecordFrom(const QJsonObject& root)
{
    TrainingRecord record;
    readModes(record, root[u"modes"].toObject());
    for (const QJsonValue point : root[u"history"].toArray()) {
        const Words words(point);
        record.history.push_back({words.count(1), words.day(0), words.count(2)});
    }
    const QJsonObject rivals = root[u"rivals"].toObject();
    for (const QString& strength : rivals.keys()) {
        record.rivals[strength.toInt()] = resultsFrom(rivals[strength]);
    }
    for (const QJsonValue item : root[u"queue"].toArray()) {
        const Words words(item);
        record.queue.items.push_back(
            {words.all.value(3), words.day(0), words.count(1), words.count(2)});
    }
    record.tried = root[u"tried"].toString().split(u' ', Qt::SkipEmptyParts);
    return record;
}

void writeTrainingRecord(QJsonObject& root, const TrainingRecord& record)
{
    QJsonObject modes = root.value(u"modes").toObject();
    writeModes(modes, record);
    QJsonArray history;
    for (const RatingPoint& point : record.history) {
        history.append(lineOf(point.day, point.attempt, point.rating));
    }
    QJsonObject rivals;
    for (const auto& [strength, results] : record.rivals) {
        rivals[QString::number(strength)] = jsonOfResults(results);
    }
    QJsonArray queue;
    for (const ReviewQueue::Item& item : record.queue.items) {
        queue.append(lineOf(item.due, item.passes, item.showings) + u' ' + item.code);
    }
    root[u"modes"] = modes;
    root[u"history"] = history;
    root[u"rivals"] = rivals;
    root[u"queue"] = queue;
    root[u"tried"] = record.tried.join(u' ');
}

} // namespace

TrainingLog::TrainingLog(const QString& dataFolder)
    : StoredFile(dataFolder + QLatin1String("/training.json"), QStringLiteral("chainfall-training"))
{
}

TrainingRecord TrainingLog::record() const
{
    return trainingRecordFrom(content());
}

void TrainingLog::update(const std::function<void(TrainingRecord&)>& edit)
{
    change([edit](QJsonObject& root) {
        TrainingRecord record = trainingRecordFrom(root);
        edit(record);
        writeTrainingRecord(root, record);
    });
}

} // namespace chainfall::game
