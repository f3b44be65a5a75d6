#pragma once

#include "editor/document/workbench.h"

#include <QStatusBar>

class QLabel;

namespace chainfall::editor {

/// Says how to use the present tool and, for some seconds, what has just been done or refused.
class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    StatusLine(Workbench& bench, QWidget* parent);

    void say(const QString& message);
    void setPlaying(bool playing);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QString help() const;
    void showHelp();

    const Workbench& bench_;
    QLabel* help_;
    bool playing_ = false;
};

} // namespace chainfall::editor
