#include "store/shared_settings.h"

namespace chainfall {

SharedSettings::SharedSettings(const QString& dataFolder)
    : StoredFile(dataFolder + QLatin1String("/settings.json"), QStringLiteral("chainfall-settings"))
{
}

/// Only what differs is written, so that another copy of the game keeps what it has changed.
void SharedSettings::setOptions(const Options& chosen)
{
    const QJsonObject before = jsonOf(options());
    const QJsonObject after = jsonOf(chosen);
    for (const QString& key : after.keys()) {
        if (after[key] != before[key]) {
            set(key, after[key]);
        }
    }
}

void SharedSettings::set(const QString& key, const QJsonValue& value)
{
    if (content()[key] != value) {
        change([key, value](QJsonObject& root) { root[key] = value; });
        emit changed();
    }
}

} // namespace chainfall
