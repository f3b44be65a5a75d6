#include "editor/board/timeline.h"

#include "editor/document/level_mime.h"
#include "options/key_layout.h"
#include "view/access/roles.h"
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
    giveRole(*this, QAccessible::ComboBox);
    setObjectName(QStringLiteral("timeline"));
    setAccessibleName(tr("Attacks"));
    setToolTip(
        tr("Drag an attack to its time. Double-click to add one; right-click to remove one.\n"
           "Drag across several, or Ctrl-click, to move, copy or repeat them together."));
    setFocusPolicy(Qt::StrongFocus);
    setFixedHeight(68);
    connect(&document, &Document::currentChanged, this, [this] { selected_.clear(); });
    connect(&document, &Document::shownLevelChanged, this, [this] { select(selected_); });
}

std::optional<int> Timeline::chosen() const
{
    return selected_.empty() ? std::nullopt : std::optional(selected_.back());
}

/// A drag holds attacks of the level as the drag left it, so any other choice or edit ends it.
void Timeline::select(AttackPositions positions)
{
    if (!isFollowingPointer_) {
        drag_.reset();
    }
    const auto count = static_cast<int>(attacks().size());
    const int fallback = std::min(positions.empty() ? 0 : positions.back(), count - 1);
    std::erase_if(positions, [count](int position) { return position >= count; });
    selected_ = positions.empty() && count > 0 ? AttackPositions{fallback} : std::move(positions);
    update();
    setSpokenValue(*this, chosenText());
    emit chosenChanged();
}

QString Timeline::chosenText() const
{
    if (!chosen()) {
        return tr("No attack");
    }
    const Attack& attack = attacks()[*chosen()];
    return tr("Attack %1 of %2: %3 wide, %4 high, at %5 s")
        .arg(*chosen() + 1)
        .arg(attacks().size())
        .arg(attack.width)
        .arg(attack.height)
        .arg(QLocale().toString(static_cast<qreal>(attack.tick) / ticksPerSecond, 'f', 1));
}

void Timeline::choose(int index, bool adds)
{
    if (index >= 0 && index < std::ssize(attacks())) {
        AttackPositions positions = adds ? selected_ : AttackPositions();
        std::erase(positions, index);
        positions.push_back(index);
        select(positions);
    }
}

void Timeline::selectBetween(qreal left, qreal right)
{
    AttackPositions positions;
    for (int index = 0; index < std::ssize(attacks()); ++index) {
        if (const QRectF box = boxOf(attacks()[index]);
            box.right() >= left && box.left() <= right) {
            positions.push_back(index);
        }
    }
    select(positions.empty() ? selected_ : positions);
}

void Timeline::apply(const QString& name, const std::function<AttackPositions(Level&)>& change,
                     Gesture gesture)
{
    AttackPositions touched;
    if (document_.editLevel(
            name, [&](Level& level) { touched = change(level); }, gesture)) {
        select(touched.empty() ? selected_ : touched);
    }
}

void Timeline::editChosen(const QString& name, const std::function<void(Attack&)>& edit,
                          Gesture gesture)
{
    apply(
        name, [&](Level& level) { return editAttacks(level, selected_, edit); }, gesture);
}

void Timeline::moveChosenTo(int tick, Gesture gesture)
{
    if (const auto index = chosen()) {
        const int delay = tick - attacks()[*index].tick;
        apply(
            tr("Move attack"), [&](Level& level) { return delayAttacks(level, selected_, delay); },
            gesture);
    }
}

void Timeline::repeatChosen()
{
    apply(tr("Repeat attacks"), [this](Level& level) { return repeatAttacks(level, selected_); });
}

void Timeline::removeChosen()
{
    const AttackPositions gone = selected_;
    selected_.resize(std::min<std::size_t>(selected_.size(), 1));
    document_.editLevel(tr("Remove attack"), [&](Level& level) { removeAttacks(level, gone); });
}

void Timeline::addAttack(int tick)
{
    apply(tr("Add attack"),
          [tick](Level& level) { return addAttacks(level, {{.width = 3}}, tick); });
}

