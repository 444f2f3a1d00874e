#include "ui/diagram/loop_activity.h"

#include <algorithm>

#include "base/text.h"
#include "ui/usage/usage.h"

namespace loopscope::ui {
namespace {

using trace::EventKind;
using trace::Phase;

// While workers take their steps, the main thread is where its own last event left it.
bool isAsleep(const trace::Replay& replay) {
  constexpr std::size_t kMostSearched = 5000;
  const trace::Trace& trace = replay.trace();
  const std::size_t now = trace.steps[replay.step()];
  for (std::size_t back = 0; back <= std::min(now, kMostSearched); ++back) {
    const trace::Event& event = trace.events[now - back];
    if (event.thread == 0) return event.is(EventKind::Sleep);
  }
  return true;
}

LoopActivity atEnd(trace::Ending ending) {
  if (ending == trace::Ending::AwaitingInput) return LoopActivity::Sleeps;
  return ending == trace::Ending::Finished ? LoopActivity::Done : LoopActivity::Stopped;
}

}  // namespace

LoopActivity loopActivity(const trace::Replay& replay) {
  const trace::Event& event = replay.event();
  const trace::ThreadState& thread = replay.state().threads.front();
  if (event.is(EventKind::Start) && event.thread == 0) return LoopActivity::Takes;
  if (!thread.stack.empty()) return LoopActivity::Waits;
  if (event.is(EventKind::End)) return atEnd(replay.trace().outcome.ending);
  if (isJobOver(replay, 0)) return LoopActivity::Free;

  // Between two listeners of one task, the stack is free for microtasks.
  const bool drains = thread.phase == Phase::Microtasks || thread.phase == Phase::NextTicks;
  if (!thread.running.empty() && !(drains && isTaskQueue(replay.trace().jobs[thread.running.back()].queue)))
    return LoopActivity::Waits;
  if (trace::isFrameStep(thread.phase)) return LoopActivity::Renders;
  return isAsleep(replay) ? LoopActivity::Sleeps : LoopActivity::Free;
}

std::string keyOf(LoopActivity activity, const trace::Replay& replay) {
  if (activity != LoopActivity::Takes) return text::concat("ui.loop.", enums::name(activity));
  return text::concat("ui.loop.takes.",
                      enums::name(queuePlace(replay.trace().jobs[replay.event().job()].queue)));
}

}  // namespace loopscope::ui
