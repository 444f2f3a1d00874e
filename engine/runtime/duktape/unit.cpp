// Duktape as C++, with the calls that the runtime adds to it.

// As duktape.c does, before it includes the headers.
#define DUK_COMPILING_DUKTAPE
#include "runtime/duktape/runtime.h"

// The order matters.
// clang-format off
#include "duktape.c"
#include "runtime/duktape/runtime.inc"
// clang-format on
