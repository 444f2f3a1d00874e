// The state of a run at any step.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <map>
#include <set>
#include <vector>

#include "trace/trace.h"

namespace loopscope::trace {

struct StackEntry {
  FrameId frame = 0;
  RangeId position = 0;  // The statement that it runs, or the call that it waits for.
};

struct DispatchState {
  DispatchId dispatch = 0;
  std::uint32_t pathIndex = 0;
  JobId listener = 0;
  DispatchPhase phase = DispatchPhase::Capture;
};

struct ThreadState {
  bool started = false;
  bool ended = false;
  Phase phase = Phase::Idle;
  Phase loopPhase = Phase::Idle;  // The same, but it stays put while microtasks and ticks drain.
  std::vector<StackEntry> stack;  // Outermost first.
  std::vector<JobId> running;     // A microtask can run inside a task: between listeners, say.
  std::array<std::deque<JobId>, kQueueCount> queues;
  std::deque<JobId> waiting;  // In order of creation: timers, requests, listeners, reactions, awaits.
  std::vector<DispatchState> dispatches;
  AccessId blockedBy = 0;      // Its Atomics.wait, or its spin.
  std::vector<AccessId> held;  // The reads whose cells it has yet to write.
  Omission hidesVariables = Omission::None;
  std::map<FrameId, std::uint32_t> unlistedVariables;  // Frame 0 stands for the globals.

  const std::deque<JobId>& queue(Queue which) const { return queues[static_cast<std::size_t>(which)]; }
};

struct LockState {
  JobId job = 0;
  TextId name = 0;
  bool isShared = false;
  bool isHeld = false;
};

struct CellState {
  AccessId latest = 0;
  AccessId lastRead = 0;
  AccessId lastWrite = 0;
  AccessId lastLoss = 0;
};

// A thread, or one of the pool with that job.
struct CoreWaiter {
  ThreadId thread = 0;
  JobId job = 0;

  bool operator==(const CoreWaiter&) const = default;
};

struct StreamLevel {
  std::uint32_t length = 0;
  std::uint32_t mark = 0;
  StreamState state = StreamState::Unmade;
};

struct State {
  std::vector<ThreadState> threads;  // One for each of Trace::threads, started or not.
  std::vector<JobId> pool;           // What each pool thread works on, or 0.
  std::vector<LockState> locks;      // In order of request.
  std::vector<CellState> cells;      // One for each of Trace::cells.
  std::vector<CoreWaiter> ready;
  std::vector<RequestStage> requests;  // One for each of Trace::requests.
  std::vector<StreamLevel> streams;    // One for each of Trace::streams.
  std::set<JobId> flipped;             // Those that ref() or unref() has turned round: see alive.h.
  JobId lastGone = 0;                  // Of those that kept the process alive.
  PaintId painted = 0;
  std::vector<NodeId> unpainted;  // The first nodes that changed since that paint.
  std::uint32_t unpaintedChanges = 0;
  std::uint32_t framesDropped = 0;
  std::uint32_t framesDroppedSincePaint = 0;
  std::set<MotionId> motions;  // Those that the compositor is running.
  InteractionId lastInteraction = 0;
  bool isTabHidden = false;
};

struct VariableState {
  VariableId variable = 0;
  TextId preview = 0;        // 0 while uninitialised.
  bool justChanged = false;  // Since the step before.
  bool holdsObject = false;
};

struct VariablesLeftOut {
  Omission why = Omission::None;
  std::uint32_t count = 0;  // Known only for TooMany. For any other reason, all are left out.

  bool isAll() const { return why != Omission::None && why != Omission::TooMany; }
};

// The trace must outlive its replay.
class Replay {
 public:
  explicit Replay(const Trace& trace);

  // Moves to the state just after that step's event. A step past the end means the last.
  void seek(std::size_t step);

  const Trace& trace() const { return *trace_; }
  std::size_t step() const { return step_; }
  std::size_t stepCount() const { return trace_->steps.size(); }
  const Event& event() const { return trace_->stepEvent(step_); }
  const State& state() const { return state_; }

  // What the editor lights at this step, or 0.
  RangeId position() const;

  // In order of declaration, and only those whose values are known at this step.
  std::vector<VariableState> variables(FrameId frame) const;
  std::vector<VariableState> globals(ThreadId thread) const;
  VariablesLeftOut variablesLeftOut(FrameId frame) const;
  VariablesLeftOut globalsLeftOut(ThreadId thread) const;

 private:
  struct Checkpoint {
    std::size_t nextEvent = 0;
    State state;
  };

  std::vector<VariableState> variablesOf(FrameId frame, ThreadId thread) const;
  void indexVariables();

  const Trace* trace_;
  std::vector<Checkpoint> checkpoints_;
  std::vector<VariableId> variablesByFrame_;
  std::vector<std::uint32_t> changes_;      // Event indexes, grouped by variable.
  std::vector<std::uint32_t> firstChange_;  // Where each variable's group starts.
  State state_;
  std::size_t nextEvent_ = 0;
  std::size_t step_ = 0;
};

}  // namespace loopscope::trace
