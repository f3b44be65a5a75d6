#include "editor/dialogs/messages.h"

#include <QLabel>
#include <QPushButton>
#include <QTextDocument>

namespace chainfall::editor {
namespace {

/// The informative text of a message box cannot be made plain, so all goes in its main text.
void fillBox(QMessageBox& box, const QString& headline, const QString& details)
{
    box.setWindowTitle(QCoreApplication::translate("Messages", "Chainfall Editor"));
    box.setTextFormat(Qt::PlainText);
    box.setText((headline + QLatin1String("\n\n") + details).trimmed());
}

} // namespace

QLabel* plainLabel(const QString& text)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

QString plainToolTip(const QString& text)
{
    return Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

QString plainMenuText(QString text)
{
    return text.replace(u'&', QLatin1String("&&"));
}

void showError(QWidget* parent, const QString& headline, const QString& cause)
{
    QMessageBox box(QMessageBox::Warning, {}, {}, QMessageBox::Ok, parent);
    fillBox(box, headline, cause);
    box.exec();
}

QMessageBox::StandardButton ask(QWidget* parent, const QString& question, const QString& details,
                                const QList<Choice>& choices)
{
    QMessageBox box(QMessageBox::Question, {}, {}, QMessageBox::NoButton, parent);
    fillBox(box, question, details);
    for (const Choice& choice : choices) {
        QPushButton* button = box.addButton(choice.button);
        if (!choice.text.isEmpty()) {
            button->setText(choice.text);
        }
    }
    box.setDefaultButton(choices.first().button);
    box.setEscapeButton(choices.last().button);
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

} // namespace chainfall::editor
