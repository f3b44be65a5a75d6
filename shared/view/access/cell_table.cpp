#include "view/access/cell_table.h"

#include "view/access/announce.h"
#include "view/access/drawn_part.h"

#include <QAccessibleWidget>

#include <map>

namespace chainfall {
namespace {

class AccessibleCell : public DrawnPart, public QAccessibleTableCellInterface {
public:
    AccessibleCell(QWidget& widget, Cell cell) : DrawnPart(widget), cell_(cell) { }

    Cell cell() const { return cell_; }

    /// A reader keeps a text until it hears that it has changed.
    void tellChanges()
    {
        for (auto& [kind, told] : told_) {
            if (const QString now = text(kind); std::exchange(told, now) != now) {
                QAccessibleEvent event(this, kind == QAccessible::Name
                                                 ? QAccessible::NameChanged
                                                 : QAccessible::DescriptionChanged);
                tellScreenReader(event);
            }
        }
    }
    void noteTexts()
    {
        for (const QAccessible::Text kind : {QAccessible::Name, QAccessible::Description}) {
            told_[kind] = text(kind);
        }
    }

    bool isValid() const override { return source() != nullptr; }
    QAccessible::Role role() const override { return QAccessible::Cell; }
    QRect rect() const override
    {
        return isValid() ? onScreen(source()->pixelsOf(cell_)) : QRect();
    }

    /// Under a cursor of two cells, the first has the second for its description.
    QString text(QAccessible::Text kind) const override
    {
        if (!area().contains(cell_)) {
            return {};
        }
        if (kind == QAccessible::Name) {
            return source()->words().cell(cell_);
        }
        const bool hasPartner =
            source()->keyCursor().value_or(Area()).width > 1 && area().contains(cell_.right());
        return kind == QAccessible::Description && hasPartner
                   ? source()->words().cell(cell_.right())
                   : QString();
    }

    QAccessible::State state() const override
    {
        QAccessible::State state;
        state.focusable = 1;
        state.focused = isValid() && source()->focusedCell() == cell_ ? 1 : 0;
        state.invisible = area().contains(cell_) && owner().isVisible() ? 0 : 1;
        return state;
    }

    void* interface_cast(QAccessible::InterfaceType type) override
    {
        return type == QAccessible::TableCellInterface
                   ? static_cast<QAccessibleTableCellInterface*>(this)
                   : nullptr;
    }

    bool isSelected() const override { return false; }
    QList<QAccessibleInterface*> columnHeaderCells() const override { return {}; }
    QList<QAccessibleInterface*> rowHeaderCells() const override { return {}; }
    int columnIndex() const override { return cell_.column - area().at.column; }
    int rowIndex() const override { return area().topRight().row - cell_.row; }
    int columnExtent() const override { return 1; }
    int rowExtent() const override { return 1; }
    QAccessibleInterface* table() const override { return parent(); }

private:
    const CellTable* source() const
    {
        return DrawnPart::isValid() ? dynamic_cast<const CellTable*>(&owner()) : nullptr;
    }
    Area area() const { return isValid() ? source()->words().area : Area{{}, 0, 0}; }

    Cell cell_;
    std::map<QAccessible::Text, QString> told_;
};

class AccessibleTable : public QAccessibleWidget, public QAccessibleTableInterface {
public:
    explicit AccessibleTable(QWidget* widget) : QAccessibleWidget(widget, QAccessible::Table) { }

    void tellChanges() const
    {
        for (int index = 0; index < cells_.size(); ++index) {
            static_cast<AccessibleCell*>(cells_.at(index))->tellChanges();
        }
    }

    /// Cells are made when they are first asked for, and each keeps to its place on the board.
    QAccessibleInterface* interfaceOf(Cell cell) const
    {
        const auto [found, isNew] = indexes_.try_emplace({cell.column, cell.row}, cells_.size());
        if (isNew) {
            auto* made = new AccessibleCell(*widget(), cell);
            made->noteTexts();
            cells_.add(made);
        }
        return cells_.at(found->second);
    }

