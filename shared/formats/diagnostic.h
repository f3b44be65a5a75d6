#pragma once

#include "model/cell.h"

#include <QCoreApplication>
#include <QStringList>

#include <optional>
#include <span>
#include <vector>

namespace chainfall {

/// The translation context of everything that this library says.
struct Formats {
    Q_DECLARE_TR_FUNCTIONS(Formats)
};

/// Something wrong or doubtful in a file. All of its text is plain, never markup.
struct Diagnostic {
    enum class Severity { Warning, Error };

    Severity severity = Severity::Error;
    QString place = {}; ///< "line 3, column 7", or a key such as "garbage 2, width".
    QString cause = {};
    std::optional<Cell> cell = {};

    static Diagnostic error(const QString& place, const QString& cause)
    {
        return {Severity::Error, place, cause};
    }
    static Diagnostic warning(const QString& place, const QString& cause)
    {
        return {Severity::Warning, place, cause};
    }

    bool isError() const { return severity == Severity::Error; }
    /// "place: cause", after the wider places that are given.
    QString text(QStringList within = {}) const;
    bool operator==(const Diagnostic&) const = default;
};

using Diagnostics = std::vector<Diagnostic>;

bool hasError(const Diagnostics& diagnostics);

/// Whether so much has been said of one level or file that more would help nobody.
bool isCrowded(const Diagnostics& diagnostics);

/// Adds a diagnostic. A crowded list only says that there are more, and takes its first error.
void report(Diagnostics& diagnostics, Diagnostic diagnostic);

/// The first few messages, a line each, and how many more there are.
QString summaryOf(const QStringList& messages, qsizetype mostShown = 5);

/// Text from a file, cut to a length that a message can bear and put in quotation marks.
QString inQuotes(std::string_view utf8);
/// Each of them so, with commas between.
QString listInQuotes(std::span<const std::string_view> words);

} // namespace chainfall
