#pragma once

#include "editor/storage/pack_store.h"
#include "formats/files.h"
#include "tests/support/scratch_folder.h"

#include <gmock/gmock.h>

namespace chainfall::test {

using namespace Qt::StringLiterals;

/// An event loop, but no widgets.
class WithEvents : public testing::Test {
protected:
    /// Handles events until the condition holds. The deadline only ends a broken test.
    static bool eventsBring(const std::function<bool()>& condition)
    {
        QTimer deadline;
        deadline.setSingleShot(true);
        deadline.start(std::chrono::seconds(60));
        // On Windows, handling a posted event does not end the wait for more.
        QTimer heartbeat;
        heartbeat.start(std::chrono::milliseconds(10));
        while (!condition() && deadline.isActive()) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        return condition();
    }

private:
    int argc_ = 0;
    QCoreApplication application_{argc_, nullptr};
};

/// A pack with the id "test", and a level for each letter of `ids`.
inline QByteArray packText(std::string_view ids)
{
    Pack pack{{.id = "test"}, {}};
    for (const char id : ids) {
        pack.entries.emplace_back().level.id = id;
    }
    return writePack(pack);
}

/// One run of the editor, without its window. Its end is a kill.
struct EditorRun {
    explicit EditorRun(const ScratchFolder& folder)
        : store(document, clock, folder.pathOf("recovery"))
    {
        QObject::connect(&store, &editor::PackStore::conflictChanged,
                         [this](const QString& message) { notice = message.toStdString(); });
    }

    void retitle(const std::string& title)
    {
        document.editLevel({}, [&](Level& level) { level.title = title; });
    }

    editor::Document document;
    Clock clock{Clock::Drive::Manual};
    editor::PackStore store;
    std::string notice;
};

} // namespace chainfall::test
