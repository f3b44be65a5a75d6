#pragma once

#include <QAbstractButton>
#include <QAction>

namespace chainfall {

/// A button in the game's look. It shows an action's text and key, and takes its object name.
class Button : public QAbstractButton {
    Q_OBJECT

public:
    enum class Look { Plain, Primary };

    Button(QAction* action, QWidget* parent, Look look = Look::Plain);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void followAction();
    QString keyText() const;

    QAction* action_;
    Look look_;
};

/// An action whose keys work while the focus is within `owner`. The first key is the one shown.
QAction* makeAction(QWidget* owner, const char* name, const QString& text,
                    const QList<QKeySequence>& keys = {});

} // namespace chainfall
