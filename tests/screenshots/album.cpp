#include "tests/screenshots/album.h"

namespace chainfall::test {

Album::Album(const QString& folder) : folder_(folder)
{
    require(folder_.mkpath(u"."_s), u"cannot make the folder "_s + folder);
}

void Album::keep(const QString& name, const QImage& picture) const
{
    const QString path = pathOf(name + u".png"_s);
    require(picture.convertToFormat(QImage::Format_RGB888).save(path), u"cannot write "_s + path);
}

QImage photograph(QWidget& window)
{
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    return window.grab().toImage();
}

FreshGame::FreshGame()
{
    rig.window.resize(windowSize);
    QCoreApplication::processEvents();
}

Player FreshGame::open(const char* packFile, const char* level)
{
    rig.window.openFile(bundledPack(packFile), QLatin1String(level));
    require(rig.notice().isEmpty(), rig.notice());
    const Player player = rig.player();
    letFadePass();
    return player;
}

void FreshGame::runUntil(const std::function<bool()>& condition)
{
    for (int tick = 0; !condition(); ++tick) {
        require(tick < 600 * ticksPerSecond, u"the moment for a picture does not come"_s);
        rig.clock.advance(1);
    }
}

QString bundledPack(const char* file)
{
    return QStringLiteral(CHAINFALL_SOURCE_DIR "/resources/packs/") + QLatin1String(file);
}

} // namespace chainfall::test
