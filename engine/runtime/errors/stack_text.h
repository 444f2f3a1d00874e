// The lines of an error's `stack`, as V8 writes them: https://v8.dev/docs/stack-trace-api
#pragma once

#include <duktape.h>

#include <optional>
#include <span>
#include <string>

#include "compile/tables.h"
#include "runtime/stack/frames.h"

namespace loopscope::runtime {

// Those below the innermost call of that function: none if there is no such call, and all for kNone.
std::span<const Frame> framesBelow(std::span<const Frame> frames, compile::FunctionId below);

// A "\n    at f (main.js:1:2)" for each call, and then for each async function that waits for the running
// job. With `below`, they start below its innermost call. Nothing unless Error.stackTraceLimit is a number.
std::optional<std::string> stackText(duk_context* ctx, compile::FunctionId below = compile::kNone);

// What follows "at async " for a call that this job will resume. [ function receiver ] stay on the stack.
std::string awaitingCallText(duk_context* ctx, trace::JobId resumer);

}  // namespace loopscope::runtime
