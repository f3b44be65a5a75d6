#pragma once

#include "options/commands.h"
#include "view/speech/board_words.h"

#include <QRect>

class QWidget;

namespace chainfall {

/// A widget that also derives from this is a table to a screen reader, with its top row first.
class CellTable {
public:
    virtual ~CellTable() = default;
    Q_DISABLE_COPY_MOVE(CellTable)

    virtual BoardWords words() const = 0;
    /// The cells that the keys work on, if they work on any.
    virtual std::optional<Area> keyCursor() const = 0;
    virtual bool holdsKeys() const = 0;
    /// Where a cell is in the widget.
    virtual QRect pixelsOf(Cell cell) const = 0;

    /// The first cell of the cursor, while the keys are here.
    std::optional<Cell> focusedCell() const;
    /// What `ReadRow`, `ReadColumn` or `ReadBoard` says.
    QString readOut(Command command) const;

    /// Tells a screen reader which cells have changed, and where the cursor has gone.
    void tellChanges();
    /// The keys have just come here: it tells of the cursor, whether or not that has moved.
    void tellArrival();

protected:
    explicit CellTable(QWidget& widget);

private:
    QWidget& widget_;
    std::optional<Cell> toldFocus_;
};

} // namespace chainfall
