#pragma once

// The calls that raw.inc adds to Duktape, for runtime/memory/. They allocate nothing, write nothing and do
// not use the value stack, so they may be made at any moment, even on a heap that has been abandoned.

#include <duktape.h>

#include <cstdint>
#include <functional>
#include <string_view>

// NOLINTBEGIN(readability-identifier-naming)

struct duk_hobject;

enum duk_raw_type : unsigned char {
  DUK_RAW_MISSING,
  DUK_RAW_UNDEFINED,
  DUK_RAW_NULL,
  DUK_RAW_BOOLEAN,
  DUK_RAW_NUMBER,
  DUK_RAW_STRING,  ///< Also a symbol and a BigInt.
  DUK_RAW_OBJECT,
  DUK_RAW_INT64,  ///< Of a BigInt64Array.
  DUK_RAW_UINT64,
};

struct duk_raw_value {
  duk_raw_type type = DUK_RAW_MISSING;
  double number = 0;
  std::string_view bytes;
  duk_hobject* object = nullptr;
};

struct duk_raw_property {
  std::string_view key;
  duk_raw_value value;  ///< Missing for an accessor, and for one that is deleted.
  duk_hobject* getter = nullptr;
  duk_hobject* setter = nullptr;
  bool is_enumerable = false;
};

enum duk_raw_kind : unsigned char {
  DUK_RAW_ORDINARY,
  DUK_RAW_LIST,  ///< An array, `arguments` or a typed array.
  DUK_RAW_FUNCTION,
  DUK_RAW_BOUND_FUNCTION,
  DUK_RAW_PROXY,
  DUK_RAW_COROUTINE,
  DUK_RAW_ENVIRONMENT,
};

struct duk_raw_shape {
  duk_raw_kind kind = DUK_RAW_ORDINARY;
  std::string_view class_name;
  duk_hobject* prototype = nullptr;  ///< Of an environment: the next one outwards.
  /// A function's environment, a proxy's or a bound function's target, or the object that holds an
  /// environment's variables.
  duk_hobject* inside = nullptr;
  duk_hobject* handler = nullptr;
  duk_int_t function_id = -1;  ///< Of a function of the learner's.
  bool is_of_library = false;
  duk_uint_t property_count = 0;
  /// A list's length. Of an ordinary object: how far its indexes go that are not among its properties.
  duk_uint_t element_count = 0;
};

duk_raw_shape duk_raw_shape_of(duk_context* ctx, duk_hobject* object);
duk_raw_property duk_raw_property_at(duk_hobject* object, duk_uint_t position);
/// An own data property.
duk_raw_value duk_raw_find(duk_hobject* object, std::string_view key);
/// Missing for a hole, and for the bytes of a buffer that are still to be computed.
duk_raw_value duk_raw_element(duk_hobject* object, duk_uint_t position);
/// Of a bound function: its `this` at 0, and then its arguments.
duk_raw_value duk_raw_bound(duk_hobject* function, duk_uint_t position);
/// The first name or text that a function's code uses.
std::string_view duk_raw_first_name(duk_hobject* function);

/// Those that the object keeps alive, but for a function's environment and what a coroutine's calls hold.
void duk_raw_each_link(duk_hobject* object, const std::function<void(duk_hobject*)>& visit);
/// Every object of the heap. It starts from null.
duk_hobject* duk_raw_next_object(duk_context* ctx, duk_hobject* previous);
/// Those that the heap itself keeps alive.
void duk_raw_each_root(duk_context* ctx, const std::function<void(duk_hobject*)>& visit);
duk_hobject* duk_raw_global(duk_context* ctx);

/// One activation.
struct duk_raw_call {
  duk_context* thread = nullptr;
  void* frame = nullptr;
};

/// The one below, or the innermost of the thread if `call` has no frame.
duk_raw_call duk_raw_next_call(duk_raw_call call);
/// Where its names are looked up after its registers.
duk_hobject* duk_raw_environment_of(duk_raw_call call);
/// The one that closures have for its variables, if any has been made.
duk_hobject* duk_raw_own_environment(duk_raw_call call);
/// The call in whose registers the environment's variables still are, if any.
duk_raw_call duk_raw_call_of(duk_hobject* environment);
duk_raw_value duk_raw_register(duk_raw_call call, std::string_view name);
duk_raw_value duk_raw_this(duk_raw_call call);
duk_hobject* duk_raw_function(duk_raw_call call);
/// With what its expressions have left there. `above` is the frame that it has called, if any.
void duk_raw_each_register(duk_raw_call call, void* above, const std::function<void(duk_hobject*)>& visit);

// NOLINTEND(readability-identifier-naming)
