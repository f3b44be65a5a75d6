#include "editor/board/palette_bar.h"

#include "view/art/block_art.h"
#include "view/art/text.h"
#include "view/input/key_places.h"
#include "view/wording.h"

#include <QAbstractButton>
#include <QGridLayout>

namespace chainfall::editor {
namespace {

class Swatch : public QAbstractButton {
public:
    Swatch(Workbench& bench, const Brush& brush, const QString& name, const QKeySequence& key)
        : brush_(brush)
        , key_(key)
    {
        setCheckable(true);
        setFocusPolicy(Qt::NoFocus);
        // A button's own shortcut clicks it only after an animation, and so after the next key.
        auto* byKey = new QAction(this);
        setShortcutsForAnyLayout(*byKey, {key});
        connect(byKey, &QAction::triggered, this, &Swatch::click);
        addAction(byKey);
        setAccessibleName(name);
        setToolTip(QStringLiteral("%1 (%2)").arg(name, key.toString(QKeySequence::NativeText)));
        setFixedSize(brush.kind == Brush::Kind::Block ? 64 : 88, 46);
        const auto follow = [this, &bench] {
            setChecked(bench.brush() == brush_);
            setVisible(brush_.kind == Brush::Kind::Block
                       || bench.level().rules == RuleSet::Cascade);
        };
        connect(this, &Swatch::clicked, &bench, [this, &bench] { bench.setBrush(brush_); });
        connect(&bench, &Workbench::changed, this, follow);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        constexpr int side = 38;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QRect box(width() - side - 4, 4, side, side);
        const Tile sample = brush_.appliedTo({brush_.color});
        painter.drawPixmap(box, tileSprite(sample, qRound(side * devicePixelRatio())));
        if (isChecked()) {
            strokeRounded(painter, QRectF(box).adjusted(-2, -2, 2, 2), 10, QPen(Qt::white, 2));
        }
        drawLine(painter, QRect(0, 0, box.left() - 6, height()),
                 key_.toString(QKeySequence::NativeText),
                 {brush_.kind == Brush::Kind::Pattern ? 11 : 13, QFont::Normal, theme().dimText,
                  Qt::AlignRight | Qt::AlignVCenter});
    }

private:
    Brush brush_;
    QKeySequence key_;
};

} // namespace

PaletteBar::PaletteBar(Workbench& bench, QWidget* parent) : QWidget(parent)
{
    static constexpr std::array colors{Color::Red,    Color::Green,  Color::Blue,
                                       Color::Yellow, Color::Purple, Color::Cyan,
                                       Color::Orange, Color::Stone,  Color::Shock};
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(10, 16, 0, 0);
    layout->setSpacing(1);
    const auto add = [&](int row, int column, const Brush& brush, const QString& name,
                         const QKeySequence& key) {
        auto* swatch = new Swatch(bench, brush, name, key);
        swatch->setObjectName(QStringLiteral("brush%1").arg(key.toString()));
        layout->addWidget(swatch, row, column);
    };
    for (int index = 0; index < std::ssize(colors); ++index) {
        add(index, 0, {.color = colors[index]}, tr("Paint %1").arg(nameOf(colors[index])),
            Qt::Key_1 + index);
    }
    for (int pattern = 1; pattern <= CascadeOptions::highestPattern; ++pattern) {
        add(pattern - 1, 1, {Brush::Kind::Pattern, Color::Blue, pattern},
            tr("Give a tile pattern %1").arg(pattern),
            Qt::CTRL | static_cast<Qt::Key>(Qt::Key_0 + pattern));
    }
    add(CascadeOptions::highestPattern, 1, {Brush::Kind::Shiny, Color::Blue},
        tr("Make a tile shiny"), Qt::Key_0);
    layout->setRowStretch(colors.size(), 1);
    bench.setTool(bench.tool());
}

} // namespace chainfall::editor
