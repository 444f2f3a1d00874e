#include "runtime/natives.h"

#include "base/text.h"
#include "runtime/core.h"
#include "runtime/duktape/runtime.h"
#include "runtime/engine_natives.h"

namespace loopscope::runtime {

Realm& realmOf(duk_context* ctx) {
  return coreOf(ctx).realm;
}

void* hostPointerOf(duk_context* ctx) {
  return coreOf(ctx).options.host;
}

std::string toUtf8(duk_context* ctx, duk_idx_t index) {
  duk_size_t size = 0;
  const char* bytes = duk_is_symbol(ctx, index) ? nullptr : duk_get_lstring(ctx, index, &size);
  return bytes == nullptr ? std::string() : text::fromCesu8({bytes, size});
}

void pushUtf8(duk_context* ctx, std::string_view text) {
  const std::string bytes = text::toCesu8(text);
  duk_push_lstring(ctx, bytes.data(), bytes.size());
}

loop::Action actionOf(duk_context* ctx, duk_idx_t functionIndex) {
  if (!duk_is_function(ctx, functionIndex)) return {};
  functionIndex = duk_normalize_index(ctx, functionIndex);
  duk_push_undefined(ctx);
  loop::Action action = coreOf(ctx).actionOf(ctx, functionIndex, duk_get_top_index(ctx));
  duk_pop(ctx);
  return action;
}

bool chargeWork(duk_context* ctx, std::uint64_t units, const char* activity) {
  Core* const core = findCore(ctx);
  if (core == nullptr) return true;
  core->budget.charge(units);
  core->budget.stopIfAbandoned();
  if (core->budget.isSpent()) core->budget.stopForWork(activity);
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
  core.budget.stop(trace::Ending::Refused, message, presentSite(core));
  duk_abandon();
}

}  // namespace loopscope::runtime
