#include "cards/card.h"
#include "tests/gui/rigs/online_rig.h"
#include "tests/gui/rigs/training_rig.h"
#include "tests/screenshots/album.h"
#include "tests/support/replay_samples.h"

#include <QPainter>

namespace chainfall::test {
namespace {

/// By then a link's badge has grown, and its blocks still flash.
constexpr int ticksIntoLink = 20;

/// Plays the stored solution as far as that link of a chain.
void playToLink(FreshGame& game, const Player& player, int link)
{
    const auto isThere = [&] { return player.session().shown().tally().bestChain >= link; };
    const Moves solution = player.game().level().solution;
    for (const Move& move : solution) {
        player.playInTime({move});
        game.runUntil([&] { return isThere() || player.game().ready(); });
        if (isThere()) {
            return game.rig.clock.advance(ticksIntoLink);
        }
    }
    require(false, u"the solution has no chain of %1"_s.arg(link));
}

QImage title()
{
    FreshGame game;
    game.rig.clock.advance(10 * ticksPerSecond);
    return photograph(game.rig.window);
}

QImage puzzle()
{
    FreshGame game;
    playToLink(game, game.open("2-stack-puzzles.json", "chainfall"), 3);
    return photograph(game.rig.window);
}

QImage cascade()
{
    FreshGame game;
    const QString path = game.rig.files.write("orchard.json", R"({"format": "chainfall-pack",
        "version": 2, "id": "orchard", "title": "Orchard",
        "levels": [{"title": "Harvest Moon", "rules": "cascade", "seed": 4,
        "board": ["--?A?A?--", "-???????-", "?????????", "?????????", "?????RB??", "????-????",
                  "2???????2", "-23???32-", "--%%%%%--"],
        "jelly": ["..11111..", "..12221..", "..12221..", "..12.21..", "..11111..", ".........", "........."],
        "powers": {"f5": "row", "g5": "column"}, "locks": ["b4", "b6", "h4", "h6"],
        "makePowers": true, "colors": 5, "limits": {"moves": 16},
        "goal": {"remove": ["jelly", "crates", "ivy"], "acorns": 2}}]})");
    game.rig.window.openFile(path, u"1"_s);
    const Player player = game.rig.player();
    game.rig.clock.advance(3 * ticksPerSecond);
    player.drag(at("f5"), at("g5"));
    game.rig.clock.advance(22);
    return photograph(game.rig.window);
}

QImage pieces()
{
    constexpr int side = 64;
    std::vector<Tile> tiles{{.color = Color::Red, .power = Power::Row},
                            {.color = Color::Green, .power = Power::Column},
                            {.color = Color::Blue, .power = Power::Bomb},
                            {.color = Color::Yellow, .locked = true}};
    for (int kind = colorCount; kind < indexOf(Color::Hole); ++kind) {
        tiles.push_back({static_cast<Color>(kind)});
    }
    const int columns = static_cast<int>(tiles.size()) + CascadeOptions::thickestJelly;
    QImage sheet((side + 8) * QSize(columns, themeCount), QImage::Format_RGB32);
    QPainter painter(&sheet);
    for (const Cell cell : Area{{0, 0}, columns, themeCount}) {
        Options chosen;
        chosen.theme = static_cast<ThemeName>(cell.row);
        setOptions(chosen);
        const QRect box((side + 8) * QPoint(cell.column, cell.row), QSize(side + 8, side + 8));
        const int layers = cell.column + 1 - static_cast<int>(tiles.size());
        painter.fillRect(box, theme().well);
        painter.drawPixmap(box.topLeft() + QPoint(4, 4),
                           layers > 0 ? jellySprite(layers, side)
                                      : tileSprite(tiles[cell.column], side));
    }
    setOptions({});
    return sheet;
}

/// High for wells with many blocks and some garbage.
int bustleOf(const Duel& duel)
{
    int bustle = 0;
    for (const int side : {0, 1}) {
        const BoardFacts facts = duel.game(side).facts();
        bustle += facts.coloredBlocks + 10 * std::min(facts.slabs, 2);
    }
    return bustle;
}

/// The busiest of the moments at which a player's longest chain grows.
QImage versus()
{
    FreshGame game;
    click(game.rig.window, "versus");
    game.rig.choose("left.device", u"Computer"_s);
    game.rig.choose("left.strength", u"Expert"_s);
    game.rig.choose("right.strength", u"Skilled"_s);
    click(game.rig.window, "start");
    const Duel& duel = game.rig.screen<game::VersusView>().duel();
    const auto links = [&] {
        return duel.game(0).tally().bestChain + duel.game(1).tally().bestChain;
    };

    QImage busiest;
    int most = 0;
    for (int tick = 0; tick < 120 * ticksPerSecond && !duel.isOver(); ++tick) {
        const int before = links();
        game.rig.clock.advance(1);
        if (links() > before && bustleOf(duel) > most) {
            most = bustleOf(duel);
            game.rig.clock.advance(ticksIntoLink);
            busiest = photograph(game.rig.window);
        }
    }
    return busiest;
}

QImage onlineRoom()
{
    FreshGame game;
    goOnline(game.rig);
    visible(game.rig.window, "name").setFocus();
    type(u"Pebble"_s);
    click(game.rig.window, "host");
    game.rig.network.friendComes(u"Acorn"_s).setReady(true);
    game.rig.clock.advance(ticksPerSecond);
    return photograph(game.rig.window);
}

QImage levelGrid()
{
    FreshGame game;
    constexpr int solved = 3;
    click(game.rig.window, "puzzles");
    game.rig.clickCard(1);
    game.rig.clickCard(0);
    for (int level = 0; level < solved; ++level) {
        const Player player = game.rig.player();
        player.playInTime(Moves(player.game().level().solution));
        player.rest();
        require(eventually([&] { return player.view().banner().message().starred; }),
                u"a stored solution earns no star"_s);
        press(Qt::Key_N);
    }
    press(Qt::Key_Escape);
    game.letFadePass();
    return photograph(game.rig.window);
}

void photographTraining(const Album& album)
{
    const PretendedTime time({2026, 11, 1});
    const Sandbox files;
    writeTrainingHistory(files);
    files.write("data/replays/saved-endless.json", contentOf(endlessSamplePath));
    GameRig rig(files);
    rig.window.resize(windowSize);
    const auto keep = [&](const QString& name) {
        rig.clock.advance(3 * ticksPerSecond);
        album.keep(name, photograph(rig.window));
    };
    click(rig.window, "training");
    keep(u"training"_s);
    click(rig.window, "profile");
    keep(u"profile"_s);
    press(Qt::Key_Escape, {}, 2);
    click(rig.window, "replays");
    rig.clickCard(0);
    press(Qt::Key_V);
    awaitChances(rig);
    keep(u"chances"_s);
}

QImage boardInTheme(const QString& name)
{
    FreshGame game;
    click(game.rig.window, "settings");
    game.rig.choose("theme", name);
    const Player player = game.open("3-garbage-puzzles.json", "sailing-boat");
    const QImage whole = photograph(game.rig.window);
    const QWidget& board = player.view().board();
    QRect part(0, 0, 608, whole.height());
    part.moveCenter(
        {board.mapTo(&game.rig.window, board.rect().center()).x(), whole.rect().center().y()});
    return whole.copy(part).scaledToWidth(380, Qt::SmoothTransformation);
}

QImage card()
{
    const Pack pack = loadPack(bundledPack("3-garbage-puzzles.json")).pack.value();
    const Level& level = pack.entries[findLevel(pack, u"sailing-boat"_s).value()].level;
    return Card{level}.image().scaledToWidth(800, Qt::SmoothTransformation);
}

QImage themes()
{
    const QStringList names{u"Dusk"_s, u"Daylight"_s, u"High contrast"_s, u"Retro"_s};
    const int count = static_cast<int>(names.size());
    QImage row;
    for (int index = 0; index < count; ++index) {
        const QImage board = boardInTheme(names[index]);
        if (row.isNull()) {
            row = QImage(board.width() * count, board.height(), QImage::Format_RGB32);
        }
        QPainter(&row).drawImage(index * board.width(), 0, board);
    }
    return row;
}

} // namespace

void takeGamePictures(const Album& album)
{
    album.keep(u"title"_s, title());
    album.keep(u"puzzle"_s, puzzle());
    album.keep(u"versus"_s, versus());
    album.keep(u"online"_s, onlineRoom());
    album.keep(u"cascade"_s, cascade());
    album.keep(u"pieces"_s, pieces());
    album.keep(u"levels"_s, levelGrid());
    album.keep(u"card"_s, card());
    album.keep(u"themes"_s, themes());
    photographTraining(album);
}

} // namespace chainfall::test
