#include "tests/window_support/driver.h"
