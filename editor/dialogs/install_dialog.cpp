#include "editor/dialogs/install_dialog.h"

#include "editor/dialogs/messages.h"
#include "editor/proof/pack_review.h"

#include <QDialogButtonBox>
#include <QEventLoop>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QTimer>
#include <QVBoxLayout>

namespace chainfall::editor {
namespace {

struct InstallDialog {
    Q_DECLARE_TR_FUNCTIONS(InstallDialog)
};

bool isAllJudged(const Document& document, const Prover& prover)
{
    return judgedCount(document, prover) == document.size();
}

/// Most packs are done before a dialog would be worth showing.
void waitBriefly(const Document& document, const Prover& prover)
{
    QEventLoop loop;
    QTimer::singleShot(std::chrono::milliseconds(500), &loop, &QEventLoop::quit);
    QObject::connect(&prover, &Prover::learned, &loop, [&] {
        if (isAllJudged(document, prover)) {
            loop.quit();
        }
    });
    loop.exec(QEventLoop::ExcludeUserInputEvents);
}

/// Returns false if the author cancels.
bool waitWithProgress(QWidget* window, const Document& document, const Prover& prover)
{
    QDialog dialog(window);
    dialog.setWindowTitle(InstallDialog::tr("Install in Game"));
    dialog.setMinimumWidth(380);
    auto* progress = new QProgressBar;
    progress->setRange(0, document.size());
    progress->setValue(judgedCount(document, prover));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(InstallDialog::tr("&Skip the Rest"), QDialogButtonBox::AcceptRole)
        ->setObjectName(QStringLiteral("skip"));
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(plainLabel(InstallDialog::tr("Checking that the levels can be won…")));
    layout->addWidget(progress);
    layout->addWidget(buttons);

    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(&prover, &Prover::learned, &dialog, [&] {
        progress->setValue(judgedCount(document, prover));
        if (progress->value() == progress->maximum()) {
            dialog.accept();
        }
    });
    return dialog.exec() == QDialog::Accepted;
}

} // namespace

bool confirmLevelsToInstall(QWidget* window, const Document& document, const Prover& prover)
{
    if (!isAllJudged(document, prover)) {
        waitBriefly(document, prover);
    }
    if (!isAllJudged(document, prover) && !waitWithProgress(window, document, prover)) {
        return false;
    }
    const QStringList faults = faultsForPlayers(document, prover);
    return faults.isEmpty()
           || ask(window,
                  InstallDialog::tr(
                      "Players may be unable to win some levels. Install the pack anyway?"),
                  summaryOf(faults),
                  {{QMessageBox::Yes, InstallDialog::tr("&Install")}, {QMessageBox::Cancel}})
                  == QMessageBox::Yes;
}

} // namespace chainfall::editor
