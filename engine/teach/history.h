// Where in a trace each job and promise reached each stage of its life.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <vector>

#include "trace/trace.h"

namespace loopscope::teach {

// An index into Trace::events. What never happened comes after everything that did.
using EventIndex = std::uint32_t;
inline constexpr EventIndex kNeverHappened = std::numeric_limits<EventIndex>::max();

inline bool happened(EventIndex event) {
  return event != kNeverHappened;
}

// The first step at which that event has happened.
std::uint32_t stepOf(const trace::Trace& trace, EventIndex event);

struct JobHistory {
  EventIndex created = kNeverHappened;
  EventIndex granted = kNeverHappened;  // A pool thread, or a lock.
  EventIndex queued = kNeverHappened;
  EventIndex started = kNeverHappened;
  EventIndex finished = kNeverHappened;
  EventIndex cancelled = kNeverHappened;

  // A waiting reaction shows one callback. If its promise settles the other way, this job takes over its
  // card.
  trace::JobId successor = 0;

  trace::JobId queuedBy = 0;  // What its thread was running when it joined its queue.
  trace::JobId task = 0;      // Itself, or the task after or inside which it ran as a microtask.
  trace::TextId firstLine = 0;
  trace::FrameId firstCall = 0;  // Of the program's own code.

  // The innermost listener's call that was on the stack at that moment, if any.
  trace::FrameId createdInListener = 0;
  trace::FrameId queuedInListener = 0;
};

struct FrameHistory {
  EventIndex called = kNeverHappened;
  trace::FrameId caller = 0;
};

struct PromiseHistory {
  EventIndex created = kNeverHappened;
  EventIndex followed = kNeverHappened;
  EventIndex settled = kNeverHappened;
};

// Reads the whole trace once. The trace must outlive it.
class History {
 public:
  explicit History(const trace::Trace& trace);

  const JobHistory& job(trace::JobId id) const { return jobs_[id]; }
  const PromiseHistory& promise(trace::PromiseId id) const { return promises_[id]; }
  const FrameHistory& frame(trace::FrameId id) const { return frames_[id]; }

  // The job whose code asked for this one, or 0 if the host or the user did.
  trace::JobId schedulerOf(trace::JobId id) const;

  // The job without which this one would not have been ready: for a reaction, who settled its promise.
  trace::JobId enablerOf(trace::JobId id) const;

  // When a frame that is on the stack at that event next leaves it.
  EventIndex leftAt(trace::FrameId id, EventIndex after) const;

  bool printsBetween(trace::ThreadId thread, EventIndex from, EventIndex to) const;

  // The innermost job that the event's thread was running, or 0.
  trace::JobId runningAt(EventIndex event) const;

  // The jobs of a thread that were running at any point between two events, in order of starting.
  std::vector<trace::JobId> runningBetween(trace::ThreadId thread, EventIndex from, EventIndex to) const;

  // What never happened has the time of the run's end.
  double time(EventIndex event) const;

 private:
  struct ThreadCursor;
  void followStack(EventIndex index, ThreadCursor& thread);
  void followJob(EventIndex index, ThreadCursor& thread);

  const trace::Trace* trace_;
  trace::Table<JobHistory> jobs_;
  trace::Table<PromiseHistory> promises_;
  trace::Table<FrameHistory> frames_;
  std::vector<trace::JobId> started_;
};

}  // namespace loopscope::teach
