// Forced into the bash grammar's parser, which turns GCC's optimiser off for its lexer to save a few seconds of
// compiling. It asks which compiler it has only after this header, and then recognises none.
#include "tree_sitter/parser.h"

#undef __GNUC__
