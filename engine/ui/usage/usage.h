// What a run needs shown. The layout follows from this, so it stays still while the run plays.
#pragma once

#include <array>
#include <cstddef>
#include <set>
#include <unordered_map>
#include <vector>

#include "model/player.h"
#include "ui/options.h"
#include "ui/usage/crowd.h"
#include "ui/usage/node_usage.h"
#include "ui/usage/stack_usage.h"

namespace loopscope::ui {

struct TaskLane {
  trace::Queue queue = trace::Queue::Script;
  Crowd crowd{};
};

// The busiest of any worker.
struct WorkerUsage {
  std::size_t count = 0;
  Crowd stack;
  Crowd microtasks;
  Crowd tasks;
  Crowd waiting;
};

struct Usage {
  PanelSet panels;
  std::array<Crowd, kPanelCount> crowds{};  // Of the stack, the waiting places and the queues.
  std::vector<TaskLane> taskLanes;          // Those of the main thread, but for scripts and frames.
  StackUsage stack;
  WorkerUsage workers;
  NodeUsage node;
  Crowd poolWork;  // The pool's own crowd is its line.
  std::size_t poolSize = 0;
  std::size_t lockNames = 0;
  std::vector<trace::CellId> sharedCells;  // Those that several threads use come first.
  std::vector<trace::ThreadId> sharingThreads;
  std::set<trace::Phase> frameSteps;
  bool showsFrameSteps = false;  // There are more of them than callbacks, style, layout and paint.
  bool queuesDirectly = false;   // Some job goes from the stack to a queue without waiting.
  bool isAboutPromises = false;
  float sideTitleWidth = 0;  // Of the longest title of a waiting place or a queue, in ems.
  std::unordered_map<trace::JobId, double> poolStarts;
  std::vector<bool> waited;  // For each job, whether it stood in a waiting place.

  const Crowd& crowdOf(Panel panel) const { return crowds[static_cast<std::size_t>(panel)]; }
};

Usage usageOf(const model::Player& player, const teach::Catalogue& words);

// Where a job is shown before it is queued, and once it is.
Panel waitingPlace(const trace::Job& job);
Panel queuePlace(trace::Queue queue);

// Whether the task panel shows that queue.
inline bool isTaskQueue(trace::Queue queue) {
  return queuePlace(queue) == Panel::Tasks;
}

}  // namespace loopscope::ui
