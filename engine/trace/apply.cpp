#include "trace/apply.h"

#include <algorithm>

#include "trace/alive.h"
#include "trace/ranking.h"

namespace loopscope::trace {
namespace {

// Marks on more nodes than this would tell a learner nothing more, and would make seeking slow.
constexpr std::size_t kMaxUnpaintedNodes = 64;

void applyToStack(const Event& event, std::vector<StackEntry>& stack) {
  const bool leaves = event.kind == EventKind::Return || event.kind == EventKind::Suspend;
  if (leaves) {
    if (!stack.empty()) stack.pop_back();
    return;
  }
  if (!stack.empty() && event.range != 0) stack.back().position = event.range;
}

void pushFrame(const Trace& trace, const Event& event, std::vector<StackEntry>& stack) {
  const Frame& frame = trace.frames[event.frame()];
  const RangeId callSite = stack.empty() ? event.range : stack.back().position;
  // An API has no source of its own, so it stands at the place that called it.
  RangeId position = frame.body != 0 ? frame.body : callSite;
  if (event.resumesAt() != 0) position = event.resumesAt();
  stack.push_back({event.frame(), position});
}

void stopWaiting(State& state, ThreadState& thread, JobId id) {
  const auto found = std::lower_bound(thread.waiting.begin(), thread.waiting.end(), id);
  if (found != thread.waiting.end() && *found == id) thread.waiting.erase(found);
  std::replace(state.pool.begin(), state.pool.end(), id, JobId{0});
}

void leaveQueue(std::deque<JobId>& queue, JobId id) {
  const auto found = std::find(queue.begin(), queue.end(), id);
  if (found != queue.end()) queue.erase(found);
}

void applyToJob(const Trace& trace, const Event& event, State& state) {
  const JobId id = event.job();
  const Job& job = trace.jobs[id];
  ThreadState& thread = state.threads[job.thread];
  if (thread.ended) return;
  std::deque<JobId>& queue = thread.queues[static_cast<std::size_t>(job.queue)];
  switch (event.kind) {
    case EventKind::Wait:
      thread.waiting.insert(std::upper_bound(thread.waiting.begin(), thread.waiting.end(), id), id);
      break;
    case EventKind::Enqueue:
      stopWaiting(state, thread, id);
      insertByRank(trace, queue, id);
      break;
    case EventKind::Start:
      leaveQueue(queue, id);
      thread.running.push_back(id);
      break;
    case EventKind::Finish: std::erase(thread.running, id); break;
    default:
      if (std::binary_search(thread.waiting.begin(), thread.waiting.end(), id)) {
        stopWaiting(state, thread, id);
      } else {
        leaveQueue(queue, id);
      }
  }
}

void applyToAlive(const Trace& trace, const Event& event, State& state) {
  const JobId id = event.job();
  if (keepsAlive(trace, state, id)) state.lastGone = id;
  if (state.flipped.erase(id) == 0 && event.is(EventKind::Reference)) state.flipped.insert(id);
}

void applyToLocks(const Event& event, std::vector<LockState>& locks) {
  if (event.kind == EventKind::LockRequest) {
    locks.push_back({.job = event.job(), .name = event.lockName(), .isShared = event.isShared()});
    return;
  }
  const auto lock = std::find_if(locks.begin(), locks.end(),
                                 [&](const LockState& other) { return other.job == event.job(); });
  if (lock == locks.end()) return;
  if (event.kind == EventKind::LockGrant) {
    lock->isHeld = true;
  } else {
    locks.erase(lock);
  }
}

void applyToCells(const Trace& trace, AccessId id, State& state) {
  const SharedAccess& access = trace.accesses[id];
  ThreadState& thread = state.threads[access.thread];
  CellState& cell = state.cells[access.cell];
  thread.blockedBy = access.blocks() ? id : 0;
  if (access.unblocks() || access.operation == SharedOperation::Spin) return;
  cell.latest = id;
  if (access.operation == SharedOperation::Notify) return;
  const bool isBlind =
      access.operation == SharedOperation::Write || access.operation == SharedOperation::Store;
  if (!isBlind) cell.lastRead = id;
  if (access.isWrite != 0) cell.lastWrite = id;
  if (access.isLoss != 0) cell.lastLoss = id;
  std::erase_if(thread.held, [&](AccessId read) { return trace.accesses[read].cell == access.cell; });
  if (access.isHeld != 0) thread.held.push_back(id);
}

void markUnpainted(State& state, NodeId node) {
  ++state.unpaintedChanges;
  std::vector<NodeId>& nodes = state.unpainted;
  if (nodes.size() < kMaxUnpaintedNodes && std::find(nodes.begin(), nodes.end(), node) == nodes.end()) {
    nodes.push_back(node);
  }
}

void enterPhase(ThreadState& thread, Phase phase) {
  thread.phase = phase;
  if (phase != Phase::Microtasks && phase != Phase::NextTicks) thread.loopPhase = phase;
}

}  // namespace

State initialState(const Trace& trace) {
  State state;
  state.threads.resize(std::max<std::size_t>(trace.threads.size(), 1));
  state.threads.front().started = true;
  state.cells.resize(trace.cells.rows.size());
  state.pool.resize(trace.setup.poolSize);
  state.requests.resize(trace.requests.rows.size());
  state.streams.resize(trace.streams.rows.size());
  return state;
}

void apply(const Trace& trace, const Event& event, State& state) {
  ThreadState& thread = state.threads[event.thread];
  switch (event.kind) {
    case EventKind::Statement:
    case EventKind::Suspend:
    case EventKind::Fold:
    case EventKind::Block: applyToStack(event, thread.stack); break;
    case EventKind::Return:
      applyToStack(event, thread.stack);
      thread.unlistedVariables.erase(event.frame());
      break;
    case EventKind::Call:
    case EventKind::Resume:
      applyToStack(event, thread.stack);
      pushFrame(trace, event, thread.stack);
      break;

    case EventKind::Wait:
    case EventKind::Enqueue:
    case EventKind::Finish: applyToJob(trace, event, state); break;
    case EventKind::Start:
    case EventKind::Cancel: applyToJob(trace, event, state); [[fallthrough]];
    case EventKind::Reference: applyToAlive(trace, event, state); break;

    case EventKind::Phase: enterPhase(thread, event.phase()); break;
    case EventKind::ThreadStart: thread.started = true; break;
    case EventKind::ThreadEnd:
      for (const JobId id : thread.waiting) std::replace(state.pool.begin(), state.pool.end(), id, JobId{0});
      thread = ThreadState();
      thread.started = thread.ended = true;
      break;
    case EventKind::PoolTake:
      if (event.poolThread() < state.pool.size()) state.pool[event.poolThread()] = event.job();
      break;
    case EventKind::LockRequest:
    case EventKind::LockGrant:
    case EventKind::LockRelease: applyToLocks(event, state.locks); break;
    case EventKind::CoreWait: state.ready.push_back({event.thread, event.job()}); break;
    case EventKind::CoreTake: std::erase(state.ready, CoreWaiter{event.thread, event.job()}); break;
    case EventKind::SharedAccess: applyToCells(trace, event.access(), state); break;

    case EventKind::HideVariables: thread.hidesVariables = event.omission(); break;
    case EventKind::CapVariables:
      if (event.unlisted() == 0) {
        thread.unlistedVariables.erase(event.frame());
      } else {
        thread.unlistedVariables[event.frame()] = event.unlisted();
      }
      break;

    case EventKind::PageChange: markUnpainted(state, event.node()); break;
    case EventKind::Paint:
      state.painted = event.paint();
      state.unpainted.clear();
      state.unpaintedChanges = state.framesDroppedSincePaint = 0;
      break;
    case EventKind::FramesDropped:
      state.framesDropped += event.count();
      state.framesDroppedSincePaint += event.count();
      break;
    case EventKind::MotionStart: state.motions.insert(event.motion()); break;
    case EventKind::MotionEnd: state.motions.erase(event.motion()); break;
    case EventKind::Interaction: state.lastInteraction = event.interaction(); break;
    case EventKind::Visibility: state.isTabHidden = event.isHidden(); break;
    case EventKind::DispatchBegin: thread.dispatches.push_back({.dispatch = event.dispatch()}); break;
    case EventKind::DispatchVisit:
      if (thread.dispatches.empty()) break;
      thread.dispatches.back() = {thread.dispatches.back().dispatch, event.pathIndex(), event.job(),
                                  event.dispatchPhase()};
      break;
    case EventKind::DispatchEnd:
      if (!thread.dispatches.empty()) thread.dispatches.pop_back();
      break;

    case EventKind::RequestStage: state.requests[event.request()] = event.requestStage(); break;
    case EventKind::StreamLevel:
      state.streams[event.stream()].length = event.length();
      state.streams[event.stream()].state = event.streamState();
      break;
    case EventKind::StreamMark: state.streams[event.stream()].mark = event.length(); break;

    // These are told or indexed, and leave the state as it is.
    case EventKind::Sleep:
    case EventKind::SwitchPoint:
    case EventKind::Log:
    case EventKind::SetVariable:
    case EventKind::DropVariable:
    case EventKind::PromiseNew:
    case EventKind::PromiseFollow:
    case EventKind::PromiseUnhandled:
    case EventKind::PromiseSettle:
    case EventKind::DispatchStop:
    case EventKind::NothingAlive:
    case EventKind::Note:
    case EventKind::End: break;
  }
}

}  // namespace loopscope::trace
