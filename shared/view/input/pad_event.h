#pragma once

// A released name of this header.

#include "options/pad_event.h"
