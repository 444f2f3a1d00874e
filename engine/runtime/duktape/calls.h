#pragma once

// Duktape's own call stack, which has the calls of built-ins too: see calls.inc and
// patches/watch-calls.patch. The names follow Duktape's.

#include <duktape.h>

// NOLINTBEGIN(readability-identifier-naming)

/// A call that has not ended. Its frame is a duk_activation*, or null below the outermost call.
struct duk_open_call {
  duk_context* thread = nullptr;
  void* frame = nullptr;
};

duk_open_call duk_innermost_call(duk_context* ctx);
/// Below the outermost call of a coroutine is the call that resumed it.
duk_open_call duk_caller_of(duk_open_call call);
/// Pushes the function that is called.
void duk_peek_callee(duk_context* ctx, void* frame);

/// Has Duktape call one of the next two when that call ends.
void duk_watch_call(duk_context* ctx, void* frame);
/// The result is on top of the stack. Like the site hook, this may use the value stack and call functions.
void duk_runtime_call_returns(duk_context* ctx);
/// An exception is leaving the call, so this must not touch the heap.
void duk_runtime_call_unwinds(void* heap);
/// Pushes what was thrown then.
void duk_push_unwinding_value(duk_context* ctx);

// NOLINTEND(readability-identifier-naming)
