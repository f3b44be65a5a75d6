#include "editor/storage/file_names.h"
