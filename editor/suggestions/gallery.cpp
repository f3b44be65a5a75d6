#include "editor/suggestions/gallery.h"

#include "editor/edits/board_edits.h"
#include "editor/suggestions/variant_card.h"
#include "view/access/quiet_list.h"

#include <QLabel>
#include <QListWidget>
#include <QProgressBar>
#include <QPushButton>
#include <QVBoxLayout>

namespace chainfall::editor {
namespace {

QString reasonFor(solver::Suggestions::Shortfall shortfall)
{
    return QCoreApplication::translate("Suggestions", reasonOf(shortfall));
}

} // namespace

Gallery::Gallery(Document& document, QWidget* parent)
    : QWidget(parent)
    , document_(document)
    , status_(new QLabel)
    , progress_(new QProgressBar)
    , propUp_(new QPushButton(tr("Prop It Up with Stones")))
    , list_(new QuietList<QListWidget>)
{
    status_->setObjectName(QStringLiteral("suggestionStatus"));
    status_->setTextFormat(Qt::PlainText);
    status_->setWordWrap(true);
    status_->setAlignment(Qt::AlignTop);
    progress_->setRange(0, 0);
    progress_->setTextVisible(false);
    progress_->setFixedHeight(4);
    progress_->setAccessibleName(tr("Looking…"));
    propUp_->setObjectName(QStringLiteral("propAndSeek"));
    list_->setObjectName(QStringLiteral("suggestions"));
    list_->setAccessibleName(tr("Suggestions"));
    list_->setItemDelegate(new VariantCard(variants_, list_));
    list_->setMouseTracking(true);
    list_->setVerticalScrollMode(QListView::ScrollPerPixel);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(status_);
    layout->addWidget(propUp_);
    layout->addWidget(list_, 1);
    layout->addWidget(progress_);

    setFocusProxy(list_);

    const auto applyAt = [this](const QModelIndex& index) { apply(index.row()); };
    connect(list_, &QListView::clicked, this, applyAt);
    connect(list_, &QListView::activated, this, applyAt);
    connect(propUp_, &QPushButton::clicked, this, [this] {
        document_.editLevel(tr("Prop up"), propUp);
        seek(request_);
    });
    connect(&document, &Document::shownLevelChanged, this, &Gallery::followLevel);
    clear();
}

void Gallery::seek(solver::Request request)
{
    constexpr int variantsWanted = 8;
    request.count = variantsWanted;
    request.seed = request_.seed + 1;
    request.mayChangeMoves = true;
    request_ = request;
    original_ = document_.level();
    offer({});
    status_->setText(tr("Looking…"));
    propUp_->hide();
    progress_->show();
    const auto search = [this, level = *original_, request,
                         time = timeLimit_](const Worker::Cancelled& cancelled) {
        const auto report = [this, seed = request.seed](const solver::Suggestions& found) {
            QMetaObject::invokeMethod(this, [this, seed, found] {
                if (seed == request_.seed && isSeeking()) {
                    offer(found);
                }
            });
        };
        return solver::suggest(level, request, {.time = time, .cancelled = &cancelled}, report);
    };
    worker_.run(
        search,
        [this](const solver::Suggestions& found) {
            offer(found);
            finish(outcomeOf(found));
            propUp_->setVisible(found.shortfall == solver::Suggestions::Shortfall::Floating);
        },
        [this](const QString& cause) { finish(tr("The solver could not run: %1.").arg(cause)); });
}

/// While the pointer is over the list, later finds go last, so that nothing moves from under it.
void Gallery::offer(const solver::Suggestions& found)
{
    if (found.variants.empty() || !list_->underMouse()) {
        variants_.clear();
    }
    for (const solver::Variant& variant : found.variants) {
        const bool isNew =
            std::ranges::count(variants_, variant.level, &solver::Variant::level) == 0;
        if (isNew && !variant.changed.empty()) {
            variants_.push_back(variant);
        }
    }
    while (list_->count() > std::ssize(variants_)) {
        delete list_->item(list_->count() - 1);
    }
    for (int row = 0; row < std::ssize(variants_); ++row) {
        QListWidgetItem* item =
            row < list_->count() ? list_->item(row) : new QListWidgetItem(list_);
        item->setText(VariantCard::textOf(variants_[row]));
        item->setToolTip(item->text());
    }
    list_->viewport()->update();
}

void Gallery::finish(const QString& status)
{
    status_->setText(status);
    progress_->hide();
}

QString Gallery::outcomeOf(const solver::Suggestions& found) const
{
    if (!variants_.empty()) {
        return tr("Each is proved. Click one to take it.");
    }
    if (!found.variants.empty()) {
        return tr("The level is that already.");
    }
    QStringList lines{reasonFor(found.shortfall)};
    if (found.tweaksTried > 0) {
        lines << tr("Boards with small changes tried: %L1.").arg(found.tweaksTried);
    }
    if (found.coloringsTried > 0) {
        lines << tr("New colourings tried: %L1.").arg(found.coloringsTried);
    }
    if (found.shortfall == solver::Suggestions::Shortfall::NotFound) {
        lines << (request_.keepsSolution || !request_.pinned.empty()
                      ? tr("Try with fewer pins, or without keeping the solution.")
                      : tr("Try another move limit, or a block more or fewer."));
    }
    return lines.join(u' ');
}

void Gallery::apply(int row)
{
    worker_.cancel();
    finish(tr("Each is proved. Click one to take it."));
    document_.editLevel(tr("Take suggestion"), [taken = variants_.at(row).level](Level& level) {
        takePlayedPart(level, taken);
        level.solution = taken.solution;
        level.par = level.par ? taken.limits.moves : std::nullopt;
    });
    emit applied();
}

void Gallery::followLevel()
{
    if (!original_) {
        return clear();
    }
    const Level played = playedPartOf(document_.level());
    const auto isShown = [&](const Level& level) { return playedPartOf(level) == played; };
    const auto taken = std::ranges::find_if(variants_, isShown, &solver::Variant::level);
    if (document_.level().id != original_->id
        || (taken == variants_.end() && !isShown(*original_))) {
        return clear();
    }
    list_->setCurrentRow(taken == variants_.end() ? -1
                                                  : static_cast<int>(taken - variants_.begin()));
}

void Gallery::clear()
{
    worker_.cancel();
    original_.reset();
    offer({});
    propUp_->hide();
    finish(
        solver::suitsSuggestions(document_.level())
            ? tr(
                "Paint a shape in one colour and press Colour, or ask for a change to this puzzle.")
            : reasonFor(solver::Suggestions::Shortfall::NotExact));
}

} // namespace chainfall::editor
