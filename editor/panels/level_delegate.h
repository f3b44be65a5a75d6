#pragma once

#include "editor/panels/level_model.h"

#include <QStyledItemDelegate>

namespace chainfall::editor {

/// Draws a row of the level list: a heading if it begins a section, and the level unless that is
/// folded. Its editor is for the heading.
class LevelDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    static constexpr int arrowWidth = 22;
    static QRect headingIn(const QRect& row, const QFontMetrics& metrics);

    explicit LevelDelegate(LevelModel& model) : QStyledItemDelegate(&model), model_(model) { }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override;

private:
    void paintHeading(QPainter& painter, const QStyleOptionViewItem& option,
                      const QModelIndex& index) const;
    void paintLevel(QPainter& painter, const QRect& card, const QStyleOptionViewItem& option,
                    const QModelIndex& index) const;

    LevelModel& model_;
};

} // namespace chainfall::editor
