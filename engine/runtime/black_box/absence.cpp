#include "runtime/black_box/absence.h"

#include "base/text.h"
#include "runtime/core.h"
#include "runtime/natives/core_natives.h"
#include "runtime/values/preview.h"

namespace loopscope::runtime {
namespace {

constexpr const char* kAbsentKey = DUK_HIDDEN_SYMBOL("absent");
constexpr const char* kAbsentAtKey = DUK_HIDDEN_SYMBOL("absentAt");

// In bytecode instructions: enough for the arguments of a call, and for making the error.
constexpr double kMostWorkInBetween = 300;

double workSoFar(duk_context* ctx) {
  return static_cast<double>(coreOf(ctx).thread.machine().usage().work) - duk_get_work_count(ctx).left;
}

}  // namespace

void noteAbsence(duk_context* ctx, std::string_view name) {
  duk_push_heap_stash(ctx);
  pushUtf8(ctx, name);
  duk_put_prop_string(ctx, -2, kAbsentKey);
  duk_push_number(ctx, workSoFar(ctx));
  duk_put_prop_string(ctx, -2, kAbsentAtKey);
  duk_pop(ctx);
}

std::string blameAbsence(duk_context* ctx, duk_idx_t error) {
  duk_push_heap_stash(ctx);
  const std::string name = peekText(ctx, -1, kAbsentKey);
  duk_get_prop_string(ctx, -1, kAbsentAtKey);
  const double since = workSoFar(ctx) - duk_get_number_default(ctx, -1, 0);
  duk_pop_2(ctx);
  if (name.empty() || since < 0 || since > kMostWorkInBetween) return {};
  pushUtf8(ctx, name);
  duk_put_prop_string(ctx, error, kAbsentKey);
  return text::concat(" (a library has just asked for ", name, ", which is not simulated)");
}

void refuseIfFromAbsence(duk_context* ctx, duk_idx_t thrown) {
  Core& core = coreOf(ctx);
  const std::string name = duk_is_object(ctx, thrown) ? peekText(ctx, thrown, kAbsentKey) : "";
  if (name.empty()) return;
  refuse(ctx,
         text::concat(name, " is not supported. ", core.code.libraries().titleOf(core.frames.top().library),
                      " asked for it, and then failed."));
}

}  // namespace loopscope::runtime
