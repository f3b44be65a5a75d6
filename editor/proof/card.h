#pragma once

// How the editor's lists draw a level: a picture, with lines of text beside it or under it.

#include "editor/proof/tone.h"

#include <QStyleOption>

namespace chainfall::editor {

struct CardLine {
    QString text;
    std::optional<Tone> tone = {}; ///< Without one, it is a title.
};

/// Tints a card that is selected or under the pointer.
void paintCardGround(QPainter& painter, const QRect& card, const QStyleOption& option);

/// In the middle of the box's height, each line shortened to fit.
void paintCardLines(QPainter& painter, const QRect& box, const QList<CardLine>& lines,
                    const QStyleOption& option, Qt::Alignment align = Qt::AlignLeft);

} // namespace chainfall::editor
