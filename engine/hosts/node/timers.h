// The timers phase: which timer runs next, and which others could on a machine that is quicker or slower.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "hosts/node/timer_lists.h"
#include "loop/thread.h"

namespace loopscope::hosts::node {

class Timers {
 public:
  explicit Timers(loop::Thread& thread) : thread_(&thread) {}

  // libuv counts whole milliseconds, so timers that are set close together start together.
  double startTime();

  trace::JobId add(trace::Job job, double start, double duration, loop::Action action);
  void remove(trace::JobId id, bool keepsList);

  // The loop has turned to another callback: a real one may have been held up on the way.
  void noteCallback() { ++stretch_; }
  void noteSleep(double until) { lists_.catchUp(until); }

  // The phase runs what was due when it began, or is within `headStart` ms of it.
  void beginPhase(double headStart);
  void endPhase();

  // What the loop would turn to if the phase ended now.
  struct Rivals {
    trace::JobId ready = 0;    // It runs first, unless a timer is due.
    trace::JobId pending = 0;  // It could, if a timer were not yet due.
    bool isExit = false;       // Nothing else keeps the process alive.
  };
  // Puts the timer that runs next at the head of its queue. False if the phase is over.
  bool chooseNext(const Rivals& rivals);

 private:
  // When a timer was started. Within a stretch of code, little time can pass unseen.
  struct Start {
    trace::JobId id = 0;
    std::uint32_t stretch = 0;
  };
  struct Origin {
    Start own;
    Start root;  // Of the first in the line of timers whose callbacks led to this one, or 0.
    bool isBroughtForward = false;
  };

  void noticeFirstOutput();
  trace::JobId chooseAmongDue(trace::JobId usual, const std::optional<trace::JobId>& waitFor);
  trace::JobId chooseAmongNotDue(const Rivals& rivals);
  std::vector<trace::JobId> overtakersOf(trace::JobId usual, bool hasRival) const;
  bool mayOvertake(const TimerLists::Head& head, const TimerLists::Head& ahead) const;
  trace::JobId nextInLastList() const;
  bool mayNotBeDue(trace::JobId id) const;
  void putOffToNextMillisecond();
  void take(trace::JobId id);
  std::size_t choose(const std::vector<trace::JobId>& options);
  double dueOfJob(trace::JobId id) const;

  loop::Thread* thread_;
  TimerLists lists_;
  std::map<trace::JobId, Origin> origins_;
  double start_ = -trace::kNever;
  double notBefore_ = -trace::kNever;  // Until then libuv does not call Node's timers at all.
  std::uint32_t stretch_ = 0;
  bool hasPrinted_ = false;

  struct Phase {
    double began = 0;
    double now = 0;                  // What is due by then runs.
    trace::JobId firstNewJob = 0;    // This and later ones were made in the phase.
    std::optional<double> lastList;  // The duration of the timer that ran last.
    Start root;                      // For the timers that its callback starts.
  };
  Phase phase_;
};

}  // namespace loopscope::hosts::node
