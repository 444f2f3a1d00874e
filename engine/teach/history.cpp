#include "teach/history.h"

#include <algorithm>

#include "teach/wording.h"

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

History::History(const trace::Trace& trace) : trace_(&trace) {
  jobs_.rows.resize(trace.jobs.rows.size());
  promises_.rows.resize(trace.promises.rows.size());
  for (EventIndex index = 0; index < trace.events.size(); ++index) {
    const trace::Event& event = trace.events[index];
    mark(promises_, event.subject, promiseStage(event.kind), index);
    if (mark(jobs_, event.subject, jobStage(event.kind), index) && event.kind == EventKind::Start) {
      started_.push_back(event.subject);
    }
    const trace::Job& job = trace.jobs[event.subject];
    if (event.kind == EventKind::Enqueue && isSuccessor(job, event.subject) && job.card < event.subject) {
      jobs_.rows[job.card].successor = event.subject;
      jobs_.rows[event.subject].created = std::min(jobs_[job.card].created, index);
    }
  }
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
