#include "editor/dialogs/translate_dialog.h"

#include "editor/dialogs/messages.h"
#include "formats/pack_texts.h"
#include "formats/translation.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTableView>

namespace chainfall::editor {
namespace {

/// Each once, in the order in which a player meets them.
QStringList textsIn(const Document& document)
{
    QStringList texts;
    for (const auto text : translatedPackTexts) {
        texts << QString::fromStdString(document.info().*text);
    }
    for (const Entry& entry : document.entries()) {
        for (const auto text : translatedLevelTexts) {
            texts << QString::fromStdString(entry->level.*text);
        }
    }
    texts.removeDuplicates();
    texts.removeAll(QString());
    return texts;
}

class TextTable : public QAbstractTableModel {
public:
    TextTable(Document& document, QObject* parent)
        : QAbstractTableModel(parent)
        , document_(document)
        , texts_(textsIn(document))
    {
    }

    void setLanguage(const QString& code)
    {
        beginResetModel();
        language_ = code;
        endResetModel();
    }

    QString progress() const
    {
        const auto done = std::ranges::count_if(
            texts_, [this](const QString& text) { return !translationOf(text).isEmpty(); });
        return TranslateDialog::tr(
                   "Translated: %1 of %2. Players see the others as you wrote them.")
            .arg(done)
            .arg(texts_.size());
    }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(texts_.size());
    }
    int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : 2; }

    Qt::ItemFlags flags(const QModelIndex& index) const override
    {
        return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, index.column() == 1);
    }

    QVariant headerData(int section, Qt::Orientation /*orientation*/, int role) const override
    {
        if (role != Qt::DisplayRole) {
            return {};
        }
        return section == 0 ? TranslateDialog::tr("Your text") : nativeNameOf(language_);
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (!index.isValid()) {
            return {};
        }
        const QString& source = texts_[index.row()];
        const QString text = index.column() == 0 ? source : translationOf(source);
        if (role == Qt::ToolTipRole) {
            return plainToolTip(text);
        }
        return role == Qt::DisplayRole || role == Qt::EditRole ? text : QVariant();
    }

    bool setData(const QModelIndex& index, const QVariant& value, int /*role*/) override
    {
        const QString text = value.toString().trimmed();
        const auto edit = [&](PackInfo& info) {
            QMap<QString, QString>& texts = info.translations[language_];
            texts[texts_[index.row()]] = text;
            texts.removeIf([](const auto& item) { return item.value().isEmpty(); });
            if (texts.isEmpty()) {
                info.translations.remove(language_);
            }
        };
        const bool isTaken = fitsTextLimit(text.toStdString())
                             && document_.editInfo(TranslateDialog::tr("Translate"), edit);
        emit dataChanged(index, index);
        return isTaken;
    }

private:
    QString translationOf(const QString& text) const
    {
        return document_.info().translations.value(language_).value(text);
    }

    Document& document_;
    QStringList texts_;
    QString language_;
};

QTableView* viewOf(TextTable* table)
{
    auto* view = new QTableView;
    view->setObjectName(QStringLiteral("translations"));
    view->setAccessibleName(TranslateDialog::tr("Translations"));
    view->setModel(table);
    view->setSelectionMode(QTableView::SingleSelection);
    view->setEditTriggers(QTableView::DoubleClicked | QTableView::SelectedClicked
                          | QTableView::EditKeyPressed | QTableView::AnyKeyPressed);
    view->setTabKeyNavigation(false);
    view->verticalHeader()->hide();
    view->verticalHeader()->setDefaultSectionSize(view->fontMetrics().lineSpacing() * 3 + 6);
    view->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    return view;
}

} // namespace

TranslateDialog::TranslateDialog(Document& document, QWidget* parent) : QDialog(parent)
{
    setWindowTitle(tr("Translate Pack"));
    resize(760, 520);
    auto* table = new TextTable(document, this);
    QTableView* view = viewOf(table);
    auto* languages = new QComboBox;
    languages->setObjectName(QStringLiteral("translationLanguage"));
    languages->setAccessibleName(tr("Language"));
    for (const QString& code : availableLanguages()) {
        languages->addItem(nativeNameOf(code), code);
    }
    QLabel* progress = plainLabel();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    auto* layout = new QGridLayout(this);
    layout->addWidget(progress, 0, 0);
    layout->addWidget(languages, 0, 1);
    layout->addWidget(view, 1, 0, 1, 2);
    layout->addWidget(buttons, 2, 0, 1, 2);
    layout->setColumnStretch(0, 1);

    const auto showLanguage = [=] {
        table->setLanguage(languages->currentData().toString());
        progress->setText(table->progress());
        view->setCurrentIndex(table->index(0, 1));
    };
    connect(languages, &QComboBox::activated, this, showLanguage);
    connect(table, &TextTable::dataChanged, this, [=] { progress->setText(table->progress()); });
    connect(view->itemDelegate(), &QAbstractItemDelegate::closeEditor, this,
            [view](QWidget* /*editor*/, QAbstractItemDelegate::EndEditHint hint) {
                const QModelIndex next =
                    view->currentIndex().siblingAtRow(view->currentIndex().row() + 1);
                if (hint == QAbstractItemDelegate::SubmitModelCache && next.isValid()) {
                    view->setCurrentIndex(next);
                }
            });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
    // An author most likely writes in the editor's language, and so wants another.
    languages->setCurrentIndex(languages->itemData(0) == installedLanguage() ? 1 : 0);
    showLanguage();
    view->setFocus();
}

} // namespace chainfall::editor
