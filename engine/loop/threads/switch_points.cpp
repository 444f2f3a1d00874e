// The scheduler's choices: before a statement or a shared access, another thread can be given the favour. It
// keeps that until it blocks or ends its task, having touched shared memory, or until the race window closes.

#include <algorithm>

#include "loop/threads/scheduler.h"

namespace loopscope::loop {

Scheduler::Next Scheduler::pick() {
  if (!favour_) return earliest();
  Runner& favoured = *favour_->runner;
  if (const double time = readyTime(favoured); favoured.fiber != nullptr && time <= favour_->until)
    return {time, &favoured};
  // It may need another's message first, or a core.
  for (const Hold hold : {Hold::None, Hold::AtAccess}) {
    if (favour_->hasAccessed && !favoured.isOffCore) break;
    if (const Next next = earliest(hold); next.time <= favour_->until) return next;
  }
  favour_.reset();
  return earliest();
}

bool Scheduler::hasRival(const Thread& thread) const {
  return std::ranges::any_of(runners_, [&](const Runner& other) {
    return &other.thread() != &thread && workers_.mayRunBeside(*other.loop, thread);
  });
}

void Scheduler::hold(Runner& runner, Hold why) {
  runner.hold = why;
  suspend(runner, runner.thread().now());
  runner.hold = Hold::None;
  runner.thread().catchUp(std::max(present_, runner.notBefore));
  runner.thread().setHorizon(0);
}

std::uint32_t Scheduler::offerSwitch(Thread& thread, SwitchPoint point, trace::RangeId site) {
  if (!hasRival(thread)) return 0;
  Runner& runner = runners_[thread.id()];
  const bool isAccess = point == SwitchPoint::Access;
  if (isAccess && favour_ && favour_->runner != &runner) hold(runner, Hold::AtAccess);

  const std::vector<trace::Choice>& choices = machine_->trace().choices;
  std::uint32_t made = 0;
  // After others have touched memory, it is a new question.
  for (std::uint64_t asked = ~accesses_; asked != accesses_ && !thread.halted();) {
    asked = accesses_;
    thread.catchUp(present_);
    present_ = thread.now();
    const std::optional<trace::ThreadId> chosen =
        machine_->policy().chooseThread(thread.id(), thread.now(), runners_.size());
    made = static_cast<std::uint32_t>(choices.size());
    const bool switches = chosen && *chosen != thread.id();
    thread.recordEvenInFold(trace::Event::ofSwitchPoint(made - 1).at(site).asStep(switches));
    if (!chosen) break;
    favour_ = {.runner = &runners_[*chosen], .until = thread.now() + kRaceWindowMs};
    if (switches) hold(runner, Hold::ByChoice);
  }
  present_ = std::max(present_, thread.now());
  if (isAccess) ++accesses_;
  if (isAccess && favour_ && favour_->runner == &runner) favour_->hasAccessed = true;
  return made;
}

}  // namespace loopscope::loop
