#include "trace/replay.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "trace/apply.h"

namespace loopscope::trace {
namespace {

constexpr std::size_t kMinEventsBetweenCheckpoints = 8192;

// Checkpoints lie further apart when the state is large, so that their memory stays in proportion to
// the trace's.
std::size_t eventsUntilNextCheckpoint(const State& state) {
  std::size_t entries = state.locks.size();
  for (const ThreadState& thread : state.threads) {
    entries += thread.stack.size() + thread.waiting.size();
    for (const auto& queue : thread.queues) entries += queue.size();
  }
  return std::max(kMinEventsBetweenCheckpoints, entries / 2);
}

bool changesAVariable(const Event& event) {
  return event.kind == EventKind::SetVariable || event.kind == EventKind::DropVariable;
}

// Globals belong to a thread, and all other variables to a frame.
std::pair<FrameId, ThreadId> owner(FrameId frame, ThreadId thread) {
  return {frame, frame == 0 ? thread : 0};
}

VariablesLeftOut leftOutOf(const ThreadState& thread, FrameId frame) {
  if (thread.hidesVariables != Omission::None) return {thread.hidesVariables};
  const auto found = thread.unlistedVariables.find(frame);
  if (found == thread.unlistedVariables.end()) return {};
  return {Omission::TooMany, found->second};
}

}  // namespace

Replay::Replay(const Trace& trace) : trace_(&trace), state_(initialState(trace)) {
  checkpoints_.push_back({0, state_});
  for (std::size_t next = kMinEventsBetweenCheckpoints; next < trace.events.size();
       next += eventsUntilNextCheckpoint(state_)) {
    for (; nextEvent_ < next; ++nextEvent_) apply(trace, trace.events[nextEvent_], state_);
    checkpoints_.push_back({nextEvent_, state_});
  }
  indexVariables();
  seek(0);
}

void Replay::seek(std::size_t step) {
  step_ = std::min(step, stepCount() - 1);
  const std::size_t end = std::size_t{trace_->steps[step_]} + 1;
  const Checkpoint& nearest =
      *(std::partition_point(checkpoints_.begin(), checkpoints_.end(),
                             [&](const Checkpoint& checkpoint) { return checkpoint.nextEvent <= end; }) -
        1);
  if (nextEvent_ > end || nextEvent_ < nearest.nextEvent) {
    state_ = nearest.state;
    nextEvent_ = nearest.nextEvent;
  }
  for (; nextEvent_ < end; ++nextEvent_) apply(*trace_, trace_->events[nextEvent_], state_);
}

RangeId Replay::position() const {
  const Event& now = event();
  const std::vector<StackEntry>& stack = state_.threads[now.thread].stack;
  const RangeId top = stack.empty() ? 0 : stack.back().position;
  const Job& job = trace_->jobs[now.job()];
  switch (now.kind) {
    case EventKind::Call:
    case EventKind::Resume: return now.range != 0 ? now.range : top;
    case EventKind::Enqueue:
    case EventKind::Start:
      if (top != 0) return top;
      return job.body != 0 && job.frame == 0 ? job.body : job.site;
    case EventKind::Suspend:
    case EventKind::End: return now.range != 0 ? now.range : top;
    default: return top != 0 ? top : now.range;
  }
}

void Replay::indexVariables() {
  const Table<Variable>& variables = trace_->variables;
  variablesByFrame_.resize(variables.rows.size() - 1);
  std::iota(variablesByFrame_.begin(), variablesByFrame_.end(), 1);
  std::stable_sort(variablesByFrame_.begin(), variablesByFrame_.end(),
                   [&](VariableId left, VariableId right) {
                     return owner(variables[left].frame, variables[left].thread) <
                            owner(variables[right].frame, variables[right].thread);
                   });

  // A counting sort of the changes by variable.
  firstChange_.assign(variables.rows.size() + 1, 0);
  for (const Event& event : trace_->events) {
    if (changesAVariable(event)) ++firstChange_[event.variable() + 1];
  }
  std::partial_sum(firstChange_.begin(), firstChange_.end(), firstChange_.begin());
  changes_.resize(firstChange_.back());
  std::vector<std::uint32_t> nextFree = firstChange_;
  for (std::uint32_t index = 0; index < trace_->events.size(); ++index) {
    const Event& event = trace_->events[index];
    if (changesAVariable(event)) changes_[nextFree[event.variable()]++] = index;
  }
}

std::vector<VariableState> Replay::variables(FrameId frame) const {
  return frame == 0 || variablesLeftOut(frame).isAll() ? std::vector<VariableState>() : variablesOf(frame, 0);
}

std::vector<VariableState> Replay::globals(ThreadId thread) const {
  return globalsLeftOut(thread).isAll() ? std::vector<VariableState>() : variablesOf(0, thread);
}

VariablesLeftOut Replay::variablesLeftOut(FrameId frame) const {
  if (trace_->frames[frame].kind == FrameKind::Api) return {};
  for (const ThreadState& thread : state_.threads) {
    std::size_t above = 0;
    for (auto entry = thread.stack.rbegin(); entry != thread.stack.rend() && above < kFramesWithVariables;
         ++entry) {
      if (entry->frame == frame) return leftOutOf(thread, frame);
      if (trace_->frames[entry->frame].kind != FrameKind::Api) ++above;
    }
  }
  return {Omission::TooDeep};
}

VariablesLeftOut Replay::globalsLeftOut(ThreadId thread) const {
  if (thread >= state_.threads.size()) return {};
  const VariablesLeftOut leftOut = leftOutOf(state_.threads[thread], 0);
  return leftOut.isAll() && variablesOf(0, thread).empty() ? VariablesLeftOut() : leftOut;
}

std::vector<VariableState> Replay::variablesOf(FrameId frame, ThreadId thread) const {
  const auto ownerOf = [&](VariableId id) {
    return owner(trace_->variables[id].frame, trace_->variables[id].thread);
  };
  const auto wanted = owner(frame, thread);
  const std::size_t firstEventOfStep = step_ == 0 ? 0 : std::size_t{trace_->steps[step_ - 1]} + 1;

  std::vector<VariableState> found;
  auto id = std::partition_point(variablesByFrame_.begin(), variablesByFrame_.end(),
                                 [&](VariableId other) { return ownerOf(other) < wanted; });
  for (; id != variablesByFrame_.end() && ownerOf(*id) == wanted; ++id) {
    const auto first = changes_.begin() + firstChange_[*id];
    const auto future = std::lower_bound(first, changes_.begin() + firstChange_[*id + 1], nextEvent_);
    if (future == first) continue;
    const std::uint32_t latest = *(future - 1);
    const Event& change = trace_->events[latest];
    if (change.kind == EventKind::DropVariable) continue;
    // Coming into view is no change: only a value that replaces another is marked.
    const bool replaces = future - first > 1 && trace_->events[*(future - 2)].kind == EventKind::SetVariable;
    found.push_back({*id, change.preview(), replaces && latest >= firstEventOfStep, change.holdsObject()});
  }
  return found;
}

}  // namespace loopscope::trace
