#pragma once

#include <QStringList>

#include <ostream>

namespace chainfall::cli {

/// Runs chainfall-cli with the arguments after the program's name, and returns its exit status.
int run(const QStringList& arguments, std::ostream& out, std::ostream& err);

} // namespace chainfall::cli
