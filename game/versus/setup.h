#pragma once

// A released name of this header.

#include "game/data/setup.h"
