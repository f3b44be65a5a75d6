#include "editor/board/timeline.h"

#include "model/validate.h"
#include "view/art/block_art.h"
#include "view/art/text.h"
#include "view/wording.h"

#include <QMouseEvent>
#include <QScopedValueRollback>

namespace chainfall::editor {
namespace {

constexpr qreal timelineMargin = 26;
constexpr qreal timelineAxis = 46;
constexpr int tenthOfSecond = ticksPerSecond / 10;

} // namespace

Timeline::Timeline(Document& document, QWidget* parent) : QWidget(parent), document_(document)
{
    setObjectName(QStringLiteral("timeline"));
    setAccessibleName(tr("Attacks"));
    setToolTip(
        tr("Drag an attack to its time. Double-click to add one; right-click to remove one."));
    setFocusPolicy(Qt::StrongFocus);
    setFixedHeight(68);
    connect(&document, &Document::currentChanged, this, [this] { chosen_ = 0; });
    connect(&document, &Document::shownLevelChanged, this, [this] { choose(chosen_); });
}

std::optional<int> Timeline::chosen() const
{
    return attacks().empty()
               ? std::nullopt
               : std::optional(std::clamp(chosen_, 0, static_cast<int>(attacks().size()) - 1));
}

/// A drag holds one attack of the level as the drag left it, so any other choice or edit ends it.
void Timeline::choose(int index)
{
    if (!isFollowingPointer_) {
        drag_.reset();
    }
    chosen_ = index;
    update();
    emit chosenChanged();
}

void Timeline::editChosen(const QString& name, const std::function<void(Attack&)>& edit,
                          Gesture gesture)
{
    if (const auto index = chosen()) {
        Attack attack = attacks()[*index];
        edit(attack);
        attack.tick = std::clamp(attack.tick, ranges::tick.low, ranges::tick.high);
        place(name, index, attack, gesture);
    }
}

void Timeline::addAttack(int tick)
{
    place(tr("Add attack"), std::nullopt,
          {.tick = std::clamp(tick, ranges::tick.low, ranges::tick.high), .width = 3},
          Gesture::None);
}

void Timeline::addAttack()
{
    constexpr int pause = 5 * ticksPerSecond;
    addAttack(attacks().empty() ? pause
                                : std::ranges::max(attacks(), {}, &Attack::tick).tick + pause);
}

void Timeline::place(const QString& name, std::optional<int> replaced, const Attack& attack,
                     Gesture gesture)
{
    const auto edit = [&](Level& level) {
        std::vector<Attack>& all = level.attacks;
        if (replaced && all[*replaced].tick == attack.tick) {
            all[*replaced] = attack;
            return;
        }
        if (replaced) {
            all.erase(all.begin() + *replaced);
        }
        const auto later = std::ranges::find_if(
            all, [&](const Attack& other) { return other.tick > attack.tick; });
        chosen_ = static_cast<int>(later - all.begin());
        all.insert(later, attack);
    };
    document_.editLevel(name, edit, gesture);
}

void Timeline::removeChosen()
{
    if (const auto index = chosen()) {
        document_.editLevel(tr("Remove attack"), [&](Level& level) {
            level.attacks.erase(level.attacks.begin() + *index);
        });
    }
}

/// In ticks: the level's length, or else its last attack and some room after it.
int Timeline::span() const
{
    if (drag_) {
        return drag_->span;
    }
    const Level& level = document_.level();
    const int last = attacks().empty() ? 0 : std::ranges::max(attacks(), {}, &Attack::tick).tick;
    const int seconds =
        std::max({30, level.limits.seconds.value_or(0), level.goal.survive.value_or(0)});
    return std::max(seconds * ticksPerSecond, last + last / 4);
}

qreal Timeline::xOf(int tick) const
{
    return timelineMargin + (width() - 2 * timelineMargin) * tick / span();
}

int Timeline::tickAt(qreal x) const
{
    return qRound((x - timelineMargin) / (width() - 2 * timelineMargin) * span() / tenthOfSecond)
           * tenthOfSecond;
}

QRectF Timeline::boxOf(const Attack& attack) const
{
    const QSizeF size(8 + 5 * attack.width, std::min(10 + 4 * attack.height, 34));
    return {QPointF(xOf(attack.tick) - size.width() / 2, timelineAxis - 7 - size.height()), size};
}

std::optional<int> Timeline::attackAt(QPointF point) const
{
    for (int index = static_cast<int>(attacks().size()) - 1; index >= 0; --index) {
        if (boxOf(attacks()[index]).adjusted(-2, -6, 2, 10).contains(point)) {
            return index;
        }
    }
    return std::nullopt;
}

void Timeline::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), theme().well);
    paintScale(painter);
    for (int index = 0; index < std::ssize(attacks()); ++index) {
        const Attack& attack = attacks()[index];
        const QRectF box = boxOf(attack);
        const QColor line = index == chosen() ? theme().gold : theme().dimText;
        painter.fillRect(QRectF(box.center().x() - 1, box.bottom(), 2, 7), line);
        fillRounded(painter, box, 3,
                    attack.kind == SlabKind::Metal ? theme().metalSlab.light
                                                   : theme().plainSlab.light);
        strokeRounded(painter, box, 3, QPen(line, index == chosen() && hasFocus() ? 2.5 : 1));
    }
    if (attacks().empty()) {
        drawLine(painter, QRectF(0, 0, width(), timelineAxis),
                 tr("Double-click to add a garbage attack"),
                 {13, QFont::Normal, theme().dimText, Qt::AlignCenter});
    }
}

