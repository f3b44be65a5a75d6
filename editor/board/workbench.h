#include "editor/document/workbench.h"
