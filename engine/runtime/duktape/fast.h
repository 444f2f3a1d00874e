#pragma once

// How the fast path (runtime/fast/) reads and writes Duktape's heap: see fast.inc. None of these calls runs
// JavaScript. Unless it says so, none allocates or frees, so borrowed values and cells stay valid.

#include <duktape.h>

#include <cstdint>
#include <string_view>

#include "runtime/fast/value.h"

// NOLINTBEGIN(readability-identifier-naming)

using duk_fast_value = loopscope::runtime::fast::Value;

/// Bytes that have been overwritten. A whole duk_tval still owns its reference.
struct duk_fast_change {
  void* where;
  std::uint32_t size;
  std::uint64_t old[2];  // NOLINT(modernize-avoid-c-arrays): generated code writes it.
};

/// Every write goes through it, so that it can be taken back.
struct duk_fast_journal {
  duk_fast_change* next;
  duk_fast_change* limit;
  duk_context* ctx;
  std::uint64_t* random_state;
  const duk_fast_value* characters;  ///< The 128 strings of one ASCII character, or null.
  bool has_references;
  bool holes_are_undefined;  ///< Known to be so. False if nobody has asked yet.
};

/// Takes back the changes from `first` on.
void duk_fast_undo(duk_fast_journal* journal, duk_fast_change* first);
/// Makes the changes from `first` on final, which may free what they overwrote.
void duk_fast_release(duk_fast_journal* journal, duk_fast_change* first);

/// Where a variable or a property is stored. `value` is null if that is nowhere, or behind a getter.
struct duk_fast_cell {
  void* value;
  bool is_writable;
};
/// As the running function sees it.
duk_fast_cell duk_fast_find_in_frame(duk_context* ctx, duk_fast_value name);
duk_fast_cell duk_fast_find_in_closure(duk_context* ctx, duk_fast_value function, duk_fast_value name);
duk_fast_cell duk_fast_find_own(duk_context* ctx, duk_fast_value object, duk_fast_value name);
duk_fast_value duk_fast_load(const void* cell);
/// The journal must have room.
void duk_fast_store(duk_fast_journal* journal, void* cell, duk_fast_value value);

duk_fast_value duk_fast_value_at(duk_context* ctx, duk_idx_t index);
void duk_fast_push(duk_context* ctx, duk_fast_value value);
/// A string that lives as long as the run. It allocates.
duk_fast_value duk_fast_intern(duk_context* ctx, std::string_view cesu8);
/// Makes room for that many elements in a dense array. It allocates.
void duk_fast_reserve(duk_context* ctx, duk_fast_value array, std::uint32_t count);
duk_fast_value duk_fast_array_prototype(duk_context* ctx);

/// These are for the site hook. The running function's arguments are its first values.
duk_fast_value duk_fast_running_function(duk_context* ctx);
duk_fast_value duk_fast_running_this(duk_context* ctx);
/// At an Enter site: the function returns the value, with no further site.
void duk_fast_return(duk_context* ctx, duk_fast_value value);

enum duk_fast_callee_kind : std::uint8_t {
  DUK_FAST_OTHER,
  DUK_FAST_LEARNERS,  ///< `id` is its FunctionId.
  DUK_FAST_MATH_OF_ONE,
  DUK_FAST_CHECK_NUMBER,
  DUK_FAST_MATH_OF_TWO,  ///< With these three, `id` is the last argument of the call below.
  DUK_FAST_ABS,
  DUK_FAST_FLOOR,
  DUK_FAST_SQRT,
  DUK_FAST_IMUL,
  DUK_FAST_MAX,
  DUK_FAST_MIN,
  DUK_FAST_RANDOM,
  DUK_FAST_PUSH,
  DUK_FAST_POP,
  DUK_FAST_CHAR_CODE_AT,
};
inline constexpr std::uint32_t DUK_FAST_POW = 1;  ///< The `id` of Math.pow().
struct duk_fast_callee {
  duk_fast_callee_kind kind = DUK_FAST_OTHER;
  std::uint32_t id = 0;

  bool operator==(const duk_fast_callee&) const = default;
};
duk_fast_callee duk_fast_identify(duk_fast_value function);

/// Duktape's DUK_HBUFOBJ_ELEM_*, and then what is no typed array.
enum duk_fast_elements : std::uint8_t {
  DUK_FAST_UINT8,
  DUK_FAST_UINT8_CLAMPED,
  DUK_FAST_INT8,
  DUK_FAST_UINT16,
  DUK_FAST_INT16,
  DUK_FAST_UINT32,
  DUK_FAST_INT32,
  DUK_FAST_FLOAT32,
  DUK_FAST_FLOAT64,
  DUK_FAST_VALUES,
};
duk_fast_elements duk_fast_elements_of(duk_fast_value object);
/// Where a plain object has an own property in its table, from 1. Or else 0.
std::uint32_t duk_fast_place_of(duk_context* ctx, duk_fast_value object, duk_fast_value name);

/// The operations have one signature, with operands left over. One that fails has changed nothing.
using duk_fast_operation = duk_fast_value(duk_fast_journal*, duk_fast_value, duk_fast_value, duk_fast_value);
duk_fast_operation duk_fast_get_element;   ///< object, key
duk_fast_operation duk_fast_get_present;   ///< The same, but it fails for a hole.
duk_fast_operation duk_fast_set_element;   ///< object, key, value
duk_fast_operation duk_fast_get_length;    ///< object
duk_fast_operation duk_fast_append;        ///< array, value
duk_fast_operation duk_fast_pop;           ///< array
duk_fast_operation duk_fast_char_code_at;  ///< string, position
duk_fast_operation duk_fast_plain_array;   ///< It fails unless the value iterates as Array.prototype does.
duk_fast_operation duk_fast_truth;         ///< value: 1 or 0
duk_fast_operation duk_fast_math_of_one;   ///< number, nothing, id
duk_fast_operation duk_fast_math_of_two;   ///< number, number, id
duk_fast_operation duk_fast_check_number;  ///< value, nothing, id: Number.isInteger() and the like
duk_fast_operation duk_fast_type_of;
duk_fast_operation duk_fast_power;
duk_fast_operation duk_fast_max;
duk_fast_operation duk_fast_min;
duk_fast_operation duk_fast_random;

/// Offsets and flags, for generated code that reads objects by itself.
struct duk_fast_layout {
  std::uint32_t flags, properties, entry_capacity, entry_count, capacity, length;
  std::uint32_t dense_array_flags, view_flag, kind_flags, plain_object_flags;
  std::uint32_t accessor_attribute, writable_attribute;
  std::uint32_t view_buffer, view_offset, view_byte_length, view_type;  ///< The byte after it is 1 if typed.
  std::uint32_t unusual_buffer_flags, buffer_data;
  std::uint32_t value_shift, value_payload;
  std::uint32_t double_tag, integer_tag, object_tag, boolean_tag;  ///< Up to the last, none is a reference.
};
extern const duk_fast_layout DUK_FAST_LAYOUT;

// NOLINTEND(readability-identifier-naming)
