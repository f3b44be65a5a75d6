#pragma once

// How the two windowed programs start, start each other, and are handed files.

#include <QCoreApplication>
#include <QDropEvent>

#include <functional>
#include <memory>
#include <span>

namespace chainfall {

/// Whether a command line is sure to end in --help or --version.
bool asksOnlyForText(std::span<char*> arguments);

/// How many of the arguments count: after "--" only the one file or link does. Qt would read its
/// own options even there, and on Windows a link with a quote in it arrives as several arguments.
int countedArguments(std::span<char*> arguments);

/// An application with widgets or, if the command line only asks for --help or --version, one
/// that needs no display.
std::unique_ptr<QCoreApplication> startApplication(int& argc, char** argv, const QString& name);

/// 1280 by 720, or less on a screen that has no room for that and a title bar.
QSize startingSizeFor(const QWidget& window);

/// Starts another of Chainfall's programs by its name, and returns whether that worked.
using Launcher = std::function<bool(const QString& program, const QStringList& arguments)>;

/// Looks for the program beside the running one, and then on the search path.
bool launchSibling(const QString& program, const QStringList& arguments);

/// The path of the first file of a drag or a drop; empty if it has none.
QString droppedFile(const QDropEvent& event);

} // namespace chainfall
