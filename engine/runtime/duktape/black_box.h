#pragma once

// What black_box.inc adds to Duktape for library code. The names follow Duktape's.

#include <duktape.h>

// NOLINTBEGIN(readability-identifier-naming)

/// duk_dump_function() for compiled code that has function headers: [ function ] -> [ bytecode ].
void duk_dump_library(duk_context* ctx);
/// [ bytecode ] -> [ function ]. It and all that it makes are of that library, counted from 1.
void duk_load_library(duk_context* ctx, duk_uint8_t library);
/// The library of a function, or 0 for any other value.
duk_uint8_t duk_library_of(duk_context* ctx, duk_idx_t index);

/// Whether the object's property, own or inherited, only stands in for one that is not simulated: see
/// hosts/common/natives/surface_natives.cpp. It runs no code.
bool duk_is_stand_in(duk_context* ctx, duk_idx_t index, duk_idx_t keyIndex);

// NOLINTEND(readability-identifier-naming)
