// What js/promise/ records, and the jobs that it queues.

#include <string_view>
#include <utility>

#include "runtime/core.h"
#include "runtime/duktape/meter.h"
#include "runtime/duktape/runtime.h"
#include "runtime/natives/core_natives.h"
#include "runtime/values/preview.h"

namespace loopscope::runtime {
namespace {

using trace::Event;
using trace::JobKind;
using trace::PromiseId;

// A promise's internal slots: see js/promise/operations.js.
constexpr std::string_view kStatusKey = DUK_HIDDEN_SYMBOL("promiseStatus");
constexpr std::string_view kResultKey = DUK_HIDDEN_SYMBOL("promiseResult");

// The async function that is starting, or else the frame on top of the stack.
trace::Promise madeByRunningCode(duk_context* ctx, Core& core) {
  const std::span<const Frame> frames = core.frames.all();
  const duk_int_t wrapper = duk_running_wrapper_id(ctx);
  if (wrapper < 0 && (frames.empty() || frames.back().isApi()))
    return {.origin = frames.empty() ? 0 : core.intern(frames.back().label)};
  const compile::FunctionId id =
      wrapper < 0 ? frames.back().function : static_cast<compile::FunctionId>(wrapper);
  const trace::Frame& frame = core.code.frameOf(id);
  return {.origin = frame.name,
          .isOfAsyncFunction = core.code.function(id).isAsync,
          .isAnonymous = frame.isAnonymous};
}

// An object that only inherits from a promise is none, and nor is a proxy of one.
bool isPromise(JsValue value) {
  return duk_peek_property(value.context(), value.index(), kStatusKey.data(), false);
}

JsValue makePromise(duk_context* ctx, JsValue prototype, JsValue status, JsValue result) {
  const JsValue promise(ctx, duk_push_bare_object(ctx));
  status.push();
  duk_put_prop_literal_raw(ctx, promise.index(), kStatusKey.data(), kStatusKey.size());
  result.push();
  duk_put_prop_literal_raw(ctx, promise.index(), kResultKey.data(), kResultKey.size());
  prototype.push();
  duk_set_prototype(ctx, promise.index());
  return promise;
}

PromiseId notePromise(duk_context* ctx, const std::optional<std::string>& origin, PromiseId parent,
                      bool isOfAsyncFunction) {
  Core* const core = findCore(ctx);
  if (core == nullptr) return 0;
  trace::Promise row = origin ? trace::Promise{.origin = core->intern(*origin),
                                               .isOfAsyncFunction = isOfAsyncFunction,
                                               .isAnonymous = origin->empty()}
                              : madeByRunningCode(ctx, *core);
  row.site = presentSite(*core);
  row.parent = parent;
  const PromiseId id = core->trace().promises.add(row);
  core->thread.record(Event::ofPromiseNew(id));
  return id;
}

void noteFollow(loop::Thread& thread, PromiseId promise, PromiseId leader) {
  thread.record(Event::ofPromiseFollow(promise, leader));
}

void noteSettle(Core& core, PromiseId promise, JsValue value, bool isRejected, bool isAwaited) {
  // A promise that is fulfilled in passing, with nothing waiting for it, is no news.
  const std::span<const Frame> frames = core.frames.all();
  const bool isByHand = !frames.empty() && frames.back().role == trace::ApiRole::Resolve;
  core.thread.record(Event::ofPromiseSettle(promise, previewText(value.context(), value.index()), isRejected)
                         .asStep(isRejected || isByHand || isAwaited));
}

trace::JobId addPromiseJob(Core& core, JsValue run, JsValue argument, JobKind kind, trace::JobRole role,
                           Cesu8 api, JsValue callback, PromiseId promise, bool isReady) {
  duk_charge(run.context(), DUK_EFFORT_PROMISE_JOB, 1);
  trace::Job job{.api = core.intern(api.bytes),
                 .site = presentSite(core),
                 .promise = promise,
                 .kind = kind,
                 .queue = trace::Queue::Microtask,
                 .role = role};
  labelCallback(callback, job);
  if (role == trace::JobRole::Chore)
    job.chore = core.trace().setup.host == trace::Host::Node ? trace::Chore::GoOn : trace::Chore::Pump;
  if (job.kind == JobKind::Await) {
    const trace::Frame& frame = core.trace().frames[core.frames.idOfTop()];
    job.frame = frame.library == 0 ? core.frames.idOfTop() : 0;
    job.library = frame.library;
    job.callback = frame.name;
    job.body = frame.body;
    job.isAnonymous = frame.isAnonymous;
  }
  loop::Action action = core.actionOf(run, argument);
  const trace::JobId id =
      isReady ? core.thread.post(job, std::move(action)) : core.thread.hold(job, std::move(action));
  if (job.frame != 0) core.stack.awaitWith(id);
  if (!isReady && core.asyncContext != 0) core.contextsOfReactions[id] = core.asyncContext;
  return id;
}

// The waiting card joins the queue with another callback than it has shown so far, or with none.
trace::JobId replacePromiseJob(Core& core, JsValue run, JsValue argument, trace::JobId waiting,
                               JsValue callback) {
  trace::Job job = core.trace().jobs[waiting];
  job.callback = job.body = job.library = 0;
  job.isAnonymous = 0;
  labelCallback(callback, job);
  core.thread.setFolded(true);
  core.thread.cancel(waiting);
  core.thread.setFolded(core.folding.isOpen());
  const auto attachedIn = core.contextsOfReactions.extract(waiting);
  const std::uint32_t outer = std::exchange(core.asyncContext, attachedIn ? attachedIn.mapped() : 0);
  loop::Action action = core.actionOf(run, argument);
  core.asyncContext = outer;
  return core.thread.post(job, std::move(action));
}

constexpr std::array kNatives{
    bind<isPromise>("isPromise"),
    bind<makePromise>("makePromise"),
    bind<notePromise>("notePromise"),
    bind<noteFollow>("noteFollow"),
    bind<noteSettle>("noteSettle"),
    bind<addPromiseJob>("addPromiseJob"),
    bind<replacePromiseJob>("replacePromiseJob"),
};

}  // namespace

std::span<const Native> promiseNatives() {
  return kNatives;
}

}  // namespace loopscope::runtime
