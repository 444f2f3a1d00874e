// BeliefNatives in beliefs.js describes these.

#include <algorithm>
#include <array>
#include <vector>

#include "runtime/belief/believer.h"
#include "runtime/core.h"
#include "runtime/natives/bind.h"

namespace loopscope::runtime {
namespace {

using trace::JobId;
using trace::Queue;

bool holdsTasks(Queue queue) {
  return queue != Queue::Microtask && queue != Queue::NextTick;
}

JsValue jobOf(duk_context* ctx, Core& core, JobId id) {
  const trace::Job& job = core.trace().jobs[id];
  return JsValue::newRecord(ctx)
      .set("id", id)
      .set("kind", job.kind)
      .set("role", job.role)
      .set("api", std::string(core.trace().text(job.api)))
      .set("isChore", job.chore != trace::Chore::None)
      .set("card", job.card)
      .set("delay", job.delay)
      .set("created", job.created)
      .set("due", job.due)
      .set("rank", job.rank);
}

std::vector<JobId> jobsIn(loop::Thread& thread, Queue queue) {
  return {thread.queue(queue).begin(), thread.queue(queue).end()};
}

std::vector<JobId> firstTasks(loop::Thread& thread) {
  std::vector<JobId> heads;
  for (std::size_t index = 0; index < trace::kQueueCount; ++index) {
    const auto queue = static_cast<Queue>(index);
    if (holdsTasks(queue) && thread.head(queue) != 0) heads.push_back(thread.head(queue));
  }
  return heads;
}

JobId nextTimer(loop::Thread& thread) {
  return thread.nextScheduled(Queue::Timer);
}

// For what may read the whole trace backwards.
void chargeForSearch(Core& core) {
  constexpr std::size_t kEventsPerWork = 4;
  core.budget.charge(core.trace().events.size() / kEventsPerWork);
}

void promote(Core& core, JobId id) {
  if (core.thread.head(core.trace().jobs[id].queue) != id) chargeForSearch(core);
  core.thread.promote(id);
}

void runJob(Core& core, JobId id) {
  core.thread.enqueue(id);
  if (!core.thread.isQueued(id)) return;
  promote(core, id);
  core.thread.runHead(core.trace().jobs[id].queue);
  core.throwIfHalted();
}

bool sleepUntilAlarm(Core& core) {
  if (core.thread.nextAlarm() >= trace::kNever) return false;
  core.thread.advanceTo(core.thread.nextAlarm());
  core.throwIfHalted();
  return true;
}

double latestTaskStart(Core& core) {
  chargeForSearch(core);
  const trace::Trace& trace = core.trace();
  const auto start = std::find_if(trace.events.rbegin(), trace.events.rend(), [&](const trace::Event& event) {
    return event.is(trace::EventKind::Start) && event.thread == core.thread.id() &&
           holdsTasks(trace.jobs[event.job()].queue);
  });
  return start == trace.events.rend() ? 0 : start->time;
}

bool mayAwait(Core& core) {
  if (core.frames.isEmpty() || core.frames.top().isApi()) return false;
  return core.code.function(core.frames.top().function).isAsync;
}

constexpr std::array kNatives{
    bind<jobOf>("jobOf"),
    bind<&loop::Thread::head>("firstIn"),
    bind<jobsIn>("jobsIn"),
    bind<firstTasks>("firstTasks"),
    bind<nextTimer>("nextTimer"),
    bind<&loop::Thread::isQueued>("isQueued"),
    bind<promote>("promote"),
    bind<runJob>("runJob"),
    bind<sleepUntilAlarm>("sleepUntilAlarm"),
    bind<latestTaskStart>("latestTaskStart"),
    bind<mayAwait>("mayAwait"),
};

}  // namespace

std::span<const Native> beliefNatives() {
  return kNatives;
}

}  // namespace loopscope::runtime
