#pragma once

#include <QCoreApplication>
#include <QStringList>

namespace chainfall {

struct Speech {
    Q_DECLARE_TR_FUNCTIONS(Speech)
};

/// One after the other, each ended so that a voice pauses there. Empty ones are left out.
QString sentences(const QStringList& parts);

/// With commas between. Empty ones are left out.
QString listed(QStringList parts);

} // namespace chainfall
