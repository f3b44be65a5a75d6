#pragma once

// A released name of this header.

#include "options/commands.h"
