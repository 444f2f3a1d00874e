// How long the thread has been at its present job, its loops and its chain of microtasks. Folding, virtual
// time and the reason for a stopped run all go by it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "compile/tables.h"
#include "loop/thread.h"

namespace loopscope::runtime {

struct RunningLoop {
  compile::LoopId id = 0;
  std::size_t depth = 0;  // How many frames there are while its own is on top.
  // All since it began, or since its frame last came back.
  std::uint64_t iterations = 0;
  std::uint64_t sitesBefore = 0;
  std::size_t stepsBefore = 0;
  double startTime = 0;
  std::uint64_t workBefore = 0;

  // More often than any loop is shown.
  bool hasRepeated() const { return iterations > 2; }
};

class Progress {
 public:
  explicit Progress(loop::Thread& thread) : thread_(&thread) {}

  // Those that cost time: statements, and the starts of loops and iterations.
  void reachSites(std::uint64_t count) { sites_ += count; }
  std::uint64_t sites() const { return sites_; }
  // Of all threads, and without those that only a stop has made.
  std::size_t steps() const;

  // Notes which job is running. It may be called any number of times.
  void beginJob();
  std::uint64_t sitesInJob() const { return sites_ - sitesBeforeJob_; }
  std::size_t stepsInJob() const { return steps() - stepsBeforeJob_; }
  bool isInLongMicrotaskChain() const;
  double chainStartTime() const { return chainStartTime_; }

  void enterLoop(compile::LoopId id, std::size_t depth);
  void iterate(std::uint64_t count = 1) { loops_.back().iterations += count; }
  void exitLoop() { loops_.pop_back(); }
  // Takes out the loops of the top frame, which is at that depth. Outermost first, as are loops().
  std::vector<compile::LoopId> suspendLoops(std::size_t depth);
  std::span<const RunningLoop> loops() const { return loops_; }

 private:
  loop::Thread* thread_;
  std::uint64_t sites_ = 0;
  std::vector<RunningLoop> loops_;
  trace::JobId job_ = 0;
  std::uint64_t sitesBeforeJob_ = 0;
  std::size_t stepsBeforeJob_ = 0;
  std::uint32_t microtasksInARow_ = 0;
  double chainStartTime_ = 0;
};

}  // namespace loopscope::runtime
