#include "editor/board/palette_bar.h"

#include "view/access/announce.h"
#include "view/art/block_art.h"
#include "view/art/text.h"
#include "view/input/key_places.h"
#include "view/wording.h"

#include <QAbstractButton>
#include <QBoxLayout>

namespace chainfall::editor {
namespace {

struct BrushSpec {
    Brush brush;
    QString name;
    QString objectName = {}; ///< If empty, it is named after its key.
};

/// Brushes that share a key, which takes up each in turn.
struct BrushGroup {
    QKeySequence key;
    std::vector<BrushSpec> brushes;
};

using BrushLine = std::vector<BrushGroup>;

BrushSpec blockBrush(Color color, const char* objectName = "")
{
    return {{.color = color}, PaletteBar::tr("Paint %1").arg(nameOf(color)), objectName};
}

BrushLine colorBrushes()
{
    BrushLine line;
    for (const Color color : {Color::Red, Color::Green, Color::Blue, Color::Yellow, Color::Purple,
                              Color::Cyan, Color::Orange, Color::Stone, Color::Shock}) {
        line.push_back({Qt::Key_1 + static_cast<int>(line.size()), {blockBrush(color)}});
    }
    return line;
}

BrushLine pieceBrushes()
{
    const auto jelly = [](int layers, const char* objectName) {
        return BrushSpec{{.kind = Brush::Kind::Jelly, .jelly = layers},
                         PaletteBar::tr("Spread %n layer(s) of jelly", nullptr, layers),
                         objectName};
    };
    return {
        {Qt::Key_Q, {blockBrush(Color::Random, "brushRandom")}},
        {Qt::Key_O, {blockBrush(Color::Hole, "brushHole")}},
        {Qt::Key_R,
         {blockBrush(Color::Crate1, "brushCrate1"), blockBrush(Color::Crate2, "brushCrate2"),
          blockBrush(Color::Crate3, "brushCrate3")}},
        {Qt::Key_V, {blockBrush(Color::Ivy, "brushIvy")}},
        {Qt::Key_A, {blockBrush(Color::Acorn, "brushAcorn")}},
        {Qt::Key_J, {jelly(1, "brushJelly1"), jelly(2, "brushJelly2")}},
        {Qt::Key_U,
         {{{Brush::Kind::Lock, Color::Blue}, PaletteBar::tr("Lock a tile"), "brushLock"}}},
    };
}

BrushLine extraBrushes()
{
    const auto power = [](Power kind) {
        return Brush{.kind = Brush::Kind::Power, .color = Color::Blue, .power = kind};
    };
    BrushLine line{
        {Qt::Key_P,
         {{power(Power::Row), PaletteBar::tr("Make a tile clear its row"), "brushRow"},
          {power(Power::Column), PaletteBar::tr("Make a tile clear its column"), "brushColumn"},
          {power(Power::Bomb), PaletteBar::tr("Make a tile a bomb"), "brushBomb"},
          blockBrush(Color::Prism, "brushPrism")}},
        {Qt::Key_0, {{{Brush::Kind::Shiny, Color::Blue}, PaletteBar::tr("Make a tile shiny")}}},
    };
    for (int pattern = 1; pattern <= CascadeOptions::highestPattern; ++pattern) {
        line.push_back({Qt::CTRL | static_cast<Qt::Key>(Qt::Key_0 + pattern),
                        {{{Brush::Kind::Pattern, Color::Blue, pattern},
                          PaletteBar::tr("Give a tile pattern %1").arg(pattern)}}});
    }
    return line;
}

class Swatch : public QAbstractButton {
public:
    Swatch(Workbench& bench, const BrushSpec& spec, const QKeySequence& key, Qt::Orientation line)
        : brush_(spec.brush)
        , isInColumn_(line == Qt::Vertical)
        , key_(key.toString(QKeySequence::NativeText))
    {
        setObjectName(spec.objectName.isEmpty() ? QLatin1String("brush") + key.toString()
                                                : spec.objectName);
        setCheckable(true);
        setFocusPolicy(Qt::NoFocus);
        setAccessibleName(spec.name);
        setToolTip(QStringLiteral("%1 (%2)").arg(spec.name, key_));
        setFixedSize(isInColumn_ ? QSize(side + 22, side + 6) : QSize(side + 6, side + 19));
        connect(this, &Swatch::clicked, &bench, [this, &bench] { bench.setBrush(brush_); });
        connect(&bench, &Workbench::changed, this,
                [this, &bench] { setChecked(bench.brush() == brush_); });
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QRect box(width() - side - 3, 3, side, side);
        const int pixels = qRound(side * devicePixelRatio());
        painter.drawPixmap(box, brush_.kind == Brush::Kind::Jelly
                                    ? jellySprite(brush_.jelly, pixels)
                                    : tileSprite(brush_.appliedTo({brush_.color}), pixels));
        if (isChecked()) {
            strokeRounded(painter, QRectF(box).adjusted(-2, -2, 2, 2), 9, QPen(Qt::white, 2));
        }
        if (isInColumn_) {
            drawLine(painter, QRect(0, 0, box.left() - 5, height()), key_,
                     {13, QFont::Normal, theme().dimText, Qt::AlignRight | Qt::AlignVCenter});
        } else {
            drawLine(painter, rect().adjusted(0, box.bottom() + 3, 0, 0), key_,
                     {11, QFont::Normal, theme().dimText, Qt::AlignCenter});
        }
    }

private:
    static constexpr int side = 36;

