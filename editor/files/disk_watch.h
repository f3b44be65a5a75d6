#include "editor/storage/disk_watch.h"
