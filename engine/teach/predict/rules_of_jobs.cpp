// The rules between two jobs: what the later one waits for, and the turn of microtasks.
#include <algorithm>

#include "teach/predict/rule_finder.h"

namespace loopscope::teach {

using trace::JobId;
using trace::JobKind;
using trace::Queue;

Rule RuleFinder::acrossJobs() {
  const trace::FrameId resumed = job(second_.job).frame;
  if (resumed != 0 && first_.isInside(resumed)) return with(Rule::SameCall, {name_.frame("name", resumed)});

  const JobId lastOnThisThread = findWhatHoldsItUp();
  if (job(winner_).kind == JobKind::Script && history_.schedulerOf(loser_) == winner_ &&
      life(loser_).created < first_.index && second_.event.thread == first_.event.thread &&
      job(second_.job).kind != JobKind::Script) {
    // Whatever a script has set in motion comes after its end, so the jobs between do not matter.
    loser_ = second_.job;
    return neverInterrupts(true);
  }
  // What another thread is still working on is, to this one, a message that has not come.
  if (lastOnThisThread != 0) loser_ = lastOnThisThread;
  if (findLockHolder()) return Rule::LockHeld;
  const bool isItsDoing = history_.schedulerOf(loser_) == winner_ && life(loser_).created > first_.index;
  if (job(loser_).thread != first_.event.thread && !isItsDoing) {
    loser_ = second_.job;
    return with(Rule::ParallelThreads, {name_.thread("thread", first_.event.thread),
                                        name_.thread("laterThread", second_.event.thread),
                                        name_.duration("time", second_.event.time - first_.event.time)});
  }
  if (job(loser_).kind == JobKind::Interval && job(loser_).card == job(winner_).card)
    return Rule::IntervalRepeats;

  const bool isMicrotask = runsAsMicrotask(job(winner_));
  if (history_.schedulerOf(loser_) == winner_ || history_.enablerOf(loser_) == winner_ ||
      (!isMicrotask && cameUpDuring(winner_))) {
    return whileWinnerRuns();
  }
  if (!isMicrotask) return betweenTasks();
  return isMicro(job(loser_).queue) ? betweenMicrotasks() : microtaskAgainstTask();
}

// Goes back from the later job to the one that already existed at the earlier step, and that waited for
// nothing but its time or its turn. Returns the last job on that way that is of the earlier step's thread.
JobId RuleFinder::findWhatHoldsItUp() {
  const trace::ThreadId thread = first_.event.thread;
  if (history_.schedulerOf(loser_) == winner_ && life(loser_).created < first_.index) return 0;

  JobId lastOnThisThread = 0;
  for (;;) {
    if (job(loser_).thread == thread) lastOnThisThread = loser_;
    const bool isHeld = life(loser_).queued > first_.index && isMicro(job(loser_).queue);
    const bool exists = life(job(loser_).card).created < first_.index;
    const JobId before = isHeld ? history_.enablerOf(loser_) : exists ? 0 : history_.schedulerOf(loser_);
    if (before == 0 || life(before).started < first_.index || life(before).started >= life(loser_).started)
      break;
    loser_ = before;
  }
  return lastOnThisThread;
}

// Two jobs of one queue have a rule between them, however close together they became ready.
bool RuleFinder::cameUpDuring(JobId task) const {
  const EventIndex queued = life(loser_).queued;
  const EventIndex end = std::max(first_.index, life(task).finished);
  return queued > life(task).started && queued < end && job(loser_).queue != job(task).queue;
}

bool RuleFinder::findLockHolder() {
  const std::vector<trace::LockState>& locks = first_.locks;
  const auto request = std::find_if(locks.begin(), locks.end(),
                                    [&](const trace::LockState& lock) { return lock.job == loser_; });
  if (request == locks.end() || request->isHeld) return false;
  const auto holder = std::find_if(locks.begin(), locks.end(), [&](const trace::LockState& lock) {
    return lock.isHeld && lock.name == request->name;
  });
  if (holder == locks.end() || !(life(holder->job).started < first_.index)) return false;
  third_ = holder->job;
  details_.push_back(name_.text("lock", request->name));
  return true;
}

Rule RuleFinder::whileWinnerRuns() {
  const bool isItsOwn = history_.schedulerOf(loser_) == winner_;
  if (isItsOwn && life(loser_).created > first_.index && job(loser_).site != 0) {
    const bool awaitsFrame = job(loser_).queue == Queue::Frame && job(winner_).queue != Queue::Frame;
    if (job(loser_).kind != JobKind::Event && !awaitsFrame) return Rule::ScheduledByIt;
  } else if (!isItsOwn && life(loser_).queued > first_.index && job(loser_).promise != 0) {
    if (hiddenKind(job(loser_)) != HiddenJob::None && waitsForPromise(second_.job)) loser_ = second_.job;
    return Rule::SettledByIt;
  }
  return neverInterrupts(isItsOwn);
}

Rule RuleFinder::neverInterrupts(bool isItsOwn) const {
  const trace::Job& loser = job(loser_);
  if (isTimer(loser)) return Rule::TimerWaits;
  if (loser.queue == Queue::Frame &&
      (loser.kind == JobKind::AnimationFrame || job(winner_).queue != Queue::Frame))
    return Rule::FrameWaits;
  switch (loser.kind) {
    case JobKind::Await: return isItsOwn ? Rule::AwaitWaits : Rule::ThenWaits;
    case JobKind::Reaction: return Rule::ThenWaits;
    default: return Rule::RunsToEnd;
  }
}

Rule RuleFinder::betweenMicrotasks() {
  if (life(loser_).queued > life(winner_).started) return Rule::None;
  if (job(winner_).queue != job(loser_).queue) {
    if (job(winner_).queue == Queue::NextTick) return Rule::TickBeforeMicrotask;
    return job(history_.schedulerOf(loser_)).kind == JobKind::Script ? Rule::ModuleIsMicrotask
                                                                     : Rule::MicrotasksDrainFirst;
  }
  if (passesThroughAdoption(second_.job) && !passesThroughAdoption(winner_)) {
    loser_ = second_.job;
    return Rule::ExtraTicks;
  }
  const bool hadToWait = job(loser_).promise != 0 && life(loser_).created != life(loser_).queued;
  if (hadToWait && loser_ == second_.job) third_ = history_.enablerOf(loser_);
  return Rule::QueuedFirst;
}

// Whether a promise that was resolved with another lies among the microtasks that led to this one.
bool RuleFinder::passesThroughAdoption(JobId id) const {
  const EventIndex since = std::min(life(first_.job).created, life(second_.job).created);
  for (; id != 0 && isMicro(job(id).queue) && life(id).started > since; id = history_.enablerOf(id)) {
    if (hiddenKind(job(id)) == HiddenJob::Adopt) return true;
    if (life(history_.enablerOf(id)).started >= life(id).started) break;
  }
  return false;
}

Rule RuleFinder::microtaskAgainstTask() {
  // Unless the learner has already placed the microtask's task, the question is which task goes first.
  const JobId task = life(winner_).task;
  const EventIndex began = life(task).started;
  const bool isPlaced = task == 0 || history_.printsBetween(first_.event.thread, began, first_.index);
  if (!isPlaced && !cameUpDuring(task) && life(job(loser_).card).created < began) {
    winner_ = task;
    return betweenTasks();
  }
  if (job(loser_).queue == Queue::Frame && job(task).queue != Queue::Frame) {
    return Rule::MicrotaskBeforeFrame;
  }
  return job(winner_).queue == Queue::NextTick ? Rule::TickBeforeTask : Rule::MicrotaskBeforeTask;
}

// Node calls the listeners of `process` from its loop itself.
Rule RuleFinder::outsideAnyJob() const {
  if (!isNode() || first_.job == 0 || second_.stack.empty()) return Rule::None;
  if (second_.loopPhase == trace::Phase::Idle) return Rule::ProcessEndsLast;
  const std::vector<JobId> between = history_.runningBetween(0, first_.index, second_.index);
  const bool isOneTurn = std::all_of(between.begin(), between.end(),
                                     [&](JobId id) { return id == first_.job || isMicro(job(id).queue); });
  return isOneTurn ? Rule::RejectionsAfterMicrotasks : Rule::None;
}

}  // namespace loopscope::teach
