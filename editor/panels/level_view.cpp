#include "editor/panels/level_view.h"

#include "editor/panels/level_delegate.h"

#include <QDropEvent>

namespace chainfall::editor {

LevelView::LevelView(LevelModel& model, QWidget* parent) : QuietList(parent), model_(model)
{
    setObjectName(QStringLiteral("levels"));
    setAccessibleName(tr("Levels"));
    setModel(&model);
    setItemDelegate(new LevelDelegate(model));
    setVerticalScrollMode(QListView::ScrollPerPixel);
    setSelectionMode(QListView::ExtendedSelection);
    setEditTriggers(QListView::NoEditTriggers);
    setDragDropMode(QListView::DragDrop);
    setDefaultDropAction(Qt::MoveAction);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const auto followHeadings = [this] {
        setUniformItemSizes(!model_.hasHeadings());
        scheduleDelayedItemsLayout();
    };
    connect(&model, &LevelModel::headingsChanged, this, followHeadings);
    followHeadings();
}

QRect LevelView::headingRect(const QModelIndex& index) const
{
    if (!index.isValid() || !model_.beginsSection(index)) {
        return {};
    }
    return LevelDelegate::headingIn(visualRect(index), fontMetrics());
}

bool LevelView::isOnArrow(QPoint point) const
{
    return isOnHeading(point) && point.x() < LevelDelegate::arrowWidth;
}

void LevelView::selectSection()
{
    if (currentIndex().isValid()) {
        const auto [first, last] = model_.sectionOf(currentIndex());
        selectionModel()->clearSelection(); // A folded row may have stood for one level only.
        selectionModel()->select({first, last}, QItemSelectionModel::Select);
    }
}

void LevelView::renameSection()
{
    if (currentIndex().isValid()) {
        const QModelIndex first = model_.sectionOf(currentIndex()).first;
        scrollTo(first);
        edit(first);
    }
}

void LevelView::toggleSection()
{
    if (currentIndex().isValid()) {
        model_.setFolded(currentIndex(), !model_.isFolded(currentIndex()));
    }
}

void LevelView::mousePressEvent(QMouseEvent* event)
{
    const QPoint point = event->position().toPoint();
    const QModelIndex index = indexAt(point);
    holdsHeading_ = isOnHeading(point) && event->modifiers() == Qt::NoModifier;
    model_.aimDrag(holdsHeading_);
    if (isOnArrow(point) && event->button() == Qt::LeftButton) {
        return model_.setFolded(index, !model_.isFolded(index));
    }
    if (holdsHeading_) {
        selectionModel()->setCurrentIndex(index, QItemSelectionModel::NoUpdate);
        selectSection();
    }
    QListView::mousePressEvent(event);
}

void LevelView::mouseDoubleClickEvent(QMouseEvent* event)
{
    const QPoint point = event->position().toPoint();
    if (isOnHeading(point) && !isOnArrow(point)) {
        edit(indexAt(point));
    } else {
        mousePressEvent(event);
    }
}

void LevelView::keyPressEvent(QKeyEvent* event)
{
    if (currentIndex().isValid()
        && (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)) {
        model_.setFolded(currentIndex(), event->key() == Qt::Key_Left);
    } else {
        QListView::keyPressEvent(event);
    }
}

void LevelView::dropEvent(QDropEvent* event)
{
    const QModelIndex under = indexAt(event->position().toPoint());
    model_.aimDrop(under.isValid() ? under : model_.index(model_.rowCount({}) - 1));
    QListView::dropEvent(event);
    model_.aimDrop({});
}

/// The press has selected the whole section, and neither it nor the release must undo that.
QItemSelectionModel::SelectionFlags LevelView::selectionCommand(const QModelIndex& index,
                                                                const QEvent* event) const
{
    return holdsHeading_ && event != nullptr && event->isPointerEvent()
               ? QItemSelectionModel::NoUpdate
               : QListView::selectionCommand(index, event);
}

} // namespace chainfall::editor
