#pragma once

#include "formats/pack.h"

namespace chainfall::editor {

/// A starting point for a new level.
struct Template {
    const char* key;
    QString name;
    Level level; ///< Without an id.
};

std::vector<Template> levelTemplates();

/// A random id for a new level or pack.
std::string newId();

/// A pack with an id of its own, and one empty puzzle.
Pack newPack();

} // namespace chainfall::editor
