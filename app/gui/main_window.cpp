#include "app/gui/main_window.h"
