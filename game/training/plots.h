#pragma once

// The two plots of the profile. Each fills a card, and says so if there is too little to tell.

#include "game/coach/training_record.h"

#include <QPainter>

namespace chainfall::game {

void paintRatingPlot(QPainter& painter, const QRectF& card, const TrainingRecord& record);
/// A bar for each technique, from the mean of them all to the player's strength in it.
void paintTechniquePlot(QPainter& painter, const QRectF& card, const TrainingRecord& record);

/// What the two show, in words.
QString textOfPlots(const TrainingRecord& record);

} // namespace chainfall::game
