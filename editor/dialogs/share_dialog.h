#pragma once

#include "cards/card.h"

#include <QDialog>
#include <QDir>

class QCheckBox;
class QLabel;
class QPlainTextEdit;

namespace chainfall::editor {

/// Shows a level's card and code, to copy or to save.
class ShareDialog : public QDialog {
    Q_OBJECT

public:
    /// Returns the cause of a failure.
    using Save = std::function<std::optional<QString>(const QString& path, const QByteArray& png)>;

    /// The card must have a code. A picture is suggested a place in `folder`.
    ShareDialog(Card whole, const QDir& folder, QWidget* parent, Save save = saveOverPack);

private:
    QCheckBox* addOption(const char* name, const QString& text, bool isOn, bool applies);
    Card chosenCard() const;
    void showCard();
    void savePicture();

    Card whole_;
    QDir folder_;
    Save save_;
    QLabel* picture_;
    QPlainTextEdit* code_;
    QLabel* note_;
    QCheckBox* texts_;
    QCheckBox* solution_;
};

} // namespace chainfall::editor