    Brush brush_;
    bool isInColumn_;
    QString key_;
};

void addGroup(QBoxLayout& layout, Workbench& bench, const BrushGroup& group, Qt::Orientation line)
{
    Swatch* swatch = nullptr;
    for (const BrushSpec& spec : group.brushes) {
        swatch = new Swatch(bench, spec, group.key, line);
        layout.addWidget(swatch);
    }
    // A button's own shortcut clicks it only after an animation, and so after the next key.
    auto* byKey = new QAction(swatch);
    setShortcutsForAnyLayout(*byKey, {group.key});
    QObject::connect(byKey, &QAction::triggered, &bench, [&bench, swatch, brushes = group.brushes] {
        const auto held = std::ranges::find(brushes, bench.brush(), &BrushSpec::brush);
        bench.setBrush((brushes.end() - held > 1 ? held[1] : brushes.front()).brush);
        announce(*swatch, brushName(bench.brush())); // Even if it was held already.
    });
    swatch->addAction(byKey);
}

} // namespace

QString brushName(const Brush& brush)
{
    for (const BrushLine& line : {colorBrushes(), pieceBrushes(), extraBrushes()}) {
        for (const BrushGroup& group : line) {
            const auto found = std::ranges::find(group.brushes, brush, &BrushSpec::brush);
            if (found != group.brushes.end()) {
                return found->name;
            }
        }
    }
    return blockBrush(brush.color).name;
}

PaletteBar::PaletteBar(Workbench& bench, QWidget* parent) : QWidget(parent)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 12, 0, 0);
    column->setSpacing(2);
    for (const BrushGroup& group : colorBrushes()) {
        addGroup(*column, bench, group, Qt::Vertical);
    }
    column->addStretch();
    bench.setTool(bench.tool());
}

PieceBar::PieceBar(Workbench& bench, QWidget* parent) : QWidget(parent)
{
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(0, 2, 0, 4);
    rows->setSpacing(0);
    for (const BrushLine& line : {pieceBrushes(), extraBrushes()}) {
        auto* row = new QHBoxLayout;
        rows->addLayout(row);
        row->addStretch();
        for (const BrushGroup& group : line) {
            addGroup(*row, bench, group, Qt::Horizontal);
        }
        row->addStretch();
    }
    connect(&bench, &Workbench::changed, this,
            [this, &bench] { setVisible(bench.level().rules == RuleSet::Cascade); });
    bench.setTool(bench.tool());
}

} // namespace chainfall::editor
