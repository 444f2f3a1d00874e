// What a run makes use of. It decides the layout, once, so that nothing jumps during playback.
#pragma once

#include <cstddef>
#include <unordered_map>
#include <vector>

#include "trace/trace.h"
#include "ui/options.h"

namespace loopscope::ui {

struct Usage {
  PanelSet panels;
  std::vector<trace::Queue> taskSources;  // Those of the main thread, but for scripts and frames.
  std::size_t workers = 0;
  std::size_t lockNames = 0;
  std::size_t deepestStack = 0;
  bool workersWait = false;
  bool workersUseMicrotasks = false;
  bool overflows = false;  // The deepest stack is the one that overflowed.
  std::unordered_map<trace::JobId, double> poolStarts;
};

Usage usageOf(const trace::Trace& trace);

// Where a job is shown before it is queued.
Panel waitingPlace(const trace::Job& job);

// Whether the task panel shows that queue.
bool isTaskQueue(trace::Queue queue);

}  // namespace loopscope::ui
