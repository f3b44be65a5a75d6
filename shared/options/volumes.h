#pragma once

namespace chainfall {

/// In percent.
struct Volumes {
    int effects = 80;
    int music = 60;
    bool muted = false;

    bool operator==(const Volumes&) const = default;
};

} // namespace chainfall
