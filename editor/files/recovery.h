#include "editor/storage/recovery.h"
