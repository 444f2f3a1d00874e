#pragma once

// The calls that look.inc adds to Duktape, for runtime/endless/. None runs a getter, a trap or any other
// code.

#include <duktape.h>

// NOLINTBEGIN(readability-identifier-naming)

/// Where a value was found.
struct duk_sight {
  void* holder;   ///< The same for all names of one variable or property. Null if there is none.
  bool is_known;  ///< False for an accessor, and on the way through a proxy or another exotic object.
  bool is_writable;
};

/// [ name ] -> [ value ] as an activation of `thread` sees it or, without a frame, as the closure does.
duk_sight duk_look_at_variable(duk_context* ctx, duk_context* thread, void* frame, void* closure);
/// [ key ] -> [ value ] of an own or inherited property.
duk_sight duk_look_at_property(duk_context* ctx, void* object);

void* duk_function_of_frame(void* frame);
/// The learner's function itself, or the one that it runs if it is a wrapper. Null for anything else.
void* duk_learner_body(duk_context* ctx, void* object);
/// An extensible array with no properties but its elements.
bool duk_is_plain_array(void* object);
/// A small tree of plain objects, arrays and primitives, which can be printed without running any code.
bool duk_is_plain_data(duk_context* ctx, void* object);

// NOLINTEND(readability-identifier-naming)
