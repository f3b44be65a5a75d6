#include "editor/dialogs/manual.h"

#include <QDialogButtonBox>
#include <QFile>
#include <QPushButton>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace chainfall::editor {
namespace {

class ManualBrowser : public QTextBrowser {
public:
    /// Only the editor's own pictures are built in. Any other takes no room.
    QVariant loadResource(int type, const QUrl& name) override
    {
        constexpr int widest = 720;
        if (type != QTextDocument::ImageResource) {
            return QTextBrowser::loadResource(type, name);
        }
        QImage picture(u':' + source().resolved(name).path());
        if (picture.isNull()) {
            picture = QImage(1, 1, QImage::Format_ARGB32);
            picture.fill(Qt::transparent);
        }
        picture.setDevicePixelRatio(std::max(1.0, static_cast<qreal>(picture.width()) / widest));
        return picture;
    }

    /// A link that leads out of the manual is not followed.
    void follow(const QUrl& link)
    {
        const QUrl page = source().resolved(link);
        if (page.scheme() == source().scheme() && QFile::exists(u':' + page.path())) {
            setSource(page, QTextDocument::MarkdownResource);
        }
    }

    /// Qt gives the headings of Markdown no anchors.
    void findHeading(const QString& anchor)
    {
        static const QRegularExpression dropped(QStringLiteral("[^\\w -]"));
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            if (block.blockFormat().headingLevel() > 0
                && block.text().toLower().remove(dropped).replace(u' ', u'-') == anchor) {
                moveCursor(QTextCursor::End);
                return setTextCursor(QTextCursor(block));
            }
        }
    }
};

} // namespace

Manual::Manual(const QString& page, QWidget* parent) : QDialog(parent)
{
    setWindowTitle(tr("Manual"));
    resize(800, std::min(760, parent->window()->height()));
    auto* browser = new ManualBrowser;
    browser->setObjectName(QStringLiteral("manual"));
    browser->setAccessibleName(tr("Manual"));
    browser->setOpenLinks(false);
    browser->document()->setDocumentMargin(16);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* back = buttons->addButton(tr("&Back"), QDialogButtonBox::ResetRole);
    back->setEnabled(false);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(browser);
    layout->addWidget(buttons);

    connect(browser, &QTextBrowser::anchorClicked, browser, [browser](const QUrl& link) {
        browser->follow(link);
        browser->findHeading(link.fragment());
    });
    connect(browser, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    connect(back, &QPushButton::clicked, browser, &QTextBrowser::backward);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    browser->setSource(QUrl(QLatin1String("qrc:/docs/") + page), QTextDocument::MarkdownResource);
}

} // namespace chainfall::editor
