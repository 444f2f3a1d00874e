// What a native can ask of its run. bind.h makes natives.
#pragma once

#include <duktape.h>

#include <cstdint>
#include <string_view>

#include "trace/trace.h"

namespace loopscope::runtime {

void* hostPointerOf(duk_context* ctx);

template <typename Host>
Host& hostOf(duk_context* ctx) {
  return *static_cast<Host*>(hostPointerOf(ctx));
}

// Charges the work budget for a native's own effort, in units of about one bytecode instruction. Returns
// false once the thread is halted: unwind, then call throwIfHalted(). `culprit` is blamed if this charge
// is the one that runs out.
bool chargeWork(duk_context* ctx, std::uint64_t units, trace::Culprit culprit = trace::Culprit::Unknown);
// A native that takes long calls this now and then, so that its run can be abandoned.
void throwIfHalted(duk_context* ctx);

// Stops the run with Ending::Refused at the learner's line. No `catch` can undo it.
[[noreturn]] void refuse(duk_context* ctx, std::string_view message);

}  // namespace loopscope::runtime
