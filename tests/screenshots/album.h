#pragma once

#include "tests/gui/rigs/game_rig.h"

#include <QDir>

namespace chainfall::test {

/// The folder that the pictures go to.
class Album {
public:
    explicit Album(const QString& folder);

    QString pathOf(const QString& file) const { return folder_.filePath(file); }
    /// Saves NAME.png.
    void keep(const QString& name, const QImage& picture) const;

private:
    QDir folder_;
};

/// The window as it is once its pending events are handled.
QImage photograph(QWidget& window);

/// The game at its title screen, at its first launch, in a window of the usual size.
struct FreshGame {
    FreshGame();

    /// Opens a level of a bundled pack, and lets the fade and the ribbon pass.
    Player open(const char* packFile, const char* level);
    /// Lets the clock run until the condition holds.
    void runUntil(const std::function<bool()>& condition);
    void letFadePass() { rig.clock.advance(3 * ticksPerSecond); }

    Sandbox files;
    GameRig rig{files};
};

inline constexpr QSize windowSize{1280, 720};

QString bundledPack(const char* file);

void takeGamePictures(const Album& album);
void takeEditorPicture(const Album& album);
/// Follows docs/making-a-pack.md, and ends the run if a step does not do what that page says.
void followWalkThrough(const Album& album);
/// Needs ImageMagick.
void filmChain(const Album& album);

} // namespace chainfall::test
