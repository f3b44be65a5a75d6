#include "editor/dialogs/unique_dialog.h"

#include "editor/dialogs/messages.h"
#include "editor/edits/pieces.h"
#include "view/art/cell_painter.h"
#include "view/art/preview.h"
#include "view/wording.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>

namespace chainfall::editor {
namespace {

constexpr QSize suggestionSize(84, 84);

QPixmap pictureOfChange(Level level, const solver::CellChange& change, qreal pixelRatio)
{
    setBlock(level, {change.cell, change.color});
    QPixmap picture(suggestionSize * pixelRatio);
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    paintPreview(painter, QRect({0, 0}, suggestionSize), level, change.cell);
    return picture;
}

} // namespace

UniqueDialog::UniqueDialog(Document& document, QWidget* parent)
    : QDialog(parent)
    , document_(document)
    , status_(plainLabel(tr("Looking for changes that leave one solution…")))
    , list_(new QListWidget)
{
    setWindowTitle(tr("Make Unique"));
    resize(400, 480);
    list_->setIconSize(suggestionSize);
    list_->setSpacing(2);
    list_->setAccessibleName(tr("Suggestions"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QPushButton* apply = buttons->button(QDialogButtonBox::Ok);
    apply->setText(tr("Apply"));
    apply->setEnabled(false);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(status_);
    layout->addWidget(list_);
    layout->addWidget(buttons);

    connect(list_, &QListWidget::currentRowChanged, apply,
            [apply](int row) { apply->setEnabled(row >= 0); });
    connect(list_, &QListWidget::itemDoubleClicked, this, &UniqueDialog::applyChosen);
    connect(buttons, &QDialogButtonBox::accepted, this, &UniqueDialog::applyChosen);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    const auto search = [level = document.level()](const Worker::Cancelled& cancelled) {
        constexpr int most = 8;
        return solver::changesThatMakeUnique(
            level, most, {.time = std::chrono::seconds(20), .cancelled = &cancelled});
    };
    worker_.run(
        search, [this](const auto& changes) { offer(changes); },
        [this](const QString& cause) {
            offer({});
            status_->setText(tr("The solver could not run: %1.").arg(cause));
        });
}

void UniqueDialog::offer(const std::vector<solver::CellChange>& changes)
{
    changes_ = changes;
    status_->setText(
        changes.empty()
            ? tr("No change of a single cell leaves one solution. Step through the solutions to "
                 "see how they differ; often two moves can be made in either order.")
            : tr("Each of these leaves exactly one shortest solution."));
    for (const solver::CellChange& change : changes) {
        const QString cell = QString::fromStdString(nameOf(change.cell));
        const QString what = change.color == Color::None
                                 ? tr("Erase %1").arg(cell)
                                 : tr("Make %1 %2").arg(cell, nameOf(change.color));
        const QString text = what + u'\n' + tr("It then takes %1").arg(movesText(change.moves));
        list_->addItem(new QListWidgetItem(
            pictureOfChange(document_.level(), change, devicePixelRatio()), text));
    }
    list_->setCurrentRow(0);
    if (changes.empty()) {
        list_->hide();
        resize(width(), heightForWidth(width()));
    }
}

void UniqueDialog::applyChosen()
{
    const solver::CellChange& change = changes_.at(list_->currentRow());
    document_.editLevel(tr("Make unique"), [&](Level& level) {
        setBlock(level, {change.cell, change.color});
    });
    accept();
}

} // namespace chainfall::editor
