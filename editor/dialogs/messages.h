#pragma once

// Qt guesses whether a text is markup. Text from a file never is, so it is shown through these.

#include <QMessageBox>

class QLabel;

namespace chainfall::editor {

/// A label that wraps, and never reads its text as markup.
QLabel* plainLabel(const QString& text = {});

/// A tooltip that shows the text as it is.
QString plainToolTip(const QString& text);

/// A menu item's text in which "&" is just that.
QString plainMenuText(QString text);

void showError(QWidget* parent, const QString& headline, const QString& cause);

struct Choice {
    QMessageBox::StandardButton button;
    QString text = {}; ///< In place of the button's usual one.
};

/// The first choice is the default. Closing the box picks the last.
QMessageBox::StandardButton ask(QWidget* parent, const QString& question, const QString& details,
                                const QList<Choice>& choices);

} // namespace chainfall::editor
