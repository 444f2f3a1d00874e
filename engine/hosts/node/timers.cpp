#include "hosts/node/timers.h"

#include <algorithm>
#include <utility>

#include "hosts/node/job_ids.h"
#include "loop/machine.h"

namespace loopscope::hosts::node {

using loop::kRaceWindowMs;
using trace::JobId;
using trace::Queue;

namespace {

// docs/node.md gives these figures.
constexpr double kFirstOutputMs = 6;
constexpr double kLongestStallInAStretchMs = 4;
constexpr double kClockErrorMs = 2;

}  // namespace

double Timers::startTime() {
  noticeFirstOutput();
  const double now = thread_->now();
  if (now - start_ >= 1) start_ = now;
  return start_;
}

// Node opens stdout for its first line, which takes so long that short timers fall due meanwhile. The virtual
// clock moves on only when one of them runs.
void Timers::noticeFirstOutput() {
  if (hasPrinted_ || thread_->machine().usage().outputBytes == 0) return;
  hasPrinted_ = true;
  ++stretch_;
  for (const JobId id : lists_.bringForward(thread_->now() + kFirstOutputMs, kFirstOutputMs)) {
    origins_[id].isBroughtForward = true;
  }
}

JobId Timers::add(trace::Job job, double start, double duration, loop::Action action) {
  const double due = std::max(start + duration, lists_.lastDueOf(duration));
  const JobId id = thread_->schedule(job, due, std::move(action));
  lists_.append({.id = id, .duration = duration, .due = due});
  origins_[id] = {.own = {id, stretch_}, .root = phase_.root};
  return id;
}

void Timers::remove(JobId id, bool keepsList) {
  lists_.remove(id, keepsList);
  origins_.erase(id);
}

void Timers::beginPhase(double headStart) {
  noticeFirstOutput();
  phase_ = {.began = thread_->now(),
            .now = thread_->now() + headStart,
            .firstNewJob = nextJobId(*thread_),
            .lastList = {},
            .root = {}};
}

void Timers::endPhase() {
  lists_.leaveList();
  phase_.root = {};
  // Node asks libuv to call it again in no less than a millisecond, counted from its last look at the clock.
  if (phase_.lastList && !lists_.heads(start_).empty()) notBefore_ = start_ + 1;
}

bool Timers::chooseNext(const Rivals& rivals) {
  if (thread_->halted()) return false;
  JobId next = 0;
  if (phase_.now < notBefore_ && rivals.ready == 0 && thread_->head(Queue::Timer) != 0)
    phase_.now = notBefore_;
  if (phase_.now >= notBefore_) next = lists_.nextDue(phase_.now);
  if (next == 0 || next >= phase_.firstNewJob) {
    next = chooseAmongNotDue(rivals);
  } else {
    const JobId rival = rivals.ready != 0 ? rivals.ready : rivals.pending;
    const bool mayWait = (rival != 0 || rivals.isExit) && mayNotBeDue(next);
    // With nothing in between, a new phase could have begun here unseen.
    const bool mayBeNewPhase = rivals.ready == 0 && !rivals.isExit && mayNotBeDue(next);
    next = chooseAmongDue(next, mayWait ? std::optional(rival) : std::nullopt);
    if (mayBeNewPhase) phase_.firstNewJob = nextJobId(*thread_);
  }
  if (next != 0) take(next);
  return next != 0;
}

// Another timer may be due first, or this one not yet: even one that was set together with the last.
JobId Timers::chooseAmongDue(JobId usual, const std::optional<JobId>& waitFor) {
  std::vector<JobId> options = overtakersOf(usual, waitFor.has_value());
  options.insert(options.begin(), usual);
  if (waitFor) options.push_back(*waitFor);
  const std::size_t taken = choose(options);
  if (!waitFor || taken + 1 < options.size()) return options[taken];
  putOffToNextMillisecond();
  return 0;
}

// The phase may have begun later than it did here. That matters if something else would come first.
JobId Timers::chooseAmongNotDue(const Rivals& rivals) {
  const std::vector<TimerLists::Head> heads = lists_.heads(phase_.began + kRaceWindowMs);
  const auto soonest = std::ranges::min_element(heads, {}, [](const auto& head) { return head.timer.due; });
  if (soonest == heads.end() || soonest->timer.due > phase_.began + kRaceWindowMs) return 0;

  // A timer that was set in this phase cannot run in it, but an older one can.
  const auto older =
      std::ranges::find_if(heads, [&](const auto& head) { return head.timer.id < phase_.firstNewJob; });
  const bool hasRival = rivals.ready != 0 || rivals.isExit;
  if (hasRival && older != heads.end() && older->timer.due <= phase_.began + kRaceWindowMs) {
    const Timer timer = older->timer;
    if (choose({rivals.ready, timer.id}) == 0) return 0;
    phase_.now = std::max({phase_.now, timer.due, notBefore_});
    return chooseAmongDue(timer.id, std::nullopt);
  }
  const JobId follower = nextInLastList();
  if (follower == 0 || follower == soonest->timer.id) return 0;
  return choose({soonest->timer.id, follower}) == 0 ? 0 : follower;
}

std::vector<JobId> Timers::overtakersOf(JobId usual, bool hasRival) const {
  const Timer& timer = lists_[usual];
  const bool followsInItsList = phase_.lastList == timer.duration;
  if (followsInItsList && !mayNotBeDue(usual)) return {};

  std::vector<TimerLists::Head> heads = lists_.heads(timer.due + kRaceWindowMs);
  const auto own = std::ranges::find(heads, usual, [](const auto& head) { return head.timer.id; });
  if (own == heads.end()) return {};
  if (followsInItsList) own->expiry = timer.due;
  std::rotate(heads.begin(), own, own + 1);

  std::vector<JobId> found;
  for (auto head = heads.begin() + 1; head != heads.end(); ++head) {
    const JobId id = head->timer.id;
    if (id >= phase_.firstNewJob && hasRival)
      continue;  // It needs another phase, and the rival is before that.
    const auto isPassed = [&](const auto& ahead) { return mayOvertake(*head, ahead); };
    if (id == nextInLastList() || std::all_of(heads.begin(), head, isPassed)) found.push_back(id);
  }
  return found;
}

// A delay counts from the call that sets it, so a stall before one call puts that timer behind older ones.
bool Timers::mayOvertake(const TimerLists::Head& head, const TimerLists::Head& ahead) const {
  const Origin& own = origins_.at(head.timer.id);
  const Origin& other = origins_.at(ahead.timer.id);
  double gap = head.timer.due - ahead.timer.due;
  if (other.isBroughtForward && !own.isBroughtForward) gap -= kFirstOutputMs;
  const auto allowsStallAfter = [&](Start start) {
    return gap <= (start.stretch == other.own.stretch ? kLongestStallInAStretchMs : kRaceWindowMs);
  };
  if (ahead.expiry < ahead.timer.due && head.timer.due < ahead.timer.due) {
    // Its list is first only by the expiry of a timer that was cleared.
    return phase_.began - ahead.timer.due < kClockErrorMs;
  }
  if (own.own.id < other.own.id) return allowsStallAfter(own.own);
  if (head.timer.duration >= ahead.timer.duration) return gap < 0;
  if (own.root.id == 0) return gap <= kClockErrorMs;
  return own.root.id < other.own.id && allowsStallAfter(own.root);
}

// In a phase that began later, it would have followed the last timer at once.
JobId Timers::nextInLastList() const {
  const JobId id = phase_.lastList ? lists_.firstOf(*phase_.lastList) : 0;
  return id != 0 && id < phase_.firstNewJob && lists_[id].due <= phase_.began + kRaceWindowMs ? id : 0;
}

bool Timers::mayNotBeDue(JobId id) const {
  return phase_.began - std::max(dueOfJob(id), notBefore_) < 1;
}

void Timers::putOffToNextMillisecond() {
  start_ = thread_->now();
  notBefore_ = start_ + 1;
  const std::vector due(thread_->queue(Queue::Timer).begin(), thread_->queue(Queue::Timer).end());
  for (const JobId id : due) thread_->withdraw(id);
  for (const JobId id : due) thread_->reschedule(id, notBefore_);
  while (dueOfJob(thread_->nextScheduled(Queue::Timer)) < notBefore_) {
    thread_->reschedule(thread_->nextScheduled(Queue::Timer), notBefore_);
  }
  phase_.lastList.reset();
}

void Timers::take(JobId id) {
  const Timer timer = lists_[id];
  thread_->advanceTo(std::max(dueOfJob(id), notBefore_));
  thread_->promote(id);
  if (start_ < dueOfJob(id)) start_ = thread_->now();
  lists_.take(id);
  const Origin origin = origins_.extract(id).mapped();
  phase_.now = std::max(phase_.now, timer.due);
  phase_.lastList = timer.duration;
  phase_.root = origin.root.id != 0 ? origin.root : origin.own;
}

std::size_t Timers::choose(const std::vector<JobId>& options) {
  return thread_->machine().policy().choose(trace::ChoiceKind::TimerElapsed, thread_->id(), thread_->now(),
                                            options);
}

double Timers::dueOfJob(JobId id) const {
  return thread_->machine().trace().jobs[id].due;
}

}  // namespace loopscope::hosts::node
