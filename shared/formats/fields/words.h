#pragma once

// The words of files are the model's, since its table of keys names them.

#include "model/words.h"
