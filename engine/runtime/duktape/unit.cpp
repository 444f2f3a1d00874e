// Duktape as C++, with the calls that the runtime adds to it.

// As duktape.c does, before it includes the headers.
#define DUK_COMPILING_DUKTAPE
#include "runtime/duktape/runtime.h"

// The order matters.
// clang-format off
#include "duktape.c"
#include "runtime/duktape/runtime.inc"
#include "runtime/duktape/calls.inc"
#include "runtime/duktape/meter.inc"
#include "runtime/duktape/strings.inc"
#include "runtime/duktape/arrays.inc"
#include "runtime/duktape/objects.inc"
#include "runtime/duktape/bigint.inc"
#include "runtime/duktape/json.inc"
#include "runtime/duktape/shared.inc"
#include "runtime/duktape/look.inc"
#include "runtime/duktape/raw.inc"
#include "runtime/duktape/fast.inc"
#include "runtime/duktape/black_box.inc"
// clang-format on
