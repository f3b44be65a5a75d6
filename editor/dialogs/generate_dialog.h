#pragma once

#include "editor/document/document.h"
#include "solver/generator.h"
#include "view/worker.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QProgressBar;
class QPushButton;
class QSpinBox;

namespace chainfall::editor {

/// Fills the current level, or a new section, with generated puzzles.
class GenerateDialog : public QDialog {
    Q_OBJECT

public:
    GenerateDialog(Document& document, QWidget* parent);

    /// While puzzles are being made, it stops that and leaves the dialog open.
    void reject() override;

private:
    QWidget* buildFields();
    bool fillsSection() const;
    solver::Recipe recipe() const;
    void start();
    void finish(const solver::Generated& generated);
    void setRunning(bool running);

    Document& document_;
    QComboBox* target_ = nullptr;
    QLineEdit* section_ = nullptr;
    QComboBox* rules_ = nullptr;
    QSpinBox* count_ = nullptr;
    QSpinBox* moves_ = nullptr;
    QSpinBox* blocks_ = nullptr;
    QSpinBox* colors_ = nullptr;
    QSpinBox* stones_ = nullptr;
    QSpinBox* chain_ = nullptr;
    QSpinBox* seed_ = nullptr;
    QCheckBox* garbage_ = nullptr;
    QWidget* fields_ = nullptr;
    QProgressBar* progress_;
    QLabel* status_;
    QPushButton* start_ = nullptr;
    Worker worker_;
};

} // namespace chainfall::editor
