#include "teach/predict/step_context.h"

#include <algorithm>

namespace loopscope::teach {
namespace {

using trace::EventKind;

std::vector<Delivery> deliveriesAt(const trace::Trace& trace, EventIndex now) {
  std::vector<Delivery> deliveries;
  for (EventIndex index = 0; index <= now; ++index) {
    const trace::Event& event = trace.events[index];
    if (event.thread != trace.events[now].thread) continue;
    if (event.is(EventKind::DispatchBegin))
      deliveries.push_back({.dispatch = event.dispatch(), .began = index});
    if (deliveries.empty()) continue;
    Delivery& current = deliveries.back();
    if (event.is(EventKind::DispatchVisit)) {
      current.reachedListener = index;
      current.listener = event.job();
      current.pathIndex = event.pathIndex();
      if (event.job() == 0) ++current.stops;
    }
    if (event.is(EventKind::DispatchEnd)) deliveries.pop_back();
  }
  return deliveries;
}

}  // namespace

StepContext::StepContext(trace::Replay& replay, const History& history, std::size_t step)
    : index(replay.trace().steps[std::min(step, replay.stepCount() - 1)]),
      event(replay.trace().events[index]),
      job(history.runningAt(index)),
      deliveries(deliveriesAt(replay.trace(), index)) {
  replay.seek(step);
  position = replay.position();
  const trace::ThreadState& thread = replay.state().threads[event.thread];
  loopPhase = thread.loopPhase;
  stack = thread.stack;
  locks = replay.state().locks;
}

bool StepContext::isInside(trace::FrameId frame) const {
  return std::any_of(stack.begin(), stack.end(),
                     [frame](const trace::StackEntry& entry) { return entry.frame == frame; });
}

}  // namespace loopscope::teach
