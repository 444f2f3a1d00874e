// Jobs and the clock, as JavaScript sees loop::Thread.

#include <algorithm>
#include <utility>

#include "runtime/core.h"
#include "runtime/duktape/black_box.h"
#include "runtime/duktape/runtime.h"
#include "runtime/memory/journal.h"
#include "runtime/natives/core_natives.h"
#include "runtime/values/preview.h"

namespace loopscope::runtime {
namespace {

// A time that is not a number would never come, and would upset the order of the others.
double orderly(double time) {
  return time > 0 ? std::min(time, trace::kNever) : 0;
}

trace::JobId schedule(loop::Thread& thread, const trace::Job& job, double due, loop::Action action) {
  return thread.schedule(job, orderly(due), std::move(action));
}

void reschedule(loop::Thread& thread, trace::JobId job, double due) {
  thread.reschedule(job, orderly(due));
}

double epoch() {
  return kEpochMs;
}

double readClock(Core& core) {
  return core.cost.readClock();
}

std::uint32_t asyncContext(Core& core) {
  return core.asyncContext;
}

void setAsyncContext(Core& core, std::uint32_t context) {
  core.asyncContext = context;
}

constexpr std::array kNatives{
    bind<&loop::Thread::hold>("hold"),
    bind<schedule>("schedule"),
    bind<&loop::Thread::post>("post"),
    bind<&loop::Thread::enqueue>("enqueue"),
    bind<reschedule>("reschedule"),
    bind<&loop::Thread::cancel>("cancel"),
    bind<&loop::Thread::running>("runningJob"),
    bind<&loop::Thread::now>("now"),
    bind<epoch>("epoch"),
    bind<readClock>("readClock"),
    bind<asyncContext>("asyncContext"),
    bind<setAsyncContext>("setAsyncContext"),
};

}  // namespace

std::span<const Native> jobNatives() {
  return kNatives;
}

trace::RangeId presentSite(Core& core) {
  const trace::RangeId position = core.frames.position();
  return position != 0 ? position : core.trace().jobs[core.thread.running()].site;
}

void labelCallback(JsValue callback, trace::Job& job) {
  duk_context* const ctx = callback.context();
  Core& core = coreOf(ctx);
  if (!callback.isFunction()) {
    if (callback.isString()) job.callback = core.intern(primitiveText(ctx, callback.index()));
    if (core.journal != nullptr) core.journal->noteCallback(callback, job);
    return;
  }
  duk_peek_unbound(ctx, callback.index());
  const JsValue function = JsValue::top(ctx);
  if (const compile::FunctionId id = functionIdOf(function); id != compile::kNone) {
    const trace::Frame& frame = core.code.frameOf(id);
    job.callback = frame.name;
    job.body = frame.body;
    job.isAnonymous = frame.isAnonymous;
  } else if (const LibraryId library = duk_library_of(ctx, function.index()); library != 0) {
    Libraries& libraries = core.code.libraries();
    job.callback = core.intern(libraries.labelOfFunction(library, peekText(ctx, function.index(), "name")));
    job.library = core.intern(libraries.titleOf(library));
  } else {
    std::string name = peekText(ctx, function.index(), kApiLabelKey);
    if (name.empty()) name = peekText(ctx, function.index(), "name");
    job.callback = core.intern(name.empty() ? "(built in)" : name);
    job.isAnonymous = name.empty() ? 1 : 0;
  }
  duk_pop(ctx);
  if (core.journal != nullptr) core.journal->noteCallback(callback, job);
}

trace::Job Convert<trace::Job>::read(JsValue spec) {
  duk_context* const ctx = spec.context();
  Core& core = coreOf(ctx);
  const duk_idx_t top = duk_get_top(ctx);
  trace::Job job;
  job.kind = spec.field("kind").as<trace::JobKind>();
  job.queue = spec.field("queue").as<trace::Queue>();
  job.role = spec.field("role").as<std::optional<trace::JobRole>>().value_or(trace::JobRole::Plain);
  job.chore = spec.field("chore").as<std::optional<trace::Chore>>().value_or(trace::Chore::None);
  job.startsUnreferenced = spec.field("startsUnreferenced").as<bool>() ? 1 : 0;
  job.api = core.intern(spec.field("api").as<std::string>());
  if (const JsValue detail = spec.field("detail"); detail.isString()) {
    job.detail = core.intern(primitiveText(ctx, detail.index()));
  }
  job.delay = spec.field("delay").as<std::optional<double>>().value_or(0);
  job.rank = spec.field("rank").as<std::optional<double>>().value_or(0);
  job.card = spec.field("card").as<trace::JobId>();
  job.site = spec.field("site").as<trace::RangeId>();
  if (job.site == 0) job.site = presentSite(core);
  labelCallback(spec.field("callback"), job);
  if (spec.field("isCode").as<bool>()) job.isAnonymous = 1;
  duk_set_top(ctx, top);
  return job;
}

loop::Action Convert<loop::Action>::read(JsValue function) {
  if (!function.isFunction()) return {};
  duk_context* const ctx = function.context();
  duk_push_undefined(ctx);
  loop::Action action = coreOf(ctx).actionOf(function, JsValue::top(ctx));
  duk_pop(ctx);
  return action;
}

}  // namespace loopscope::runtime
