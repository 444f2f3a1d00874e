#include "tutor/puzzles/margins.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <vector>

namespace loopscope::tutor::puzzles {
namespace {

using trace::EventKind;
using trace::JobKind;

constexpr double kMarginMs = 90;  // 100, less what the statements and Node's least delay take.

struct Alarm {
  trace::JobId id = 0;
  JobKind kind = JobKind::Timeout;
  double delay = 0;
  double due = 0;
  trace::JobId task = 0;        // The alarm in whose turn it was set, or 0 for the script.
  bool isInTimer = false;       // That one was a timer.
  std::size_t setByItsEnd = 0;  // How many alarms had been set when it ran or was cancelled.
};

// In the order in which they were set.
std::vector<Alarm> alarmsOf(const trace::Trace& trace) {
  std::vector<Alarm> alarms;
  trace::JobId task = 0;
  for (const trace::Event& event : trace.events) {
    const bool sets = event.kind == EventKind::Wait || event.kind == EventKind::Enqueue;
    if (!sets && event.kind != EventKind::Start && event.kind != EventKind::Cancel) continue;
    const trace::Job& job = trace.jobs[event.job()];
    const bool isImmediate = job.kind == JobKind::Immediate;
    if (!isImmediate && job.kind != JobKind::Timeout && job.kind != JobKind::Interval) continue;

    const auto known = std::ranges::find(alarms, event.job(), &Alarm::id);
    if (known == alarms.end()) {
      const bool isInTimer = task != 0 && trace.jobs[task].kind != JobKind::Immediate;
      alarms.push_back({event.job(), job.kind, job.delay, job.due, task, isInTimer});
    } else if (!sets) {
      known->setByItsEnd = alarms.size();
      if (event.kind == EventKind::Start) task = event.job();
    }
  }
  return alarms;
}

// `older` was still waiting when `newer` was set.
bool isOrderSafe(const Alarm& older, const Alarm& newer) {
  // No margin will do here: a busy machine can take longer than that to come to the first turn of Node's
  // loop. But after the timers, the loop comes to the immediates before it comes to the timers again.
  if (older.kind == JobKind::Immediate || newer.kind == JobKind::Immediate)
    return older.kind == newer.kind || (older.task == newer.task && older.isInTimer);
  // Chromium lets a new timer of 0 ms pass one that is long overdue, which no rule tells a learner.
  if (older.delay > 0 && newer.delay == 0 && older.due < newer.due) return false;
  if (std::abs(older.due - newer.due) >= kMarginMs) return true;
  // An interval keeps to its grid in Chromium and drifts in Node, so only a margin will do for it.
  return older.kind == JobKind::Timeout && newer.kind == JobKind::Timeout && older.delay <= newer.delay;
}

}  // namespace

bool hasSafeMargins(const trace::Trace& trace) {
  const std::vector<Alarm> alarms = alarmsOf(trace);
  for (std::size_t older = 0; older < alarms.size(); ++older) {
    const std::size_t end = alarms[older].setByItsEnd != 0 ? alarms[older].setByItsEnd : alarms.size();
    for (std::size_t newer = older + 1; newer < end; ++newer) {
      if (!isOrderSafe(alarms[older], alarms[newer])) return false;
    }
  }
  return true;
}

}  // namespace loopscope::tutor::puzzles
