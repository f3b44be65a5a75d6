#include "formats/files.h"
#include "model/script.h"
#include "model/validate.h"
#include "tests/gui/rigs/editor_rig.h"
#include "tests/gui/rigs/random_input.h"
#include "tests/gui/rigs/samples.h"

#include <QAbstractButton>
#include <QClipboard>

#include <set>

namespace chainfall::test {

class EditorRandomTest : public QObject {
    Q_OBJECT

private slots:
    static void randomInputKeepsTheDocumentWhole_data();
    static void randomInputKeepsTheDocumentWhole();
};

namespace {

constexpr int eventsInSession = 500;

const QByteArray assortedLevels = twoMoves + "," + cascadePuzzle + R"(,
    {"id": "ways", "swaps": "settled", "board": ["R.R.R."], "goal": {"clearAll": true}},
    {"id": "faulty", "board": ["RRQ..."], "later": [1, 2.50]},
    {"id": "rising", "section": "Timed", "board": ["RG##.."], "garbage": [{"at": "c1", "width": 2}], "rise": {},
     "attacks": [{"tick": 300, "width": 2}, {"tick": 900, "width": 4}]},
    {"id": "refills", "section": "Timed", "rules": "cascade", "goal": {"score": 100}, "limits": {"moves": 3}},
    {"id": "pieces", "rules": "cascade", "fill": "none", "goal": {"remove": ["ivy"]}, "limits": {"moves": 2},
     "board": ["-.A.-", "..*..", "G%?2B", "BYGBY", "RRGRB"], "jelly": ["12..."], "locks": ["d2"], "powers": {"a1": "row"}})";

/// Checks what must hold after any event. Entries never change, so each is checked once.
class Invariants {
public:
    explicit Invariants(EditorRig& rig)
        : rig_(rig)
        , faultyText_(rig.document().entries().at(3)->brokenText)
    {
    }

    void check()
    {
        const editor::Document& document = rig_.document();
        require(document.current() >= 0 && document.current() < document.size(),
                u"no current level"_s);
        std::set<std::string> ids;
        for (const editor::Entry& entry : document.entries()) {
            require(ids.insert(entry->level.id).second, u"two levels have one id"_s);
            if (checked_.insert(entry).second) {
                checkEntry(*entry);
            }
        }
        const editor::Workbench& bench = rig_.window.workbench();
        require(editor::canvasAreaOf(bench.level()).contains(bench.caret()),
                u"the caret is lost"_s);
        require(!bench.selection() || authoringAreaOf(bench.level()).contains(*bench.selection()),
                u"the selection is off the board"_s);
        require(isOwnSolution(bench.solution().moves), u"another level's solution is shown"_s);
        require(rig_.window.isWindowModified() == document.isModified(), u"the title is wrong"_s);
    }

private:
    void checkEntry(const PackEntry& entry) const
    {
        const QByteArray text = writePack({{}, {entry}});
        require(validate(entry.level).empty(), u"an invalid level: "_s + QString::fromUtf8(text));
        require(!entry.isBroken() || entry.brokenText == faultyText_,
                u"a level with errors was changed"_s);
        const Pack read = readPack(text).pack.value();
        require(read.entries.at(0).isBroken() == entry.isBroken() && writePack(read) == text,
                u"a level does not read back: "_s + QString::fromUtf8(text));
    }

    bool isOwnSolution(const Moves& moves) const
    {
        if (moves.empty() || moves == rig_.level().solution) {
            return true;
        }
        const editor::Proof* proof = rig_.window.prover().proofOf(rig_.document().entry());
        if (proof == nullptr || !proof->verdict) {
            return false;
        }
        if (proof->verdict->kind == solver::Verdict::Kind::Unsolvable) { // The closest attempt.
            return playOut(repeatableGame(rig_.level()), moves).tally().moves == swapCount(moves);
        }
        return std::ranges::count(proof->verdict->solutions, moves) > 0
               || std::ranges::count(proof->profile.examples, moves) > 0;
    }

