#include "runtime/natives/run_access.h"

#include "runtime/core.h"
#include "runtime/duktape/runtime.h"
#include "runtime/natives/bind.h"
#include "runtime/natives/core_natives.h"

namespace loopscope::runtime {

void* hostPointerOf(duk_context* ctx) {
  return coreOf(ctx).options.host;
}

template <>
Core& provide<Core>(duk_context* ctx) {
  return coreOf(ctx);
}

template <>
Realm& provide<Realm>(duk_context* ctx) {
  return coreOf(ctx).realm;
}

template <>
loop::Thread& provide<loop::Thread>(duk_context* ctx) {
  return coreOf(ctx).thread;
}

template <>
loop::Machine& provide<loop::Machine>(duk_context* ctx) {
  return coreOf(ctx).thread.machine();
}

bool chargeWork(duk_context* ctx, std::uint64_t units, trace::Culprit culprit) {
  Core* const core = findCore(ctx);
  if (core == nullptr) return true;
  core->budget.charge(units);
  core->budget.stopIfAbandoned();
  if (core->budget.isSpent()) core->budget.stopForWork(culprit);
  return !core->thread.halted();
}

void throwIfHalted(duk_context* ctx) {
  Core* const core = findCore(ctx);
  if (core == nullptr) return;
  core->budget.stopIfAbandoned();
  core->throwIfHalted();
}

void refuse(duk_context* ctx, std::string_view message) {
  Core& core = coreOf(ctx);
  core.budget.stop({trace::Ending::Refused, std::string(message), presentSite(core)});
  duk_abandon();
}

}  // namespace loopscope::runtime
