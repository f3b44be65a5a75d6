#include "game/coach/training_mode.h"

#include "game/coach/techniques.h"

#include <QCoreApplication>

namespace chainfall::game {

QString TrainingMode::word() const
{
    if (run) {
        return run == RunKind::Sprint ? QStringLiteral("sprint") : QStringLiteral("streak");
    }
    return technique ? QString::fromStdString(std::string(wordOf(*technique)))
                     : QStringLiteral("rated");
}

std::optional<TrainingMode> TrainingMode::withWord(const QString& word)
{
    std::vector<TrainingMode> modes{{}, {RunKind::Sprint}, {RunKind::Streak}};
    for (int index = 0; index < solver::trainedTechniques; ++index) {
        modes.push_back({.technique = static_cast<solver::Technique>(index)});
    }
    const auto found = std::ranges::find(modes, word, &TrainingMode::word);
    return found == modes.end() ? std::nullopt : std::optional(*found);
}

QString TrainingMode::name() const
{
    if (run) {
        return run == RunKind::Sprint ? QCoreApplication::translate("TrainingMode", "Sprint")
                                      : QCoreApplication::translate("TrainingMode", "Streak");
    }
    return technique ? nameOfTechnique(*technique)
                     : QCoreApplication::translate("TrainingMode", "Rated");
}

} // namespace chainfall::game
