// Errors as V8 makes them: its wording, and a stack that has only the learner's frames.
#pragma once

#include <duktape.h>

#include <string>

#include "compile/tables.h"
#include "trace/events.h"

namespace loopscope::runtime {

[[noreturn]] void throwStackOverflow(duk_context* ctx);

// A "\n    at f (main.js:1:2)" for each frame, from below the innermost call of `below`, if that is given.
std::string stackText(duk_context* ctx, compile::FunctionId below = compile::kNone);

// Defines the object's `stack`.
void captureStack(duk_context* ctx, duk_idx_t object, compile::FunctionId below = compile::kNone);

// Where an error was made; for any other value, where the last throw left a function.
trace::RangeId originOf(duk_context* ctx, duk_idx_t thrown);

// V8's message for one of Duktape's, or "" if it is to stay.
std::string reword(duk_context* ctx, std::string_view message);

}  // namespace loopscope::runtime
