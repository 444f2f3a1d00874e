// The calls of the language's own built-ins, such as forEach. No hook announces them, as that would slow them
// all. They are looked for on Duktape's stack when one calls the learner's code, or when an error is made.
#pragma once

#include <duktape.h>

#include <cstdint>
#include <vector>

#include "runtime/duktape/calls.h"
#include "runtime/stack/frames.h"

namespace loopscope::runtime {

// @scripts
enum class BuiltInKind : std::uint8_t {
  Plain,       // It is seen only where the learner's code has called it, and not where the engine has.
  Iteration,   // An iterator helper's `next`, which is also called by loops and by other built-ins.
  Resumption,  // The same of a generator. It is not drawn, since the generator's own frame tells it all.
};

struct BuiltInCall {
  duk_open_call call;
  const char* label = nullptr;  // "forEach", "JSON.parse". It lives as long as the call.
  BuiltInKind kind = BuiltInKind::Plain;
};

void markBuiltIn(duk_context* ctx, duk_idx_t function, const char* label, BuiltInKind kind);

// Those from `innermost` down to the frame's own call, which is left out. Innermost first.
std::vector<BuiltInCall> builtInsAbove(duk_context* ctx, const Frame& frame, duk_open_call innermost);

}  // namespace loopscope::runtime
