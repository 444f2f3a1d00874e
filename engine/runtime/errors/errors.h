// Errors as V8 makes them: its wording, and a stack that has none of the engine's own frames.
#pragma once

#include <duktape.h>

#include <string_view>

#include "compile/tables.h"
#include "trace/events.h"

namespace loopscope::runtime {

inline constexpr const char* kOverflow = "Maximum call stack size exceeded";
[[noreturn]] void throwStackOverflow(duk_context* ctx);

// Whether the engine threw that value for lack of stack. A program's own error is not one, whatever it says.
bool isStackOverflow(duk_context* ctx, duk_idx_t thrown);

// Defines the object's `stack`, from below the innermost call of `below`, if that is given.
void captureStack(duk_context* ctx, duk_idx_t object, compile::FunctionId below = compile::kNone);

// Where an error was made; for any other value, where the last throw left a function.
trace::RangeId originOf(duk_context* ctx, duk_idx_t thrown);

// V8's message for one of Duktape's, or "" if it is to stay.
std::string_view reword(std::string_view message);

}  // namespace loopscope::runtime
