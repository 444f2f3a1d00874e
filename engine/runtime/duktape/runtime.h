#pragma once

// What the runtime and Duktape call in each other: see patches/, runtime.inc and config_overrides.h.
// The names follow Duktape's.

#include <duktape.h>

// NOLINTBEGIN(readability-identifier-naming)

// Duktape calls these, in every heap. `heap` is the user data that it was created with, which may be null.

/// Bytecode instructions between two calls of duk_runtime_poll().
inline constexpr duk_int_t DUK_WORK_PER_POLL = 16384;
/// What a C++ exception and a call of a native function cost, in the same units.
inline constexpr duk_int_t DUK_WORK_PER_THROW = 600;
inline constexpr duk_int_t DUK_WORK_PER_NATIVE_CALL = 12;

/// True makes Duktape throw a RangeError, again and again until it has left all the code that it was in.
bool duk_runtime_poll(void* heap);
double duk_runtime_now(duk_context* ctx);
double duk_runtime_random(void* heap);
/// The error is on top of the stack. It comes here again from each constructor that returns it.
void duk_runtime_error_created(duk_context* ctx, bool isFromC);

/// Why an operation failed. runtime/errors/wording.cpp has the message of each.
enum duk_failure : unsigned char {
  // Of an object and a key.
  DUK_FAIL_READ_NOTHING,
  DUK_FAIL_WRITE_NOTHING,
  DUK_FAIL_WRITE_PRIMITIVE,
  DUK_FAIL_WRITE_READ_ONLY,
  DUK_FAIL_WRITE_GETTER,
  DUK_FAIL_ADD,
  DUK_FAIL_DELETE,
  DUK_FAIL_DELETE_NOTHING,
  DUK_FAIL_DEFINE,
  DUK_FAIL_REDEFINE,
  DUK_FAIL_TRAP_SET,
  DUK_FAIL_TRAP_DELETE,
  DUK_FAIL_IN,
  DUK_FAIL_INSTANCEOF,
  // Of one value, which stands for both.
  DUK_FAIL_UNDECLARED,
  DUK_FAIL_CALL,
  DUK_FAIL_CONSTRUCT,
  DUK_FAIL_FUNCTION_ARGUMENT,
  DUK_FAIL_CONSTRUCTOR_ARGUMENT,
  DUK_FAIL_NOT_OBJECT,
  DUK_FAIL_DESCRIPTOR,
  DUK_FAIL_GETTER,
  DUK_FAIL_SETTER,
  DUK_FAIL_MIXED_DESCRIPTOR,
  DUK_FAIL_PROTOTYPE,
  DUK_FAIL_PROTOTYPE_CYCLE,
  DUK_FAIL_NOT_EXTENSIBLE,
  DUK_FAIL_CODE_POINT,
  DUK_FAIL_ARRAY_OFFSET,
  DUK_FAIL_VIEW_OFFSET,
  DUK_FAIL_BIGINT_MIXED,
  DUK_FAIL_BIGINT_TYPE,
  DUK_FAIL_BIGINT_SYNTAX,
  DUK_FAIL_BIGINT_FRACTION,
  DUK_FAIL_BIGINT_SIZE,
  DUK_FAIL_BIGINT_ZERO,
  DUK_FAIL_BIGINT_EXPONENT,
  DUK_FAIL_BIGINT_UNSIGNED,
  DUK_FAIL_BIGINT_JSON,
  DUK_FAILURE_COUNT,
};
/// [ object key ] Throws the error.
[[noreturn]] void duk_runtime_fail(duk_context* ctx, duk_failure why);

// The runtime calls these.

/// Leaves Duktape at once, past every `catch`, `finally` and protected call, after which the heap is
/// unusable.
[[noreturn]] void duk_abandon();
/// Calls `body(data)`, and tells whether it came to its end without that.
bool duk_run_abandonable(void (*body)(void* data), void* data);
/// Where the count of instructions until the next poll stands.
struct duk_work_count {
  duk_int_t left;
  duk_int_t start;
};
duk_work_count duk_get_work_count(duk_context* ctx);
void duk_set_work_count(duk_context* ctx, duk_work_count count);
void* duk_heap_user_data(duk_context* ctx);
/// The running activation, to compare with duk_learner_frame().
void* duk_top_frame(duk_context* ctx);
/// The thread that is running, which is not `ctx` inside a coroutine.
duk_context* duk_running_thread(duk_context* ctx);
/// Whether the function that called the running native was called with `new`.
bool duk_is_caller_constructing(duk_context* ctx);
bool duk_is_frame_constructing(void* frame);
/// The FunctionId of the async function whose wrapper is the innermost of the learner's, or -1.
duk_int_t duk_running_wrapper_id(duk_context* ctx);
/// Takes away the function's own `prototype`, `name`, `length` and the like.
void duk_strip_function(duk_context* ctx, duk_idx_t index, bool stays_constructor);

// These only look: they run no getter, trap or other code. Those that give false push nothing.

/// [ name ] -> [ value ] of a variable that `frame`, an activation of `thread`, can see.
bool duk_peek_variable(duk_context* ctx, duk_context* thread, void* frame, bool is_global);
void duk_peek_this(duk_context* ctx, duk_context* thread, void* frame);
/// The data property that the value has or inherits. `key` must be a literal.
bool duk_peek_property(duk_context* ctx, duk_idx_t index, const char* key, bool is_inherited);
/// An element that is not a hole, of an array, `arguments` or a typed array.
bool duk_peek_element(duk_context* ctx, duk_idx_t index, duk_uint_t position);
/// The length of one of those, or -1.
double duk_peek_length(duk_context* ctx, duk_idx_t index);
/// Pushes the key and value of the next enumerable own property from `*cursor`, which starts at 0.
bool duk_peek_entry(duk_context* ctx, duk_idx_t index, duk_uint_t* cursor, bool* is_accessor);
bool duk_is_extensible(duk_context* ctx, duk_idx_t index);
/// The class of an object: "Object", "Array", "Date", "Proxy"...
const char* duk_peek_class(duk_context* ctx, duk_idx_t index);
/// The function that a bound function calls, or else the value itself.
void duk_peek_unbound(duk_context* ctx, duk_idx_t index);

// NOLINTEND(readability-identifier-naming)
