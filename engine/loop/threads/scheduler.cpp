#include "loop/threads/scheduler.h"

#include <algorithm>
#include <utility>

#include "loop/threads/deadlock.h"

namespace loopscope::loop {
namespace {

// How far a thread may get ahead of another. Real threads drift by as much, so a short task runs in one
// piece.
constexpr double kLeadMs = 1;
constexpr double kLeadWhenSharingMs = 0.05;
// Nothing that a thread does reaches another sooner than this, so it need not look at the others more often.
constexpr double kLookAgainMs = 0.1;
// In bytecode instructions.
constexpr std::uint64_t kWorkPerSwitch = 200;

}  // namespace

double Scheduler::Runner::pause(double time) {
  isOffCore = true;
  return std::max(time, thread().now());
}

void Scheduler::Runner::resume(double pausedAt, double time) {
  isOffCore = false;
  notBefore = time;
  if (!isBlocked) lostMs += time - pausedAt;
}

Scheduler::Scheduler(Machine& machine, std::size_t cores)
    : machine_(&machine),
      memory_(machine, *this),
      ports_(loops_),
      locks_(machine),
      workers_(machine, *this),
      cores_(machine, cores) {
  machine.trace().setup.cores = static_cast<std::uint8_t>(cores);
}

EventLoop& Scheduler::add(std::unique_ptr<EventLoop> loop) {
  loop->thread().setPacer(*this);
  runners_.emplace_back(*loop);
  if (runners_.size() > cores_.count()) paceMainThread();
  return *loops_.emplace_back(std::move(loop));
}

void Scheduler::run(std::unique_ptr<EventLoop> main) {
  add(std::move(main));
  Fiber::host([this](Fiber& own) {
    firstFiber_ = runningFiber_ = &own;
    dispatch(nullptr);
  });
  if (failure_) std::rethrow_exception(failure_);
}

void Scheduler::paceMainThread() {
  if (!std::exchange(isMainPaced_, true)) machine_->mainThread().setHorizon(0);
}

bool Scheduler::hasWorkBeside(const Thread& thread) const {
  return std::ranges::any_of(runners_, [&](const Runner& other) {
    return &other.thread() != &thread && wantedTime(other) < trace::kNever;
  });
}

double Scheduler::awaitClock(Thread& thread, double time) {
  Runner& runner = runners_[thread.id()];
  double lost = 0;
  if (favour_ || time > furthestFor(runner)) {
    suspend(runner, time);
    lost = std::max(runner.lostMs, present_ - time);
  }
  const double lookAgain = time + lost + kLookAgainMs;
  thread.setHorizon(favour_ ? lookAgain : std::min(lookAgain, furthestFor(runner)));
  return lost;
}

double Scheduler::furthestFor(const Runner& runner) const {
  const double lead = memory_.exists() ? kLeadWhenSharingMs : kLeadMs;
  double time = std::min(locks_.nextTurnTime() + lead, cores_.nextTurnTime());
  for (const Runner& other : runners_) {
    // One that is not paced runs its whole task at once, so it costs nothing to let it go first.
    if (&other != &runner) time = std::min(time, readyTime(other) + (isPaced(other) ? lead : 0));
  }
  return time;
}

void Scheduler::block(Thread& thread, Blocking how, double until) {
  Runner& runner = runners_[thread.id()];
  if (how == Blocking::Sleeps) cores_.release(runner, thread.now());
  runner.isBlocked = true;
  suspend(runner, until);
  runner.isBlocked = false;
  if (thread.halted()) return;
  double time = std::max({runner.wakeAt, runner.notBefore, present_});
  if (how == Blocking::Sleeps) time = cores_.seize(runner, time);
  thread.catchUp(time);
  thread.setHorizon(0);
}

void Scheduler::wake(const Thread& thread, double time) {
  Runner& runner = runners_[thread.id()];
  runner.wakeAt = std::min(runner.wakeAt, std::max(time, thread.now()));
  thread.machine().threadAt(thread.id()).setSuspendedUntil(runner.wakeAt);
}

// When it could go on, if it had a core.
double Scheduler::wantedTime(const Runner& runner) const {
  if (runner.fiber == nullptr) return workers_.nextTurnTime(*runner.loop);
  return runner.thread().halted() ? runner.thread().now() : runner.wakeAt + runner.lostMs;
}

double Scheduler::readyTime(const Runner& runner) const {
  const double time = runner.isOffCore ? trace::kNever : std::max(wantedTime(runner), runner.notBefore);
  return std::min(time, workers_.terminatedAt(*runner.loop));
}

Scheduler::Next Scheduler::earliest(std::optional<Hold> among) {
  Next next;
  if (among.value_or(Hold::None) == Hold::None) next.time = locks_.nextTurnTime();
  bool isAnyWaiting = next.time < trace::kNever;
  for (Runner& runner : runners_) {
    if (among && runner.hold != *among) continue;
    isAnyWaiting = isAnyWaiting || wantedTime(runner) < trace::kNever;
    if (const double time = readyTime(runner); time < next.time) next = {time, &runner};
  }
  // Threads that only spin could take slices for ever.
  const bool endsSlice = (isAnyWaiting || next.runner != nullptr) && cores_.nextTurnTime() < next.time;
  return endsSlice ? Next{cores_.nextTurnTime(), nullptr} : next;
}

void Scheduler::suspend(Runner& runner, double until) {
  memory_.listPending();
  runner.fiber = runningFiber_;
  runner.wakeAt = until;
  runner.lostMs = 0;
  runner.thread().setSuspendedUntil(until);
  dispatch(&runner);
  runner.thread().setSuspendedUntil(std::nullopt);
  runner.fiber = nullptr;
}

// Runs the others until it is that thread's turn again. Without one, until the run is over.
void Scheduler::dispatch(Runner* suspended) {
  while (!isOver_) {
    if (suspended != nullptr && suspended->thread().halted()) return;
    const auto [time, runner] = machine_->stopped() ? Next() : pick();
    if (time == trace::kNever) {
      conclude();
    } else if (ringAlarmBefore(time)) {
      continue;
    } else if (runner == nullptr) {
      time == locks_.nextTurnTime() ? locks_.turn() : cores_.turn();
    } else if (runner == suspended) {
      return;
    } else if (runner->fiber != nullptr) {
      switchTo(*runner->fiber, suspended == nullptr);
    } else if (suspended != nullptr && Fiber::areAvailable()) {
      switchTo(idleFiber(), false);
    } else {
      // Without fibers it runs on top of the suspended one, which will do unless it comes to wait for that.
      takeTurn(*runner, time);
    }
  }
  if (suspended != nullptr) return;
  // All have halted, and those in mid-turn must still unwind.
  for (const Runner& runner : runners_) {
    if (runner.fiber != nullptr) switchTo(*runner.fiber, true);
  }
  if (runningFiber_ != firstFiber_) switchTo(*firstFiber_, true);
}

// The queues of a suspended thread go on filling.
bool Scheduler::ringAlarmBefore(double time) {
  Thread* first = nullptr;
  for (const Runner& runner : runners_) {
    Thread& thread = runner.thread();
    const bool isAway = (runner.fiber != nullptr || thread.whyStuck()) && !thread.halted();
    if (!isAway || thread.nextAlarm() > time) continue;
    first = &thread;
    time = thread.nextAlarm();
  }
  if (first != nullptr) first->catchUp(time);
  return first != nullptr;
}

void Scheduler::takeTurn(Runner& runner, double time) {
  Thread& thread = runner.thread();
  double start = std::max(time, present_);
  if (!cores_.isClaimedBy(runner)) {
    const double free = cores_.seize(runner, start);
    if (isMainPaced_) start = free;
  }
  if (start > workers_.nextTurnTime(*runner.loop)) thread.catchUp(start);
  if (isPaced(runner)) thread.setHorizon(0);
  workers_.turn(*runner.loop);
  memory_.listPending();
  if (!thread.halted() && workers_.nextTurnTime(*runner.loop) <= thread.now()) return;
  cores_.release(runner, thread.now());
  runner.isOffCore = false;
}

void Scheduler::switchTo(Fiber& fiber, bool leavesIdle) {
  if (!Fiber::areAvailable()) {
    Fiber::wereMissed = true;
    return machine_->stop(machine_->mainThread(), trace::Ending::TooMuchWork, "The run needs fibers.");
  }
  machine_->usage().work += kWorkPerSwitch;
  if (leavesIdle) idleFibers_.push_back(runningFiber_);
  std::exchange(runningFiber_, &fiber)->switchTo(fiber);
}

Fiber& Scheduler::idleFiber() {
  if (!idleFibers_.empty()) {
    Fiber& fiber = *idleFibers_.back();
    idleFibers_.pop_back();
    return fiber;
  }
  return fibers_.emplace_back([this] {
    for (;;) {
      try {
        dispatch(nullptr);
      } catch (const std::exception&) {
        failure_ = std::current_exception();
        machine_->stop(machine_->mainThread(), trace::Ending::TooMuchWork);
      }
    }
  });
}

// Nothing is left that could wake a blocked thread, or terminate a stuck one.
void Scheduler::conclude() {
  isOver_ = true;
  if (machine_->stopped()) return;
  const auto stuck =
      std::ranges::find_if(runners_, [](const Runner& each) { return each.thread().whyStuck().has_value(); });
  const std::optional<Standstill> standstill =
      stuck != runners_.end() ? Standstill{stuck->thread().id(), *stuck->thread().whyStuck()}
                              : findStandstill(*machine_, memory_, locks_);
  if (standstill) {
    double end = 0;
    for (const Runner& runner : runners_) end = std::max(end, runner.thread().now());
    if (standstill->reason.ending != trace::Ending::Deadlock) end += kStuckMs;
    for (const Runner& runner : runners_) {
      if (runner.fiber != nullptr || runner.thread().whyStuck()) runner.thread().catchUp(end);
    }
    machine_->threadAt(standstill->thread).catchUp(end);
    machine_->stop(machine_->threadAt(standstill->thread), standstill->reason);
  }
  for (const Runner& runner : runners_) {
    if (runner.fiber != nullptr) runner.thread().halt();
  }
}

}  // namespace loopscope::loop
