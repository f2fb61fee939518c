// Forced into the bash grammar's scanner, which hands whole code points to isdigit() and so reads far outside
// the C library's table.
#include <ctype.h>

#undef isdigit
#define isdigit(c) ((c) >= '0' && (c) <= '9')
