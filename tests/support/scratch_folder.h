#pragma once

#include <QDir>
#include <QFile>
#include <QTemporaryDir>

#include <stdexcept>

namespace chainfall::test {

/// A folder that is removed at the end of a test.
class ScratchFolder {
public:
    QString pathOf(const QString& name) const { return folder_.filePath(name); }
    QStringList names() const { return QDir(folder_.path()).entryList(QDir::Files | QDir::Hidden); }

    /// Returns the file's path.
    QString write(const QString& name, const QByteArray& bytes) const
    {
        QFile file(pathOf(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size()) {
            throw std::runtime_error(file.errorString().toStdString());
        }
        return file.fileName();
    }

private:
    QTemporaryDir folder_;
};

} // namespace chainfall::test
