#pragma once

// The instruments that the music and the effects share.

#include "view/sound/synth/timbre.h"

namespace chainfall::sound::instruments {

inline constexpr Timbre marimba{.envelope = {0.002F, 0.16F, 0, 0.12F},
                                .overtone = {4, 0.35F, 0.035F},
                                .modulator = {1, 0.06F, 0.05F}};
inline constexpr Timbre vibes{.envelope = {0.003F, 0.7F, 0, 0.16F},
                              .overtone = {4, 0.22F, 0.16F},
                              .modulator = {1, 0.07F, 0.3F},
                              .room = 0.35F};
inline constexpr Timbre musicBox{.envelope = {0.002F, 0.65F, 0, 0.4F},
                                 .overtone = {3, 0.16F, 0.25F},
                                 .modulator = {5, 0.05F, 0.05F},
                                 .room = 0.55F};
inline constexpr Timbre chime{.envelope = {0.002F, 0.22F, 0, 0.2F},
                              .overtone = {2, 0.3F, 0.2F},
                              .modulator = {3, 0.09F, 0.07F},
                              .room = 0.45F};
inline constexpr Timbre piano{.envelope = {0.004F, 0.8F, 0, 0.07F},
                              .overtone = {2.003F, 0.15F, 0.4F},
                              .modulator = {1, 0.2F, 0.35F},
                              .room = 0.3F};
inline constexpr Timbre harp{.wave = Wave::Round,
                             .envelope = {0.004F, 0.6F, 0, 0.35F},
                             .filter = {3000, 600, 0.15F},
                             .room = 0.45F};
inline constexpr Timbre pluck{.wave = Wave::Bright,
                              .envelope = {0.002F, 0.13F, 0, 0.05F},
                              .filter = {4500, 700, 0.06F},
                              .room = 0.3F};
inline constexpr Timbre flute{.wave = Wave::Round,
                              .envelope = {0.045F, 0.5F, 0.75F, 0.07F},
                              .glide = {-0.25F, 0.03F},
                              .filter = {2600, 2000, 0.2F},
                              .vibrato = 0.12F,
                              .room = 0.45F};
inline constexpr Timbre lead{.wave = Wave::Hollow,
                             .envelope = {0.006F, 0.25F, 0.6F, 0.04F},
                             .overtone = {1.005F, 0.3F},
                             .filter = {5000, 2200, 0.15F},
                             .vibrato = 0.14F,
                             .room = 0.3F};
inline constexpr Timbre brass{.wave = Wave::Bright,
                              .envelope = {0.015F, 0.3F, 0.7F, 0.07F},
                              .overtone = {1.004F, 0.4F},
                              .filter = {1200, 3200, 0.04F},
                              .vibrato = 0.1F,
                              .room = 0.35F};
inline constexpr Timbre strings{.wave = Wave::Bright,
                                .envelope = {0.35F, 1, 0.85F, 0.2F},
                                .overtone = {1.005F, 0.6F},
                                .filter = {600, 1100, 0.6F},
                                .room = 0.6F};
inline constexpr Timbre softBass{.wave = Wave::Round,
                                 .envelope = {0.008F, 0.5F, 0.25F, 0.05F},
                                 .modulator = {1, 0.12F, 0.25F},
                                 .room = 0.03F};
inline constexpr Timbre synthBass{.wave = Wave::Bright,
                                  .envelope = {0.003F, 0.15F, 0.5F, 0.02F},
                                  .filter = {1600, 420, 0.07F},
                                  .room = 0.02F};

inline constexpr Timbre kick{
    .envelope = {0.001F, 0.07F, 0, 0.05F}, .glide = {24, 0.02F}, .room = 0.02F};
inline constexpr Timbre tom{
    .envelope = {0.001F, 0.09F, 0, 0.08F}, .overtone = {1.6F, 0.3F, 0.03F}, .glide = {7, 0.04F}};
inline constexpr Timbre snare{.wave = Wave::Noise,
                              .envelope = {0.001F, 0.055F, 0, 0.05F},
                              .filter = {3200, 1500, 0.04F},
                              .room = 0.3F};
inline constexpr Timbre hat{.wave = Wave::Noise,
                            .envelope = {0.001F, 0.022F, 0, 0.02F},
                            .filter = {9000, 9000},
                            .room = 0.1F};
inline constexpr Timbre shaker{
    .wave = Wave::Noise, .envelope = {0.012F, 0.03F, 0, 0.03F}, .filter = {6000, 7500, 0.03F}};
inline constexpr Timbre cymbal{.wave = Wave::Noise,
                               .envelope = {0.002F, 0.4F, 0, 0.4F},
                               .filter = {6000, 8500, 0.3F},
                               .room = 0.4F};
inline constexpr Timbre woodBlock{
    .envelope = {0.001F, 0.018F, 0, 0.02F}, .overtone = {2.7F, 0.4F, 0.008F}, .room = 0.12F};

} // namespace chainfall::sound::instruments
