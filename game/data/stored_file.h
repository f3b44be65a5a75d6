#pragma once

#include "formats/diagnostic.h"

#include <QJsonObject>
#include <QObject>

#include <functional>

namespace chainfall::game {

/// A small versioned JSON file of the player's. Nothing in it is ever lost: a damaged file is set
/// aside, one from a newer version is left alone, and a change is merged with what is on disk.
class StoredFile : public QObject {
    Q_OBJECT

public:
    static constexpr int version = 1;

    StoredFile(QString path, QString format);

    /// Call it once `troubled` is connected.
    void load();
    const QJsonObject& content() const { return content_; }

    /// False once the file has been found damaged, unreadable or newer: `content` may lack things.
    bool isWhole() const { return isWhole_; }

    /// Applies a change and saves at once. If saving fails, the change still holds until the game
    /// is closed, and is saved with the next one.
    void change(const std::function<void(QJsonObject&)>& edit);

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

} // namespace chainfall::game
