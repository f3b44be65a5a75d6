#include "editor/panels/level_list.h"

#include "view/art/preview.h"

#include <QLineEdit>
#include <QListView>
#include <QStyledItemDelegate>
#include <QToolBar>
#include <QVBoxLayout>

namespace chainfall::editor {
namespace {

/// All rows are of one height, which is what lets a list of any length scroll freely.
class LevelDelegate : public QStyledItemDelegate {
public:
    explicit LevelDelegate(LevelModel* model) : QStyledItemDelegate(model), model_(model) { }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return {0, std::max(72, option.fontMetrics.height() * 4)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        const QRect card = option.rect.adjusted(4, 3, -4, -2);
        const Level& level = model_->levelOf(index);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state.testFlag(QStyle::State_Selected)) {
            QColor tint = option.palette.color(QPalette::Active, QPalette::Highlight);
            tint.setAlpha(48);
            painter->setBrush(tint);
            painter->setPen(option.palette.color(QPalette::Highlight));
            painter->drawRoundedRect(QRectF(card).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
        }
        if (model_->beginsSection(index)) {
            painter->fillRect(card.left(), option.rect.top(), card.width(), 1,
                              option.palette.mid());
        }
        const QRect picture(card.left() + 4, card.top() + 4, card.height() - 12, card.height() - 8);
        paintPreview(*painter, picture, level);
        // A narrow list shows the pictures alone, and leaves the words to the tooltip.
        if (const QRect box = card.adjusted(picture.width() + 14, 0, -4, 0); box.width() > 40) {
            paintTexts(*painter, box, option, index);
        }
        painter->restore();
    }

private:
    void paintTexts(QPainter& painter, const QRect& box, const QStyleOptionViewItem& option,
                    const QModelIndex& index) const
    {
        const QString section = model_->beginsSection(index)
                                    ? QString::fromStdString(model_->levelOf(index).section)
                                    : QString();
        const int pitch = option.fontMetrics.height() + 2;
        QRect line(box.left(), box.center().y() - pitch * (section.isEmpty() ? 2 : 3) / 2,
                   box.width(), pitch);
        const auto draw = [&](const QString& text, const QFont& font, const QColor& color) {
            painter.setFont(font);
            painter.setPen(color);
            painter.drawText(
                line, Qt::AlignVCenter,
                QFontMetrics(font).elidedText(text.simplified(), Qt::ElideRight, line.width()));
            line.translate(0, pitch);
        };
        QFont font = option.font;
        if (!section.isEmpty()) {
            font.setCapitalization(QFont::AllUppercase);
            font.setPointSizeF(font.pointSizeF() * 0.8);
            draw(section, font, colorOf(Tone::Neutral, option.palette));
        }
        font = option.font;
        font.setBold(true);
        draw(index.data().toString(), font, option.palette.color(QPalette::Text));
        const LevelModel::Status status = model_->statusOf(index);
        draw(status.text, option.font, colorOf(status.tone, option.palette));
    }

    LevelModel* model_;
};

} // namespace

LevelList::LevelList(Document& document, const Prover& prover, QWidget* parent)
    : QWidget(parent)
    , document_(document)
    , model_(new LevelModel(document, prover, this))
    , search_(new QLineEdit)
    , view_(new QListView)
    , toolBar_(new QToolBar)
{
    search_->setObjectName(QStringLiteral("search"));
    search_->setPlaceholderText(tr("Search"));
    search_->setAccessibleName(tr("Search levels"));
    search_->setClearButtonEnabled(true);
    view_->setObjectName(QStringLiteral("levels"));
    view_->setAccessibleName(tr("Levels"));
    view_->setModel(model_);
    view_->setItemDelegate(new LevelDelegate(model_));
    view_->setUniformItemSizes(true);
    view_->setVerticalScrollMode(QListView::ScrollPerPixel);
    view_->setSelectionMode(QListView::ExtendedSelection);
    view_->setDragDropMode(QListView::DragDrop);
    view_->setDefaultDropAction(Qt::MoveAction);
    view_->setContextMenuPolicy(Qt::ActionsContextMenu);
    view_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    toolBar_->setIconSize({18, 18});

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 2, 0, 0);
    layout->setSpacing(4);
    layout->addWidget(search_);
    layout->addWidget(view_);
    layout->addWidget(toolBar_);

    connect(search_, &QLineEdit::textChanged, model_, &LevelModel::setSearch);
    connect(search_, &QLineEdit::textChanged, this, &LevelList::showCurrent);
    connect(&prover, &Prover::learned, view_->viewport(), qOverload<>(&QWidget::update));
    connect(&document, &Document::currentChanged, this, [this] {
        if (!model_->indexOfLevel(document_.current()).isValid()) {
            search_->clear();
        }
        showCurrent();
    });
    connect(view_->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& index) {
                if (index.isValid()) {
                    document_.setCurrent(model_->levelAt(index));
                }
            });
    showCurrent();
}

std::vector<int> LevelList::selectedLevels() const
{
    const std::vector<int> levels = model_->levelsAt(view_->selectionModel()->selectedIndexes());
    return levels.empty() ? std::vector{document_.current()} : levels;
}

void LevelList::focusSearch()
{
    search_->setFocus();
    search_->selectAll();
}

void LevelList::showCurrent()
{
    const QModelIndex index = model_->indexOfLevel(document_.current());
    if (index.isValid() && index != view_->currentIndex()) {
        view_->selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
        view_->scrollTo(index);
    }
}

} // namespace chainfall::editor
