#pragma once

#include <QByteArray>

#include <map>
#include <string>

namespace chainfall::fuzz {

/// Gives any bytes to a reader, plays whatever loads, and writes it back. It throws
/// std::logic_error if a promise of the reader or the writer is broken.
using Target = void (*)(const QByteArray& bytes);

/// By the name of their folder in tests/fuzz/inputs.
const std::map<std::string, Target>& targets();

/// Throws if it is not kept.
void promise(bool isKept, const char* what);

void fuzzOnline(const QByteArray& bytes);
void fuzzInvitation(const QByteArray& bytes);
void fuzzAnnouncement(const QByteArray& bytes);

} // namespace chainfall::fuzz
