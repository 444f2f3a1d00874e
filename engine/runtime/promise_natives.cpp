// What js/promise.js records, and the jobs that it queues.

#include "base/text.h"
#include "runtime/core.h"
#include "runtime/duktape/runtime.h"
#include "runtime/engine_natives.h"
#include "runtime/natives.h"
#include "runtime/preview.h"

namespace loopscope::runtime {
namespace {

using trace::EventKind;
using trace::JobKind;

// The async function that is starting, or else the frame on top of the stack.
std::string defaultOrigin(duk_context* ctx, Core& core) {
  const std::vector<Frame>& frames = core.stack.frames();
  const duk_int_t wrapper = duk_running_wrapper_id(ctx);
  if (wrapper < 0 && (frames.empty() || frames.back().isApi()))
    return frames.empty() ? "" : frames.back().label;
  const compile::FunctionId id =
      wrapper < 0 ? frames.back().function : static_cast<compile::FunctionId>(wrapper);
  const std::string_view name = core.trace().text(core.code.frameOf(id).name);
  return text::concat(core.code.function(id).isAsync ? "async " : "", name);
}

// notePromise(origin, parent)
duk_ret_t notePromise(duk_context* ctx) {
  Core* const core = findCore(ctx);
  trace::PromiseId id = 0;
  if (core != nullptr) {
    const trace::TextId origin =
        core->intern(duk_is_string(ctx, 0) ? toUtf8(ctx, 0) : defaultOrigin(ctx, *core));
    id = core->trace().promises.add(
        {.origin = origin, .site = presentSite(*core), .parent = duk_get_uint(ctx, 1)});
    core->thread.record({.subject = id, .kind = EventKind::PromiseNew, .isStep = 0});
  }
  duk_push_uint(ctx, id);
  return 1;
}

// noteFollow(promise, leader)
duk_ret_t noteFollow(duk_context* ctx) {
  coreOf(ctx).thread.record(
      {.subject = duk_get_uint(ctx, 0), .value = duk_get_uint(ctx, 1), .kind = EventKind::PromiseFollow});
  return 0;
}

// noteSettle(promise, value, isRejected, isAwaited)
duk_ret_t noteSettle(duk_context* ctx) {
  Core& core = coreOf(ctx);
  const bool isRejected = duk_to_boolean(ctx, 2) != 0;
  // A promise that is fulfilled in passing, with nothing waiting for it, is no news.
  const std::vector<Frame>& frames = core.stack.frames();
  const bool isByHand =
      !frames.empty() && frames.back().isApi() && std::string_view(frames.back().label) == "resolve";
  core.thread.record(
      {.subject = duk_get_uint(ctx, 0),
       .value = previewText(ctx, 1),
       .kind = EventKind::PromiseSettle,
       .detail = static_cast<std::uint8_t>(isRejected),
       .isStep = static_cast<std::uint8_t>(isRejected || isByHand || duk_to_boolean(ctx, 3) != 0)});
  return 0;
}

// addPromiseJob(run, argument, kind, api, callback, promise, isReady)
duk_ret_t addPromiseJob(duk_context* ctx) {
  constexpr std::array kKinds{JobKind::Reaction, JobKind::Await, JobKind::Thenable};
  Core& core = coreOf(ctx);
  trace::Job job{.api = core.intern(duk_require_string(ctx, 3)),
                 .site = presentSite(core),
                 .promise = duk_get_uint(ctx, 5),
                 .kind = kKinds.at(duk_require_uint(ctx, 2)),
                 .queue = trace::Queue::Microtask};
  labelCallback(ctx, 4, job);
  if (job.kind == JobKind::Await) {
    job.frame = core.stack.idOfTop();
    const trace::Frame& frame = core.trace().frames[job.frame];
    job.callback = frame.name;
    job.body = frame.body;
  }
  loop::Action action = core.actionOf(ctx, 0, 1);
  const trace::JobId id = duk_to_boolean(ctx, 6) != 0 ? core.thread.post(job, std::move(action))
                                                      : core.thread.hold(job, std::move(action));
  if (job.kind == JobKind::Await) core.stack.awaitWith(id);
  duk_push_uint(ctx, id);
  return 1;
}

// replacePromiseJob(run, argument, job, callback): the waiting card joins the queue with another callback
// than it has shown so far, or with none.
duk_ret_t replacePromiseJob(duk_context* ctx) {
  Core& core = coreOf(ctx);
  const trace::JobId waiting = duk_require_uint(ctx, 2);
  trace::Job job = core.trace().jobs[waiting];
  job.callback = job.body = 0;
  labelCallback(ctx, 3, job);
  core.thread.setFolded(true);
  core.thread.cancel(waiting);
  core.thread.setFolded(core.stack.isFolded());
  core.thread.post(job, core.actionOf(ctx, 0, 1));
  return 0;
}

constexpr std::array kNatives{
    Native{"notePromise", notePromise, 2},
    Native{"noteFollow", noteFollow, 2},
    Native{"noteSettle", noteSettle, 4},
    Native{"addPromiseJob", addPromiseJob, 7},
    Native{"replacePromiseJob", replacePromiseJob, 4},
};

}  // namespace

std::span<const Native> promiseNatives() {
  return kNatives;
}

}  // namespace loopscope::runtime