    EditorRig& rig_;
    std::string faultyText_;
    std::set<editor::Entry> checked_;
};

/// Chance alone would seldom get far into a stroke, a command, or one of the panels' dialogs.
void addWhatAuthorsDo(RandomInput& input, EditorRig& rig)
{
    const auto isFree = [] {
        return QApplication::activeModalWidget() == nullptr
               && QApplication::activePopupWidget() == nullptr;
    };
    input.add(12, [&rig, isFree](Random& random) {
        const auto& canvas = *rig.window.findChild<editor::BoardCanvas*>();
        const Area area = playAreaOf(rig.level());
        const auto anyPoint = [&] {
            return canvas.centerOf({random.below(area.width), random.between(-1, 5)});
        };
        if (isFree() && canvas.isVisible()) {
            const QPoint from = anyPoint();
            dragMouse(*canvas.viewport(), from, anyPoint());
        }
    });
    input.add(8, [&rig, isFree](Random& random) {
        const QList<QAction*> actions = rig.window.findChildren<QAction*>();
        QAction* action = actions.at(random.below(static_cast<int>(actions.size())));
        if (isFree() && !action->shortcut().isEmpty()) {
            const QKeyCombination keys = action->shortcut()[0];
            QTest::simulateEvent(rig.window.windowHandle(), true, keys.key(),
                                 keys.keyboardModifiers(), {}, false);
        }
    });
    input.add(2, [&rig, isFree](Random& random) {
        static constexpr std::array names{"makeUnique",  "suggestHarder", "mendText", "watch",
                                          "stepForward", "reload",        "keepMine"};
        auto* button = rig.window.findChild<QAbstractButton*>(QLatin1String(random.pick(names)));
        if (isFree() && button->isVisible()) {
            QTest::mouseClick(button, Qt::LeftButton);
        }
    });
}

/// Another program writes the open file: other levels, or only the start of them.
void addOutsideChanges(RandomInput& input, const Sandbox& files)
{
    input.add(1, [&files](Random& random) {
        if (random.oneIn(3)) {
            const QByteArray levels = random.oneIn(4) ? slack : oneMove + "," + assortedLevels;
            files.writePack("pack.json", random.oneIn(4) ? levels.left(20) : levels);
        }
    });
}

} // namespace

void EditorRandomTest::randomInputKeepsTheDocumentWhole_data()
{
    QTest::addColumn<Seed>("seed");
    for (int session = 0; session * eventsInSession < randomEventCount(3000); ++session) {
        const Seed seed = randomInputSeed() + session;
        QTest::newRow(QByteArray::number(seed).prepend("seed ").constData()) << seed;
    }
}

/// The rig starts no program, and the input cancels every file dialog.
void EditorRandomTest::randomInputKeepsTheDocumentWhole()
{
    QFETCH(Seed, seed);
    const Sandbox files;
    QApplication::clipboard()->clear();
    EditorRig rig(files, assortedLevels);
    QUndoStack& history = rig.document().history();
    const auto bytes = [&] { return writePack(rig.document().pack()); };
    QByteArray first = bytes();
    Invariants invariants(rig);
    RandomInput input(rig.window, rig.clock, seed);
    addWhatAuthorsDo(input, rig);
    addOutsideChanges(input, files);
    const auto noteFreshStart = [&] {
        if (history.count() == 0) { // As after New.
            first = bytes();
        }
    };
    const QObject listener;
    connect(&history, &QUndoStack::indexChanged, &listener, noteFreshStart);
    input.run(eventsInSession, [&] {
        invariants.check();
        noteFreshStart();
    });

    history.setIndex(history.count());
    const QByteArray last = bytes();
    history.setIndex(0);
    QCOMPARE(bytes(), first);
    history.setIndex(history.count());
    QCOMPARE(bytes(), last);
}

const bool editorRandomAdded = addSuite<EditorRandomTest>("editor_random");

} // namespace chainfall::test

#include "editor_random_test.moc"
