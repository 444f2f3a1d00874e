#include "trace/quiet.h"

#include <algorithm>
#include <cstddef>
#include <unordered_map>
#include <vector>

namespace loopscope::trace {
namespace {

// A learner should see these come and go, since they are what keeps a process alive.
bool isLasting(Chore chore) {
  return chore == Chore::Accept || chore == Chore::Stdin || chore == Chore::Worker || chore == Chore::Port;
}

struct Cursor {
  std::size_t depth = 0;
  std::size_t lastStep = 0;
  // The unseen code that queued them needs no step for that, if a later one shows them in their queue.
  std::unordered_map<JobId, std::size_t> queuedUnseen;
};

}  // namespace

bool isQuiet(const Job& job) {
  return job.chore != Chore::None && (job.queue == Queue::NextTick || job.queue == Queue::Microtask);
}

bool countsDown(const Job& job) {
  return job.due < kNever && job.kind != JobKind::Socket;
}

void quietenChores(Trace& trace) {
  if (std::ranges::all_of(trace.jobs.rows, [](const Job& job) { return job.chore == Chore::None; })) return;
  std::vector<Cursor> threads(trace.threads.size());
  for (std::size_t index = 0; index < trace.events.size(); ++index) {
    Event& event = trace.events[index];
    Cursor& thread = threads[event.thread];
    if (event.is(EventKind::Call, EventKind::Resume)) ++thread.depth;
    if (event.is(EventKind::Return, EventKind::Suspend)) --thread.depth;

    if (const Job& job = trace.jobs[event.job()]; job.chore != Chore::None) {
      const bool isWorthTelling =
          job.chore == Chore::Output || (isLasting(job.chore) && job.card == event.job());
      if (event.is(EventKind::Wait) && !isWorthTelling) event.isStep = 0;
      if (event.is(EventKind::Cancel) && !isLasting(job.chore)) event.isStep = 0;
      if (event.is(EventKind::Finish)) event.isStep = 0;
      if (event.is(EventKind::Enqueue) && isQuiet(job) && thread.depth == 0)
        thread.queuedUnseen[event.job()] = index;
      if (event.is(EventKind::Start)) {
        const auto queued = thread.queuedUnseen.extract(event.job());
        if (queued && queued.mapped() < thread.lastStep) trace.events[queued.mapped()].isStep = 0;
      }
    }
    const bool mayLoseStep = event.is(EventKind::Enqueue) && thread.queuedUnseen.contains(event.job());
    if (event.isStep != 0 && !mayLoseStep) thread.lastStep = index;
  }
}

}  // namespace loopscope::trace
