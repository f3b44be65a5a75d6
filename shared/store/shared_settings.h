#pragma once

#include "options/options.h"
#include "store/stored_file.h"

namespace chainfall {

/// The player's settings file, as far as the game and the editor both follow it.
/// Each setter saves at once.
class SharedSettings : public StoredFile {
    Q_OBJECT

public:
    explicit SharedSettings(const QString& dataFolder);

    Options options() const { return optionsFrom(content()); }
    void setOptions(const Options& chosen);

    /// A code such as "de"; empty for the system's.
    QString language() const { return content()[u"language"].toString(); }
    void setLanguage(const QString& code) { set(QStringLiteral("language"), code); }

signals:
    void changed();

protected:
    void set(const QString& key, const QJsonValue& value);
};

} // namespace chainfall