    void* interface_cast(QAccessible::InterfaceType type) override
    {
        return type == QAccessible::TableInterface ? static_cast<QAccessibleTableInterface*>(this)
                                                   : QAccessibleWidget::interface_cast(type);
    }
    int childCount() const override { return area().size(); }
    QAccessibleInterface* child(int index) const override
    {
        const int width = std::max(1, columnCount());
        return cellAt(index / width, index % width);
    }
    int indexOfChild(const QAccessibleInterface* child) const override
    {
        const auto* cell = dynamic_cast<const AccessibleCell*>(child);
        return cell && area().contains(cell->cell())
                   ? cell->rowIndex() * columnCount() + cell->columnIndex()
                   : -1;
    }
    QAccessibleInterface* focusChild() const override
    {
        const std::optional<Cell> cell = source() ? source()->focusedCell() : std::nullopt;
        return cell ? interfaceOf(*cell) : nullptr;
    }

    int columnCount() const override { return area().width; }
    int rowCount() const override { return area().height; }
    QAccessibleInterface* cellAt(int row, int column) const override
    {
        const Area all = area();
        const Cell cell{all.at.column + column, all.topRight().row - row};
        return all.contains(cell) ? interfaceOf(cell) : nullptr;
    }

    // Each cell's name has its place in it, so there are no headers; and nothing is selected.
    QAccessibleInterface* caption() const override { return nullptr; }
    QAccessibleInterface* summary() const override { return nullptr; }
    QString columnDescription(int /*column*/) const override { return {}; }
    QString rowDescription(int /*row*/) const override { return {}; }
    int selectedCellCount() const override { return 0; }
    int selectedColumnCount() const override { return 0; }
    int selectedRowCount() const override { return 0; }
    QList<QAccessibleInterface*> selectedCells() const override { return {}; }
    QList<int> selectedColumns() const override { return {}; }
    QList<int> selectedRows() const override { return {}; }
    bool isColumnSelected(int /*column*/) const override { return false; }
    bool isRowSelected(int /*row*/) const override { return false; }
    bool selectRow(int /*row*/) override { return false; }
    bool selectColumn(int /*column*/) override { return false; }
    bool unselectRow(int /*row*/) override { return false; }
    bool unselectColumn(int /*column*/) override { return false; }
    void modelChange(QAccessibleTableModelChangeEvent* /*event*/) override { }

private:
    /// Null while the widget is being destroyed.
    const CellTable* source() const { return dynamic_cast<const CellTable*>(object()); }
    Area area() const { return source() ? source()->words().area : Area{{}, 0, 0}; }

    mutable DrawnParts cells_;
    mutable std::map<std::pair<int, int>, int> indexes_;
};

QAccessibleInterface* makeAccessibleTable(const QString& /*className*/, QObject* object)
{
    return dynamic_cast<CellTable*>(object) ? new AccessibleTable(qobject_cast<QWidget*>(object))
                                            : nullptr;
}

} // namespace

CellTable::CellTable(QWidget& widget) : widget_(widget)
{
    QAccessible::installFactory(makeAccessibleTable);
}

std::optional<Cell> CellTable::focusedCell() const
{
    const std::optional<Area> cursor = holdsKeys() ? keyCursor() : std::nullopt;
    return cursor ? std::optional(cursor->at) : std::nullopt;
}

QString CellTable::readOut(Command command) const
{
    const std::optional<Area> cursor = keyCursor();
    if (!cursor || command == Command::ReadBoard) {
        return words().whole();
    }
    if (command == Command::ReadRow) {
        return words().row(cursor->at.row);
    }
    QStringList columns;
    for (const Cell cell : *cursor) {
        columns << words().column(cell.column);
    }
    return sentences(columns);
}

void CellTable::tellChanges()
{
    if (!isScreenReaderOn()) {
        return;
    }
    const auto* table =
        dynamic_cast<AccessibleTable*>(QAccessible::queryAccessibleInterface(&widget_));
    if (!table) {
        return;
    }
    table->tellChanges();
    const std::optional<Cell> focus = focusedCell();
    if (std::exchange(toldFocus_, focus) != focus && focus) {
        QAccessibleEvent event(table->interfaceOf(*focus), QAccessible::Focus);
        tellScreenReader(event);
    }
}

/// Qt tells of the widget's own focus first.
void CellTable::tellArrival()
{
    if (isScreenReaderOn()) {
        const auto tell = [this] {
            toldFocus_.reset();
            tellChanges();
        };
        QMetaObject::invokeMethod(&widget_, tell, Qt::QueuedConnection);
    }
}

} // namespace chainfall
