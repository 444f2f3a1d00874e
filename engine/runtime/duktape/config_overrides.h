// Included near the end of duk_config.h. The hooks are declared in runtime.h.
#pragma once

// With longjmp, C++ destructors would be skipped.
#define DUK_USE_CPP_EXCEPTIONS

// Work, time and chance belong to the realm.
#define DUK_USE_INTERRUPT_COUNTER
#define DUK_USE_EXEC_TIMEOUT_CHECK(heap) duk_runtime_poll(heap)
#undef DUK_USE_DATE_GET_NOW
#define DUK_USE_DATE_GET_NOW(ctx) duk_runtime_now(ctx)
#define DUK_USE_GET_RANDOM_DOUBLE(heap) duk_runtime_random(heap)
#undef DUK_USE_DATE_GET_LOCAL_TZOFFSET
#define DUK_USE_DATE_GET_LOCAL_TZOFFSET(time) 0
#undef DUK_USE_DATE_PARSE_STRING
#undef DUK_USE_DATE_FORMAT_STRING
#undef DUK_USE_DATE_PRS_STRPTIME
#undef DUK_USE_DATE_FMT_STRFTIME

// Calls between JavaScript functions use no native stack. The realm counts the learner's, and these limits
// leave room for the engine's own frames in between.
#undef DUK_USE_CALLSTACK_LIMIT
#define DUK_USE_CALLSTACK_LIMIT 60000
#undef DUK_USE_VALSTACK_LIMIT
#define DUK_USE_VALSTACK_LIMIT 4000000L
// Or else `return f()` would never overflow.
#undef DUK_USE_TAILCALL

// In WebAssembly, native recursion uses the browser's own stack, which is small and cannot be measured.
#undef DUK_USE_NATIVE_CALL_RECLIMIT
#define DUK_USE_NATIVE_CALL_RECLIMIT 400
#undef DUK_USE_COMPILER_RECLIMIT
#define DUK_USE_COMPILER_RECLIMIT 1000
#undef DUK_USE_JSON_DEC_RECLIMIT
#define DUK_USE_JSON_DEC_RECLIMIT 400
#undef DUK_USE_JSON_ENC_RECLIMIT
#define DUK_USE_JSON_ENC_RECLIMIT 400

// As in V8, a square is a product. The fast path relies on that.
#undef DUK_POW
#define DUK_POW(x, y) ((y) == 2 ? (x) * (x) : pow((x), (y)))

// Speed.
#define DUK_USE_FASTINT
#define DUK_USE_EXEC_FUN_LOCAL
#define DUK_USE_HSTRING_EXTDATA  // See strings.inc.

// No program can reach these, and the page would have to download them.
#undef DUK_USE_CBOR_SUPPORT
#undef DUK_USE_HEX_FASTPATH
#undef DUK_USE_BASE64_FASTPATH
#undef DUK_USE_JC
#undef DUK_USE_JX
#undef DUK_USE_VERBOSE_EXECUTOR_ERRORS

// What V8 does not do.
#undef DUK_USE_NONSTD_GETTER_KEY_ARGUMENT
#undef DUK_USE_NONSTD_SETTER_KEY_ARGUMENT
#undef DUK_USE_NONSTD_JSON_ESC_U2028_U2029
#undef DUK_USE_NONSTD_STRING_FROMCHARCODE_32BIT
#undef DUK_USE_FUNC_FILENAME_PROPERTY
#undef DUK_USE_TRACEBACKS
#undef DUK_USE_AUGMENT_ERROR_THROW
#undef DUK_USE_ERRCREATE
#undef DUK_USE_ERRTHROW
