#pragma once

// Each prints its own rows.

#include <QSize>

namespace chainfall::bench {

void measureFrames(QSize window);
void measureFramesWithPieces(QSize window);
void measureInputLag();

void measureLaunch();
/// The other half of `measureLaunch`: the real game, which ends after its first frame.
int runUntilFirstFrame(int argc, char** argv);
void measureIdleCpu();
void measureMemory();

void measurePackList();
void measureSaving();
void measureTraining();

} // namespace chainfall::bench
