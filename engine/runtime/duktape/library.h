#pragma once

// What Duktape, once patched, and the built-in library call in each other. The names follow Duktape's.

#include <duktape.h>

// NOLINTBEGIN(readability-identifier-naming)

// Duktape calls these, in every heap. They are defined in runtime/library/.

/// [ number ] -> [ string ]
void duk_library_print_number(duk_context* ctx, int radix);

struct duk_number_syntax {
  bool is_padded;  ///< White space may surround the number.
  bool is_prefix;  ///< Anything may follow it, as in parseInt and parseFloat.
  bool is_integer;
  bool is_json;
  bool allows_hex;
};
/// [ string ] -> [ number ], which is NaN for bad syntax.
void duk_library_parse_number(duk_context* ctx, int radix, duk_number_syntax syntax);

/// [ pattern flags ] -> [ source program ]
void duk_library_compile_regexp(duk_context* ctx);
/// [ regexp input ] -> [ match or null ]
void duk_library_match_regexp(duk_context* ctx, bool forceGlobal);

// The library calls these. They are defined in library.inc.

/// Pushes the name of an object's built-in kind ("Date", "Uint8Array", "Proxy"), or "" for a primitive.
void duk_push_kind(duk_context* ctx, duk_idx_t index);
bool duk_is_proxy(duk_context* ctx, duk_idx_t index);
void duk_push_proxy_handler(duk_context* ctx, duk_idx_t index);
/// Gives a native function another body, keeping its identity. Returns the body that it had.
duk_c_function duk_swap_c_function(duk_context* ctx, duk_idx_t index, duk_c_function body);
/// Empties an ArrayBuffer and every view of it.
void duk_detach_buffer(duk_context* ctx, duk_idx_t index);

// NOLINTEND(readability-identifier-naming)
