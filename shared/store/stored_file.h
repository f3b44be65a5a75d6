#pragma once

#include "formats/diagnostic.h"

#include <QFileInfo>
#include <QJsonObject>
#include <QObject>

#include <functional>

namespace chainfall {

/// Renames a file that cannot be used to the first free one of NAME.damaged, NAME.damaged-2 and so
/// on, or with another `ending`. Returns its new name, unless that fails.
std::optional<QString> setFileAside(const QString& path,
                                    const QString& ending = QStringLiteral("damaged"));

/// A small versioned JSON file of the player's. Nothing in it is ever lost: a damaged file is set
/// aside, one from a newer version is left alone, and a change is merged with what is on disk.
class StoredFile : public QObject {
    Q_OBJECT

public:
    static constexpr int version = 1;

    StoredFile(QString path, QString format);

    /// Call it once `troubled` is connected.
    void load();
    /// For a program that only looks: whatever is wrong with the file, it stays as it is.
    void peek();
    const QString& path() const { return path_; }
    const QJsonObject& content() const { return content_; }

    /// False once the file has been found damaged, unreadable or newer: `content` may lack things.
    bool isWhole() const { return isWhole_; }

    /// Applies a change and saves at once. If saving fails, the change still holds until the game
    /// is closed, and is saved with the next one, or by `retry`.
    void change(const std::function<void(QJsonObject&)>& edit);
    /// Tries again to save what could not be saved, if there is any.
    void retry();

    /// The earlier files at this path that were found damaged.
    QFileInfoList setAsideFiles() const;

signals:
    /// A message for the player.
    void troubled(const QString& message);

private:
    std::optional<QJsonObject> readFromDisk();
    std::optional<QJsonObject> setAside(const Diagnostic& damage);
    void report(const QString& message);

    QString path_;
    QString format_;
    QJsonObject content_;
    std::vector<std::function<void(QJsonObject&)>> unsaved_;
    QString lastMessage_;
    bool isWhole_ = true;
};

} // namespace chainfall
