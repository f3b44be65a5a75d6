#pragma once

// A released name of this header.

#include "play/session.h"
