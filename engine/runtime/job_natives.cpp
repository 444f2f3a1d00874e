// Jobs and the clock, as JavaScript sees loop::Thread.

#include <algorithm>

#include "runtime/core.h"
#include "runtime/duktape/language.h"
#include "runtime/duktape/runtime.h"
#include "runtime/engine_natives.h"
#include "runtime/natives.h"
#include "runtime/preview.h"

namespace loopscope::runtime {
namespace {

loop::Thread& threadOf(duk_context* ctx) {
  return coreOf(ctx).thread;
}

duk_ret_t give(duk_context* ctx, double number) {
  duk_push_number(ctx, number);
  return 1;
}

// A time that is not a number would never come, and would upset the order of the others.
double timeAt(duk_context* ctx, duk_idx_t index) {
  const double time = duk_require_number(ctx, index);
  return time > 0 ? std::min(time, trace::kNever) : 0;
}

duk_ret_t hold(duk_context* ctx) {
  const trace::Job job = describeJob(ctx, 0);
  return give(ctx, threadOf(ctx).hold(job, actionOf(ctx, 1)));
}

duk_ret_t schedule(duk_context* ctx) {
  const trace::Job job = describeJob(ctx, 0);
  return give(ctx, threadOf(ctx).schedule(job, timeAt(ctx, 1), actionOf(ctx, 2)));
}

duk_ret_t post(duk_context* ctx) {
  const trace::Job job = describeJob(ctx, 0);
  return give(ctx, threadOf(ctx).post(job, actionOf(ctx, 1)));
}

duk_ret_t enqueue(duk_context* ctx) {
  threadOf(ctx).enqueue(duk_get_uint(ctx, 0));
  return 0;
}

duk_ret_t reschedule(duk_context* ctx) {
  threadOf(ctx).reschedule(duk_get_uint(ctx, 0), timeAt(ctx, 1));
  return 0;
}

duk_ret_t cancel(duk_context* ctx) {
  threadOf(ctx).cancel(duk_get_uint(ctx, 0), toUtf8(ctx, 1));
  return 0;
}

duk_ret_t runningJob(duk_context* ctx) {
  return give(ctx, threadOf(ctx).running());
}

duk_ret_t now(duk_context* ctx) {
  return give(ctx, threadOf(ctx).now());
}

duk_ret_t epoch(duk_context* ctx) {
  return give(ctx, kEpochMs);
}

duk_ret_t readClock(duk_context* ctx) {
  return give(ctx, coreOf(ctx).stack.readClock());
}

duk_ret_t spend(duk_context* ctx) {
  threadOf(ctx).spend(timeAt(ctx, 0));
  throwIfHalted(ctx);
  return 0;
}

constexpr std::array kNatives{
    Native{"hold", hold, 2},
    Native{"schedule", schedule, 3},
    Native{"post", post, 2},
    Native{"enqueue", enqueue, 1},
    Native{"reschedule", reschedule, 2},
    Native{"cancel", cancel, 2},
    Native{"runningJob", runningJob, 0},
    Native{"now", now, 0},
    Native{"epoch", epoch, 0},
    Native{"readClock", readClock, 0},
    Native{"spend", spend, 1},
};

}  // namespace

std::span<const Native> jobNatives() {
  return kNatives;
}

std::size_t indexOfName(duk_context* ctx, duk_idx_t index, std::span<const std::string_view> names) {
  std::string name = duk_require_string(ctx, index);
  if (!name.empty() && std::isupper(name[0]) != 0) name[0] += 32;
  const auto found = std::find(names.begin(), names.end(), name);
  if (found == names.end()) (void)duk_type_error(ctx, "The trace has no \"%s\"", name.c_str());
  return static_cast<std::size_t>(found - names.begin());
}

trace::RangeId presentSite(Core& core) {
  const trace::RangeId position = core.stack.position();
  return position != 0 ? position : core.trace().jobs[core.thread.running()].site;
}

void labelCallback(duk_context* ctx, duk_idx_t index, trace::Job& job) {
  Core& core = coreOf(ctx);
  if (!duk_is_function(ctx, index)) {
    if (duk_is_string(ctx, index)) job.callback = core.intern(primitiveText(ctx, index));
    return;
  }
  duk_peek_unbound(ctx, index);
  if (const duk_int_t id = duk_function_id(ctx, -1); id >= 0) {
    const trace::Frame& frame = core.code.frameOf(static_cast<compile::FunctionId>(id));
    job.callback = frame.name;
    job.body = frame.body;
  } else {
    std::string name = peekText(ctx, -1, kApiLabelKey);
    if (name.empty()) name = peekText(ctx, -1, "name");
    job.callback = core.intern(name.empty() ? "(built in)" : name);
  }
  duk_pop(ctx);
}

trace::Job describeJob(duk_context* ctx, duk_idx_t specIndex) {
  Core& core = coreOf(ctx);
  const duk_idx_t spec = duk_require_normalize_index(ctx, specIndex);
  const duk_idx_t top = duk_get_top(ctx);
  duk_require_stack(ctx, DUK_API_ENTRY_STACK);
  // Not a plain read, which would find what the learner has put on Object.prototype.
  const auto field = [&](const char* key) {
    if (!duk_peek_property(ctx, spec, key, false)) duk_push_undefined(ctx);
    return duk_get_top_index(ctx);
  };
  trace::Job job;
  job.kind = enumAt<trace::JobKind>(ctx, field("kind"));
  job.queue = enumAt<trace::Queue>(ctx, field("queue"));
  job.api = core.intern(toUtf8(ctx, field("api")));
  if (const duk_idx_t detail = field("detail"); duk_is_string(ctx, detail)) {
    job.detail = core.intern(primitiveText(ctx, detail));
  }
  job.delay = duk_get_number_default(ctx, field("delay"), 0);
  job.rank = duk_get_number_default(ctx, field("rank"), 0);
  job.card = duk_get_uint(ctx, field("card"));
  job.site = duk_get_uint(ctx, field("site"));
  if (job.site == 0) job.site = presentSite(core);
  labelCallback(ctx, field("callback"), job);
  duk_set_top(ctx, top);
  return job;
}

}  // namespace loopscope::runtime
