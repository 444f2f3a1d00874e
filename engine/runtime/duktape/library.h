#pragma once

// What Duktape, once patched, and the built-in library call in each other. The names follow Duktape's.

#include <duktape.h>

#include <span>
#include <string_view>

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

/// Writes up to three letters, and returns how many.
int duk_library_change_case(duk_uint32_t letter, bool toUpper, duk_uint32_t* letters);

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

/// Whether the running getter was called for the operand of a `typeof`, so that only its type will be seen.
bool duk_is_read_for_typeof(duk_context* ctx);
/// [ key ] Whether the object has or inherits it. What every object or function inherits does not count.
bool duk_has_member(duk_context* ctx, duk_idx_t index);
/// [ key ] Makes an own property enumerable, and the last in order. It does nothing to one that is not
/// configurable.
void duk_enumerate_last(duk_context* ctx, duk_idx_t index);
/// [ key ] -> [ key function ], if that is the value of an own property. No getter runs.
bool duk_push_own_function(duk_context* ctx, duk_idx_t index);

// And these, of arrays.inc and objects.inc. False means that it is not the usual kind of list.

/// Sets the items from `start` up to `end`, of which there is at least one.
bool duk_fill_dense(duk_context* ctx, duk_idx_t index, duk_idx_t value, duk_uint_t start, duk_uint_t end);
/// Adds the items of one array to a new one, with undefined for each hole.
bool duk_spread_dense(duk_context* ctx, duk_idx_t target, duk_idx_t source);
/// Makes room for that many properties and no more.
void duk_reserve_properties(duk_context* ctx, duk_idx_t index, duk_uint_t count);

/// It may charge for its work, but must not touch the heap.
using duk_buffer_filler = void (*)(duk_context* ctx, std::string_view request, std::span<char> bytes);
/// Pushes an ArrayBuffer whose bytes are computed from the request when they are first read or written.
void duk_push_deferred_buffer(duk_context* ctx, duk_size_t size, duk_buffer_filler fill,
                              std::string_view request);

// NOLINTEND(readability-identifier-naming)