void Timeline::addAttack()
{
    addAttack(tickAfterAttacks(document_.level()));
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
    const QSizeF size(22 + 3 * attack.width, std::min(13 + 3 * attack.height, 34));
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
    for (const Attack& attack : attacks()) {
        paintAttack(painter, attack, false);
    }
    for (const int index : selected_) {
        paintAttack(painter, attacks()[index], true);
    }
    if (band_) {
        painter.fillRect(QRectF(band_->x1(), 0, band_->dx(), timelineAxis).normalized(),
                         faded(theme().accent, 0.3));
    }
    if (attacks().empty()) {
        drawLine(painter, QRectF(0, 0, width(), timelineAxis),
                 tr("Double-click to add a garbage attack"),
                 {13, QFont::Normal, theme().dimText, Qt::AlignCenter});
    }
}

void Timeline::paintAttack(QPainter& painter, const Attack& attack, bool isSelected) const
{
    const QRectF box = boxOf(attack);
    const bool isMetal = attack.kind == SlabKind::Metal;
    const QColor line = isSelected ? theme().gold : theme().dimText;
    painter.fillRect(QRectF(box.center().x() - 1, box.bottom(), 2, 7), line);
    fillRounded(painter, box, 3, isMetal ? theme().metalSlab.light : theme().plainSlab.dark);
    strokeRounded(painter, box, 3, QPen(line, isSelected && hasFocus() ? 2.5 : 1));
    drawLine(painter, box, QStringLiteral("%1×%2").arg(attack.width).arg(attack.height),
             {11, QFont::DemiBold, isMetal ? theme().well : theme().text, Qt::AlignCenter});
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
        band_ = QLineF(event->position(), event->position());
        return;
    }
    const bool isSelected = std::ranges::count(selected_, *index) > 0;
    const bool adds = event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier);
    if (adds && isSelected && selected_.size() > 1) {
        std::erase(selected_, *index);
        return select(selected_);
    }
    choose(*index, adds || isSelected);
    if (event->button() == Qt::RightButton) {
        removeChosen();
    } else {
        drag_ = Drag{newGesture(), xOf(attacks()[*index].tick) - event->position().x(), span()};
        isClick_ = !adds;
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
        isClick_ = false;
        moveChosenTo(tickAt(event->position().x() + drag_->offset), drag_->gesture);
    } else if (band_) {
        band_->setP2(event->position());
        selectBetween(std::min(band_->x1(), band_->x2()), std::max(band_->x1(), band_->x2()));
    }
}

void Timeline::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    if (drag_ && isClick_) {
        choose(selected_.back(), false);
    }
    drag_.reset();
    band_.reset();
    update();
}

std::function<void()> Timeline::commandFor(const QKeyEvent& key)
{
    if (key.matches(QKeySequence::SelectAll)) {
        return [this] { selectBetween(0, width()); };
    }
    if (key.matches(QKeySequence::Copy) || key.matches(QKeySequence::Cut)) {
        return [this, cuts = key.matches(QKeySequence::Cut)] {
            copyAttacks(attacksAt(document_.level(), selected_));
            if (cuts) {
                removeChosen();
            }
        };
    }
    if (key.matches(QKeySequence::Paste) && !copiedAttacks().empty()) {
        return [this] {
            apply(tr("Paste attacks"), [](Level& level) {
                return addAttacks(level, copiedAttacks(), tickAfterAttacks(level));
            });
        };
    }
    if (key.modifiers() == Qt::ControlModifier && keyLayout().plainKeyOf(key.key()) == Qt::Key_D) {
        return [this] { repeatChosen(); };
    }
    return {};
}

bool Timeline::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride && commandFor(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void Timeline::keyPressEvent(QKeyEvent* event)
{
    if (const std::function<void()> command = commandFor(*event)) {
        return command();
    }
    const bool isShifted = event->modifiers().testFlag(Qt::ShiftModifier);
    const int step = isShifted ? tenthOfSecond : ticksPerSecond;
    const int tick = chosen() ? attacks()[*chosen()].tick : 0;
    switch (event->key()) {
    case Qt::Key_Left:
        return moveChosenTo(tick - step);
    case Qt::Key_Right:
        return moveChosenTo(tick + step);
    case Qt::Key_Up:
        return choose(chosen().value_or(0) - 1, isShifted);
    case Qt::Key_Down:
        return choose(chosen().value_or(0) + 1, isShifted);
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
