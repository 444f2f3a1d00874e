#include "teach/history.h"

#include <algorithm>

#include "teach/words/wording.h"

namespace loopscope::teach {
namespace {

using trace::EventKind;

EventIndex JobHistory::*jobStage(EventKind kind) {
  switch (kind) {
    case EventKind::Wait: return &JobHistory::created;
    case EventKind::PoolTake:
    case EventKind::LockGrant: return &JobHistory::granted;
    case EventKind::Enqueue: return &JobHistory::queued;
    case EventKind::Start: return &JobHistory::started;
    case EventKind::Finish: return &JobHistory::finished;
    case EventKind::Cancel: return &JobHistory::cancelled;
    default: return nullptr;
  }
}

EventIndex PromiseHistory::*promiseStage(EventKind kind) {
  switch (kind) {
    case EventKind::PromiseNew: return &PromiseHistory::created;
    case EventKind::PromiseFollow: return &PromiseHistory::followed;
    case EventKind::PromiseSettle: return &PromiseHistory::settled;
    default: return nullptr;
  }
}

template <typename Row>
bool mark(trace::Table<Row>& table, std::uint32_t id, EventIndex Row::*stage, EventIndex event) {
  if (stage == nullptr || id == 0 || id >= table.rows.size()) return false;
  table.rows[id].*stage = event;
  table.rows[id].created = std::min(table.rows[id].created, event);
  return true;
}

}  // namespace

std::uint32_t stepOf(const trace::Trace& trace, EventIndex event) {
  const auto found = std::lower_bound(trace.steps.begin(), trace.steps.end() - 1, event);
  return static_cast<std::uint32_t>(found - trace.steps.begin());
}

// Where one thread stands while the trace is read.
struct History::ThreadCursor {
  struct Call {
    trace::FrameId frame = 0;
    trace::FrameId listener = 0;  // Itself, or the nearest listener's call below it.
  };

  Call top() const { return stack.empty() ? Call() : stack.back(); }
  trace::JobId innermostJob() const { return running.empty() ? 0 : running.back(); }

  std::vector<Call> stack;
  std::vector<trace::JobId> running;
  trace::JobId task = 0;
};

History::History(const trace::Trace& trace) : trace_(&trace) {
  jobs_.rows.resize(trace.jobs.rows.size());
  promises_.rows.resize(trace.promises.rows.size());
  frames_.rows.resize(trace.frames.rows.size());
  std::vector<ThreadCursor> threads(std::numeric_limits<trace::ThreadId>::max() + 1);
  for (EventIndex index = 0; index < trace.events.size(); ++index) {
    const trace::Event& event = trace.events[index];
    ThreadCursor& thread = threads[event.thread];
    mark(promises_, event.promise(), promiseStage(event.kind), index);
    if (mark(jobs_, event.job(), jobStage(event.kind), index)) followJob(index, thread);
    const bool movesStack =
        event.is(EventKind::Call, EventKind::Resume, EventKind::Return, EventKind::Suspend);
    if (movesStack && event.frame() < frames_.rows.size()) followStack(index, thread);
    if (event.is(EventKind::Log) && !thread.running.empty()) {
      JobHistory& printer = jobs_.rows[thread.running.back()];
      if (printer.firstLine == 0) printer.firstLine = event.text();
    }
  }
}

void History::followStack(EventIndex index, ThreadCursor& thread) {
  const trace::Event& event = trace_->events[index];
  const trace::FrameId id = event.frame();
  if (event.is(EventKind::Return, EventKind::Suspend)) {
    if (!thread.stack.empty()) thread.stack.pop_back();
    return;
  }
  if (!happened(frames_[id].called)) frames_.rows[id] = {index, thread.top().frame};
  if (!thread.running.empty() && trace_->frames[id].kind != trace::FrameKind::Api) {
    JobHistory& caller = jobs_.rows[thread.running.back()];
    if (caller.firstCall == 0) caller.firstCall = id;
  }
  const bool isListener = trace_->jobs[trace_->frames[id].job].kind == trace::JobKind::Listener;
  thread.stack.push_back({id, isListener && event.is(EventKind::Call) ? id : thread.top().listener});
}

void History::followJob(EventIndex index, ThreadCursor& thread) {
  const trace::Event& event = trace_->events[index];
  const trace::JobId id = event.job();
  const trace::Job& job = trace_->jobs[id];
  JobHistory& life = jobs_.rows[id];
  if (life.created == index) life.createdInListener = thread.top().listener;
  if (event.is(EventKind::Enqueue)) {
    life.queuedBy = thread.innermostJob();
    life.queuedInListener = thread.top().listener;
    if (isSuccessor(job, id) && job.card < id) {
      jobs_.rows[job.card].successor = id;
      life.created = std::min(jobs_[job.card].created, index);
      life.createdInListener = jobs_[job.card].createdInListener;
    }
  } else if (event.is(EventKind::Start)) {
    if (!runsAsMicrotask(job)) thread.task = id;
    life.task = thread.task;
    thread.running.push_back(id);
    started_.push_back(id);
  } else if (event.is(EventKind::Finish)) {
    std::erase(thread.running, id);
  }
}

trace::JobId History::schedulerOf(trace::JobId id) const {
  const trace::Job& job = trace_->jobs[id];
  if (job.kind == trace::JobKind::Input) return 0;
  // An interval's repeats, and a reaction's successor, come from the call that made their card.
  const bool isRenewal = job.kind != trace::JobKind::Observer && job.card != 0;
  return trace_->jobs[isRenewal ? job.card : id].cause;
}

trace::JobId History::enablerOf(trace::JobId id) const {
  return isMicro(trace_->jobs[id].queue) ? jobs_[id].queuedBy : schedulerOf(id);
}

EventIndex History::leftAt(trace::FrameId id, EventIndex after) const {
  for (EventIndex index = after; index < trace_->events.size(); ++index) {
    const trace::Event& event = trace_->events[index];
    if (event.frame() == id && event.is(EventKind::Return, EventKind::Suspend)) return index;
  }
  return kNeverHappened;
}

bool History::printsBetween(trace::ThreadId thread, EventIndex from, EventIndex to) const {
  for (EventIndex index = from; index < std::min<std::size_t>(to, trace_->events.size()); ++index) {
    if (trace_->events[index].is(EventKind::Log) && trace_->events[index].thread == thread) return true;
  }
  return false;
}

trace::JobId History::runningAt(EventIndex event) const {
  if (!happened(event)) return 0;
  const std::vector<trace::JobId> running = runningBetween(trace_->events[event].thread, event, event + 1);
  return running.empty() ? 0 : running.back();
}

std::vector<trace::JobId> History::runningBetween(trace::ThreadId thread, EventIndex from,
                                                  EventIndex to) const {
  std::vector<trace::JobId> running;
  for (const trace::JobId id : started_) {
    if (jobs_[id].started >= to) break;
    if (jobs_[id].finished >= from && trace_->jobs[id].thread == thread) running.push_back(id);
  }
  return running;
}

double History::time(EventIndex event) const {
  return (happened(event) ? trace_->events[event] : trace_->events.back()).time;
}

}  // namespace loopscope::teach
