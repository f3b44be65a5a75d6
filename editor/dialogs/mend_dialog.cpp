#include "editor/dialogs/mend_dialog.h"

#include "editor/dialogs/messages.h"

#include <QDialogButtonBox>
#include <QFontDatabase>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace chainfall::editor {

MendDialog::MendDialog(Document& document, QWidget* parent) : QDialog(parent)
{
    setWindowTitle(tr("Mend Level"));
    resize(560, 520);
    auto* text = new QPlainTextEdit;
    text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    text->setTabChangesFocus(true);
    text->setAccessibleName(tr("The level's text"));
    QLabel* errors = plainLabel();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(text, 1);
    layout->addWidget(errors);
    layout->addWidget(buttons);

    const auto typedEntry = [text] { return readEntry(text->toPlainText().toUtf8()); };
    connect(text, &QPlainTextEdit::textChanged, this, [=] {
        const PackEntry entry = typedEntry();
        QStringList messages;
        for (const Diagnostic& diagnostic : entry.diagnostics) {
            messages << diagnostic.text();
        }
        errors->setText(messages.isEmpty() ? tr("The text has no errors.") : summaryOf(messages));
        buttons->button(QDialogButtonBox::Ok)->setEnabled(!entry.isBroken());
    });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this, &document, typedEntry] {
        document.replaceEntry(tr("Mend level"), typedEntry());
        accept();
    });
    text->setPlainText(QString::fromStdString(document.entry()->brokenText));
}

} // namespace chainfall::editor
