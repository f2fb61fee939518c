#include "views/theme/theme.h"
