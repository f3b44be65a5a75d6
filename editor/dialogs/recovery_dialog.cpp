#include "editor/dialogs/recovery_dialog.h"

#include "editor/dialogs/messages.h"

#include <QLocale>

namespace chainfall::editor {
namespace {

using Answer = QMessageBox::StandardButton;

struct RecoveryDialog {
    Q_DECLARE_TR_FUNCTIONS(RecoveryDialog)

public:
    static Answer askAbout(QWidget* window, const Draft& draft)
    {
        const QString original = draft.originalPath();
        const QString name = original.isEmpty() ? tr("a pack that was never saved") : original;
        const QString time = QLocale().toString(draft.savedAt(), QLocale::ShortFormat);
        return ask(window, tr("The editor was not closed properly. Recover your work?"),
                   tr("There are unsaved changes to %1, from %2.").arg(name, time),
                   {{QMessageBox::Yes, tr("&Recover")},
                    {QMessageBox::Discard, tr("&Discard")},
                    {QMessageBox::Cancel, tr("Ask &Later")}});
    }
};

} // namespace

std::optional<RecoveredWork> offerDrafts(QWidget* window, const QString& folder)
{
    for (Draft& draft : Draft::abandonedIn(folder)) {
        LoadedPack loaded = loadPack(draft.packPath());
        if (!loaded.pack) {
            continue;
        }
        const Answer answer = RecoveryDialog::askAbout(window, draft);
        if (answer == QMessageBox::Yes) {
            return RecoveredWork{std::move(draft), std::move(*loaded.pack)};
        }
        if (answer == QMessageBox::Discard) {
            draft.discard();
        }
    }
    return std::nullopt;
}

} // namespace chainfall::editor
