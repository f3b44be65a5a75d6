#include "game/data/save_slot.h"

#include <QCryptographicHash>

namespace chainfall::game {

SaveSlot SaveSlot::ofLevel(const LevelKey& key)
{
    constexpr int hexDigits = 20;
    const QByteArray ids = key.pack.toUtf8() + '\0' + key.level.toUtf8();
    const QByteArray hash = QCryptographicHash::hash(ids, QCryptographicHash::Sha1).toHex();
    return SaveSlot(QLatin1String("level-") + QString::fromLatin1(hash.left(hexDigits)));
}

SaveSlot SaveSlot::ofDaily(QDate day)
{
    return SaveSlot(QLatin1String("daily-") + day.toString(Qt::ISODate));
}

SaveSlot SaveSlot::ofPuzzles(int difficulty)
{
    return SaveSlot(QStringLiteral("puzzles-%1").arg(difficulty));
}

SaveSlot SaveSlot::ofTraining(const TrainingMode& mode)
{
    return SaveSlot(QLatin1String("training-") + mode.word());
}

std::optional<SaveSlot> SaveSlot::named(const QString& name)
{
    const SaveSlot slot(name);
    return slot.contest() || slot.day() || slot.difficulty() || slot.training()
               ? std::optional(slot)
               : std::nullopt;
}

std::optional<QDate> SaveSlot::day() const
{
    const QDate day = QDate::fromString(name_.section(u'-', 1), Qt::ISODate);
    return day.isValid() && ofDaily(day).name_ == name_ ? std::optional(day) : std::nullopt;
}

std::optional<int> SaveSlot::difficulty() const
{
    const int number =
        std::clamp(name_.section(u'-', 1).toInt(), difficultyRange.low, difficultyRange.high);
    return ofPuzzles(number).name_ == name_ ? std::optional(number) : std::nullopt;
}

std::optional<TrainingMode> SaveSlot::training() const
{
    const std::optional<TrainingMode> mode = TrainingMode::withWord(name_.section(u'-', 1));
    return mode && ofTraining(*mode).name_ == name_ ? mode : std::nullopt;
}

} // namespace chainfall::game
