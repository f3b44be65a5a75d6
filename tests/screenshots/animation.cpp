#include "tests/screenshots/album.h"

#include <QPainter>
#include <QProcess>
#include <QStandardPaths>

namespace chainfall::test {
namespace {

constexpr int ticksPerFrame = 3;
constexpr int filmWidth = 800;

/// A grab has no pointer in it.
void drawPointer(QImage& picture, QPoint tip)
{
    static const QPolygonF arrow{{0, 0}, {0, 30}, {7, 24}, {12, 35}, {17, 33}, {12, 22}, {22, 22}};
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::black, 2));
    painter.setBrush(Qt::white);
    painter.drawPolygon(arrow.translated(tip));
}

/// The pixels that differ from the frame before, cut to their bounds; the rest are transparent.
/// Whole frames would fill ImageMagick's memory, and take it minutes.
QImage changeBetween(const QImage& before, const QImage& now)
{
    QImage change(now.size(), QImage::Format_ARGB32);
    change.fill(Qt::transparent);
    QRect bounds;
    for (int y = 0; y < now.height(); ++y) {
        for (int x = 0; x < now.width(); ++x) {
            if (before.isNull() || before.pixel(x, y) != now.pixel(x, y)) {
                change.setPixel(x, y, now.pixel(x, y));
                bounds |= QRect(x, y, 1, 1);
            }
        }
    }
    change = change.copy(bounds.isEmpty() ? QRect(0, 0, 1, 1) : bounds);
    change.setOffset(bounds.topLeft());
    return change;
}

/// Works the mouse over a board, and keeps a frame of the window every few ticks.
class Camera {
public:
    Camera(GameRig& rig, QWidget& board, QPoint pointer)
        : rig_(rig)
        , board_(board)
        , pointer_(pointer)
    {
    }

    void roll(int frames)
    {
        for (int frame = 0; frame < frames; ++frame) {
            rig_.clock.advance(ticksPerFrame);
            QImage picture = photograph(rig_.window);
            drawPointer(picture, board_.mapTo(&rig_.window, pointer_));
            keep(picture.scaledToWidth(filmWidth, Qt::SmoothTransformation));
        }
    }

    void glideTo(QPoint goal, int frames)
    {
        for (int left = frames; left > 0; --left) {
            pointer_ += (goal - pointer_) / left;
            QTest::mouseMove(&board_, pointer_);
            roll(1);
        }
    }

    void dragTo(QPoint goal, int frames)
    {
        QTest::mousePress(&board_, Qt::LeftButton, {}, pointer_);
        roll(3);
        glideTo(goal, frames);
        QTest::mouseRelease(&board_, Qt::LeftButton, {}, pointer_);
    }

    const QStringList& frames() const { return frames_; }

private:
    void keep(const QImage& picture)
    {
        frames_ << folder_.filePath(u"%1.png"_s.arg(frames_.size()));
        require(changeBetween(last_, picture).save(frames_.last()),
                u"cannot write "_s + frames_.last());
        last_ = picture;
    }

    GameRig& rig_;
    QWidget& board_;
    QPoint pointer_;
    QTemporaryDir folder_;
    QStringList frames_;
    QImage last_;
};

void makeGif(const QStringList& frames, const QString& path)
{
    const bool hasVersion7 = !QStandardPaths::findExecutable(u"magick"_s).isEmpty();
    const QStringList timing{u"-delay"_s, u"%1x%2"_s.arg(ticksPerFrame).arg(ticksPerSecond)};
    const QStringList packing = u"+dither -set dispose None -loop 0"_s.split(u' ');
    const int status = QProcess::execute(hasVersion7 ? u"magick"_s : u"convert"_s,
                                         timing + frames + packing + QStringList{path});
    require(status == 0, u"ImageMagick is missing, or could not make "_s + path);
}

} // namespace

void filmChain(const Album& album)
{
    FreshGame game;
    const Player player = game.open("3-garbage-puzzles.json", "pass-the-parcel");
    const auto pointOf = [&](const char* cell) { return player.view().board().centerOf(at(cell)); };
    Camera camera(game.rig, *player.view().board().viewport(), pointOf("f4"));
    camera.roll(8);
    camera.glideTo(pointOf("c2"), 10);
    camera.dragTo(pointOf("e2"), 10);
    camera.glideTo(pointOf("f3"), 6);
    while (player.banner().isEmpty()) {
        require(camera.frames().size() < 600, u"the filmed drag does not end the level"_s);
        camera.roll(1);
    }
    require(player.game().outcome() == Outcome::Won, u"the filmed drag does not win"_s);
    camera.roll(30);
    makeGif(camera.frames(), album.pathOf(u"chain.gif"_s));
}

} // namespace chainfall::test
