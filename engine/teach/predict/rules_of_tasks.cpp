// The rules by which the loop takes one task before another.
#include <algorithm>
#include <cmath>

#include "teach/predict/rule_finder.h"

namespace loopscope::teach {

using trace::JobKind;
using trace::Queue;

Rule RuleFinder::betweenTasks() {
  const trace::Job& winner = job(winner_);
  const trace::Job& loser = job(loser_);
  if (isMicro(loser.queue)) return Rule::None;
  if (areStepsOfOneFrame()) return Rule::StepsOfFrame;
  if (isTimer(winner) && isTimer(loser)) return betweenTimers();
  if (winner.kind == JobKind::Script && loser.kind == JobKind::Script) return Rule::ScriptsInOrder;
  if (areMessagesToOneListener()) return Rule::MessagesInOrder;
  if (winner.kind == JobKind::PoolWork && loser.kind == JobKind::PoolWork) {
    const JobHistory& start = life(loser.card);
    const bool foundNoThread = history_.time(start.granted) > history_.time(start.created) &&
                               start.granted > life(winner_).granted && start.created < life(winner_).queued;
    return foundNoThread ? Rule::PoolFull : Rule::PoolFinishesFirst;
  }
  // Whether such a timer's millisecond has passed makes no difference once the timers phase is over.
  const bool isShortTimer = isTimer(loser) && loser.delay <= 1;
  const Queue setFrom = job(life(history_.schedulerOf(loser_)).task).queue;
  if (winner.kind == JobKind::Immediate && isShortTimer &&
      (setFrom == Queue::Timer || setFrom == Queue::Io)) {
    return Rule::NodePhases;
  }
  if (loser.kind == JobKind::IdleCallback && winner.kind != JobKind::IdleCallback) return Rule::IdleLast;
  const bool isOneIdlePeriod =
      loser.kind == JobKind::IdleCallback && life(loser_).created < life(winner_).started;
  if (isOneIdlePeriod && winner_ < loser_) return Rule::QueuedFirst;
  return life(loser_).queued < life(winner_).started ? bothWereQueued() : wasNotReady();
}

Rule RuleFinder::betweenTimers() {
  const trace::Job& winner = job(winner_);
  const trace::Job& loser = job(loser_);
  if (winner_ < loser_ && winner.created <= loser.created) {
    if (wasLengthened(loser) && loser.role == trace::JobRole::Plain && !isNode() &&
        loser.created + loser.delay < winner.due && !wasLengthened(winner)) {
      return with(Rule::TimerClamped, {name_.duration("time", loser.due - loser.created)});
    }
    if (winner.delay == loser.delay && loser.card == loser_ && winner.card == winner_)
      return Rule::EqualTimers;
    if (isNode() && std::max(winner.delay, loser.delay) <= 1) return Rule::NodeEqualisesTimers;
  }
  if (winner.due < loser.due) {
    const bool areSetTogether = std::abs(winner.created - loser.created) < kRoundingMs;
    if (areSetTogether && winner.delay < loser.delay) {
      return with(Rule::ShorterDelay, {name_.duration("time", winner.delay)});
    }
    return with(Rule::TimerDueFirst,
                {name_.duration("time", winner.due), name_.duration("gap", loser.due - winner.due)});
  }
  if (life(winner_).queued < life(loser_).queued) return Rule::QueuedFirst;
  return !isNode() && winner.due - winner.created < kRoundingMs ? Rule::ZeroTimerOvertakes : Rule::None;
}

bool RuleFinder::areStepsOfOneFrame() const {
  if (job(winner_).queue != Queue::Frame || job(loser_).queue != Queue::Frame) return false;
  const EventIndex from = life(winner_).started;
  const EventIndex to = life(loser_).queued;
  const auto endsTurn = [](const trace::Event& event) {
    return event.is(trace::EventKind::Phase) && event.thread == 0 && event.phase() == trace::Phase::Idle;
  };
  return from < to && happened(to) &&
         std::none_of(trace_.events.begin() + from, trace_.events.begin() + to, endsTurn);
}

bool RuleFinder::areMessagesToOneListener() const {
  if (job(winner_).kind != JobKind::Message || job(loser_).kind != JobKind::Message) return false;
  const trace::JobId listener = trace_.frames[first_.outermost()].job;
  return job(listener).kind == JobKind::Listener && trace_.frames[second_.outermost()].job == listener &&
         job(winner_).sender == job(loser_).sender && winner_ < loser_;
}

Rule RuleFinder::bothWereQueued() const {
  const trace::Job& winner = job(winner_);
  const trace::Job& loser = job(loser_);
  if (winner.queue == loser.queue) {
    // A rank is a priority plus the time of joining the queue.
    const auto priorityOf = [&](trace::JobId id) { return job(id).rank - history_.time(life(id).queued); };
    if (winner.queue == Queue::Scheduler && priorityOf(winner_) < priorityOf(loser_) - kNoticeableMs) {
      return Rule::HigherPriority;
    }
    return life(winner_).queued < life(loser_).queued ? Rule::QueuedFirst : Rule::None;
  }
  if (isNode()) return Rule::NodePhases;
  if (winner.queue == Queue::Frame && life(winner_).queued < life(loser_).queued)
    return Rule::FrameFinishesFirst;
  // Between any other two queues, the browser may choose.
  return winner.queue == Queue::Input ? Rule::InputFirst : Rule::None;
}

Rule RuleFinder::wasNotReady() {
  const auto rule = [&] {
    if (isTimer(job(loser_))) return Rule::TimerNotDue;
    if (isLoserAReply()) return Rule::ReplyNotArrived;
    if (job(loser_).queue == Queue::Frame) return Rule::NextFrame;
    switch (job(loser_).kind) {
      case JobKind::Input: return Rule::UserActsLater;
      case JobKind::Event: return Rule::EventNotFired;
      case JobKind::Request:
      case JobKind::Message: return Rule::NotArrived;
      default: return Rule::NotReady;
    }
  };
  return with(rule(), {name_.duration("time", history_.time(life(loser_).queued)),
                       name_.text("type", job(loser_).api)});
}

}  // namespace loopscope::teach
