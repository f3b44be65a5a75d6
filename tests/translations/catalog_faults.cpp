#include "tests/translations/catalog_faults.h"

#include "formats/files.h"
#include "tests/support/scratch_folder.h"

#include <QProcess>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace chainfall::test {
namespace {

using namespace Qt::StringLiterals;

struct CatalogMessage {
    QString context;
    QString source;
    bool isPlural = false;
    bool isUnfinished = false;
    QStringList forms = {};
};

/// A text that the catalog lacks is added as unfinished, and a plural form as an empty one.
void updateCatalogs(const QString& root, const QString& folder)
{
    QProcess cmake;
    cmake.setProcessChannelMode(QProcess::MergedChannels);
    cmake.start(QString::fromUtf8(CHAINFALL_CMAKE),
                {QString::fromUtf8("-DLUPDATE=" CHAINFALL_LUPDATE), u"-DROOT="_s + root,
                 u"-DCATALOGS="_s + folder, u"-DSCRATCH="_s + folder, u"-P"_s,
                 QString::fromUtf8(CHAINFALL_SOURCE_DIR "/translations/update.cmake")});
    if (!cmake.waitForFinished(-1) || cmake.exitCode() != 0) {
        throw std::runtime_error("the update failed: " + cmake.readAll().toStdString());
    }
}

void readTranslation(QXmlStreamReader& xml, CatalogMessage& message)
{
    message.isUnfinished = xml.attributes().hasAttribute(u"type"_s);
    if (!message.isPlural) {
        message.forms << xml.readElementText();
        return;
    }
    while (xml.readNextStartElement()) {
        message.forms << xml.readElementText();
    }
}

QList<CatalogMessage> messagesIn(const QString& path)
{
    QList<CatalogMessage> messages;
    QString context;
    QXmlStreamReader xml(readFile(path).bytes);
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement) {
            continue;
        }
        if (xml.name() == u"name") {
            context = xml.readElementText();
        } else if (xml.name() == u"message") {
            messages.append({context, {}, xml.attributes().value(u"numerus"_s) == u"yes"});
        } else if (xml.name() == u"source") {
            messages.last().source = xml.readElementText();
        } else if (xml.name() == u"translation") {
            readTranslation(xml, messages.last());
        }
    }
    if (xml.hasError()) {
        throw std::runtime_error((path + u": "_s + xml.errorString()).toStdString());
    }
    return messages;
}

/// Those that Qt fills in or acts on: %1, %n, a title's [*], and a file filter's pattern.
QStringList placeholdersOf(const QString& text)
{
    static const QRegularExpression placeholder(uR"(%L?(\d+|n)|\[\*\]|\(\*[^)]*\)|;;)"_s);
    QStringList found;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(text)) {
        found << match.captured();
    }
    found.sort();
    found.removeDuplicates();
    return found;
}

/// Empty if there is none.
QString faultOf(const CatalogMessage& message)
{
    const qsizetype emptyForms = message.forms.count(QString());
    if (emptyForms > 0 && emptyForms < message.forms.size()) {
        return u"lacks a plural form"_s;
    }
    if (message.isUnfinished || emptyForms == message.forms.size()) {
        return u"is missing or unfinished"_s;
    }
    for (const QString& form : message.forms) {
        if (placeholdersOf(form) != placeholdersOf(message.source)) {
            return u"has other placeholders in \"%1\""_s.arg(form);
        }
    }
    return {};
}

} // namespace

std::vector<std::string> catalogFaultsIn(const QString& root)
{
    const ScratchFolder copies;
    const QDir catalogs(root + u"/translations"_s);
    const QStringList names = catalogs.entryList({u"chainfall_*.ts"_s});
    for (const QString& name : names) {
        copies.write(name, readFile(catalogs.filePath(name)).bytes);
    }
    updateCatalogs(root, copies.pathOf(u"."_s));

    std::vector<std::string> faults;
    for (const QString& name : names) {
        for (const CatalogMessage& message : messagesIn(copies.pathOf(name))) {
            if (const QString fault = faultOf(message); !fault.isEmpty()) {
                const QString line =
                    u"%1: %2: \"%3\": %4"_s.arg(name, message.context, message.source, fault);
                faults.push_back(line.toStdString());
            }
        }
    }
    return faults;
}

} // namespace chainfall::test
