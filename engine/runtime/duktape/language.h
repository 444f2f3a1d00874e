#pragma once

// The calls that language.inc adds to Duktape, for compiled code. They follow Duktape's naming.

#include <duktape.h>

// NOLINTBEGIN(readability-identifier-naming)

/// Called by `debugger SITE;` on the running thread, with the learner's function as the top activation: no
/// native frame is pushed. It may use the value stack, which is restored afterwards, and it may throw.
using duk_site_hook = void (*)(duk_context* ctx, duk_uint_t site);
void duk_set_site_hook(duk_context* ctx, duk_site_hook hook);

/// Inside the hook of a Leave site: pushes the value that is returned or thrown, and tells if it is thrown.
duk_bool_t duk_push_completion(duk_context* ctx);

/// The FunctionId of a value, or -1 unless it is a function of the learner's.
duk_int_t duk_function_id(duk_context* ctx, duk_idx_t index);

/// The innermost activation of a learner's function on this thread or on those that resumed it, or null.
/// It is a duk_activation*, and stays valid from a function's Enter to its Leave, across suspensions too.
void* duk_learner_frame(duk_context* ctx);
duk_uint_t duk_frame_function_id(void* frame);
/// The line of emitted code that the activation is on, for Tables::siteAt().
duk_uint_t duk_frame_line(duk_context* ctx, void* frame);

/// Makes a support function pass for the learner's function at `bodyIndex`: same id, name and length, and
/// not a constructor. Both indexes are from the bottom.
void duk_make_wrapper(duk_context* ctx, duk_idx_t index, duk_idx_t bodyIndex);
/// Makes the function at `index` close over what the one at `closureIndex` closes over.
void duk_share_scope(duk_context* ctx, duk_idx_t index, duk_idx_t closureIndex);
/// Declares the name at `nameIndex` as a variable of the function that made the closure.
void duk_declare_beside(duk_context* ctx, duk_idx_t closureIndex, duk_idx_t nameIndex);
/// Pushes the object's own hidden record, which no learner's code can see, or undefined if it has none.
void duk_push_slots(duk_context* ctx, duk_idx_t index, duk_bool_t create);

// NOLINTEND(readability-identifier-naming)