void Timeline::paintScale(QPainter& painter) const
{
    constexpr int mostMarks = 8;
    int step = 5 * ticksPerSecond;
    while (span() / step > mostMarks) {
        step *= step == 10 * ticksPerSecond ? 3 : 2;
    }
    painter.fillRect(QRectF(timelineMargin, timelineAxis, width() - 2 * timelineMargin, 1),
                     theme().frame);
    for (int tick = 0; tick <= span(); tick += step) {
        painter.fillRect(QRectF(xOf(tick), timelineAxis, 1, 4), theme().frame);
        drawLine(painter, {xOf(tick) - 26, timelineAxis + 4, 52, 16}, clockText(tick),
                 {11, QFont::Normal, theme().dimText, Qt::AlignCenter});
    }
}

void Timeline::mousePressEvent(QMouseEvent* event)
{
    drag_.reset();
    const std::optional<int> index = attackAt(event->position());
    if (!index) {
        return;
    }
    choose(*index);
    if (event->button() == Qt::RightButton) {
        removeChosen();
    } else {
        drag_ = Drag{newGesture(), xOf(attacks()[*index].tick) - event->position().x(), span()};
    }
}

void Timeline::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton && !attackAt(event->position())) {
        addAttack(tickAt(event->position().x()));
    }
}

void Timeline::mouseMoveEvent(QMouseEvent* event)
{
    if (drag_) {
        const QScopedValueRollback following(isFollowingPointer_, true);
        const int tick = tickAt(event->position().x() + drag_->offset);
        editChosen(
            tr("Move attack"), [tick](Attack& attack) { attack.tick = tick; }, drag_->gesture);
    }
}

void Timeline::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    drag_.reset();
    update();
}

void Timeline::keyPressEvent(QKeyEvent* event)
{
    const int step =
        event->modifiers().testFlag(Qt::ShiftModifier) ? tenthOfSecond : ticksPerSecond;
    const auto moveBy = [this](int ticks) {
        editChosen(tr("Move attack"), [ticks](Attack& attack) { attack.tick += ticks; });
    };
    switch (event->key()) {
    case Qt::Key_Left:
        return moveBy(-step);
    case Qt::Key_Right:
        return moveBy(step);
    case Qt::Key_Up:
        return choose(chosen().value_or(0) - 1);
    case Qt::Key_Down:
        return choose(chosen().value_or(0) + 1);
    case Qt::Key_Insert:
    case Qt::Key_Space:
        return addAttack();
    case Qt::Key_Delete:
    case Qt::Key_Backspace:
        return removeChosen();
    default:
        QWidget::keyPressEvent(event);
    }
}

} // namespace chainfall::editor
