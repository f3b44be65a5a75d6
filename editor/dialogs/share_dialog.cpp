#include "editor/dialogs/share_dialog.h"

#include "cards/transfer.h"
#include "editor/dialogs/file_dialogs.h"
#include "editor/dialogs/messages.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFontDatabase>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace chainfall::editor {

ShareDialog::ShareDialog(Card whole, const QDir& folder, QWidget* parent, Save save)
    : QDialog(parent)
    , whole_(std::move(whole))
    , folder_(folder)
    , save_(std::move(save))
    , picture_(new QLabel)
    , code_(new QPlainTextEdit)
    , note_(plainLabel())
    , texts_(addOption(
          "withTexts", tr("With &title, author and hint"), true,
          !(whole_.level.title + whole_.level.hint + whole_.level.clue + whole_.author).empty()))
    , solution_(addOption("withSolution", tr("With the s&olution"), false,
                          !whole_.level.solution.empty()))
{
    setWindowTitle(tr("Share Level"));
    picture_->setFixedSize((Card::size * 0.52).toSize());
    code_->setObjectName(QStringLiteral("code"));
    code_->setAccessibleName(tr("Share code"));
    code_->setReadOnly(true);
    code_->setTabChangesFocus(true);
    code_->setWordWrapMode(QTextOption::WrapAnywhere);
    code_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    code_->setFixedHeight(code_->fontMetrics().lineSpacing() * 3 + 14);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    const auto add = [&](const char* name, const QString& text, const auto& run) {
        QPushButton* button = buttons->addButton(text, QDialogButtonBox::ActionRole);
        button->setObjectName(QLatin1String(name));
        connect(button, &QPushButton::clicked, this, run);
        return button;
    };
    QPushButton* first = add("copyCode", tr("Copy Co&de"), [this] {
        copyCode(chosenCard());
        note_->setText(tr("The code is copied. Your friend pastes it into Chainfall."));
    });
    add("copyPicture", tr("Copy &Picture"), [this] {
        copyPicture(chosenCard());
        note_->setText(tr("The picture is copied, with the puzzle inside it."));
    });
    add("savePicture", tr("&Save Picture…"), [this] { savePicture(); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* options = new QHBoxLayout;
    options->addWidget(texts_);
    options->addWidget(solution_, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addWidget(picture_, 0, Qt::AlignCenter);
    layout->addWidget(code_);
    layout->addLayout(options);
    layout->addWidget(note_);
    layout->addWidget(buttons);
    first->setDefault(true);
    first->setFocus();
    showCard();
}

QCheckBox* ShareDialog::addOption(const char* name, const QString& text, bool isOn, bool applies)
{
    auto* box = new QCheckBox(text, this);
    box->setObjectName(QLatin1String(name));
    box->setChecked(isOn && applies);
    box->setEnabled(applies);
    connect(box, &QCheckBox::toggled, this, &ShareDialog::showCard);
    return box;
}

Card ShareDialog::chosenCard() const
{
    Card card = whole_;
    card.solution = solution_->isChecked() ? WithSolution::Yes : WithSolution::No;
    if (!texts_->isChecked()) {
        card.level = withoutTexts(card.level);
        card.author.clear();
    }
    return card;
}

void ShareDialog::showCard()
{
    const Card card = chosenCard();
    QPixmap picture(picture_->size() * devicePixelRatio());
    QPainter painter(&picture);
    card.paint(painter, picture.rect());
    painter.end();
    picture.setDevicePixelRatio(devicePixelRatio());
    picture_->setPixmap(picture);
    const QString code = card.code().value_or(QString());
    code_->setPlainText(code);
    note_->setText(tr("%n character(s), with the whole level in them.", nullptr,
                      static_cast<int>(code.size())));
}

void ShareDialog::savePicture()
{
    const Card card = chosenCard();
    const QString path = choosePictureFile(this, folder_.filePath(card.fileName()));
    if (path.isEmpty()) {
        return;
    }
    if (const auto cause = save_(path, card.png())) {
        return showError(this, tr("The picture was not saved."),
                         path + QLatin1String(": ") + *cause);
    }
    note_->setText(tr("Saved as %1").arg(QDir::toNativeSeparators(path)));
}

} // namespace chainfall::editor
