#include "core/audit/audit.h"
