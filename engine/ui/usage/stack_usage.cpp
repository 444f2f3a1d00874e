#include "ui/usage/stack_usage.h"

#include <algorithm>
#include <utility>

namespace loopscope::ui {
namespace {

using trace::EventKind;

constexpr std::size_t kUnsetLetters = 11;  // The room of the words that stand for no value yet.

// In about the pixels that each takes.
std::size_t heightOf(const StackShape& shape) {
  return shape.frames * 27 + shape.framesWithVariables * 7 + shape.lines * 18;
}

}  // namespace

StackMeter::StackMeter(const trace::Trace& trace)
    : trace_(&trace), holds_(trace.variables.rows.size()), counts_(trace.frames.rows.size()) {}

void StackMeter::note(const trace::Event& event, const trace::ThreadState& thread) {
  if (event.is(EventKind::SetVariable, EventKind::DropVariable)) noteVariable(event);
  usage_.overflows |= event.completion() == trace::Completion::Overflowed;
  hasGrown_ |= event.is(EventKind::Call, EventKind::Resume, EventKind::Start, EventKind::HideVariables,
                        EventKind::CapVariables);
  if (event.isStep != 0 && std::exchange(hasGrown_, false)) measure(thread);
}

void StackMeter::noteVariable(const trace::Event& event) {
  const trace::Variable& variable = trace_->variables[event.variable()];
  if (event.variable() >= holds_.size() || variable.frame >= counts_.size()) return;
  const std::string_view name = trace_->text(variable.name);
  const std::string_view value = trace_->text(event.preview());
  Holds now = isPlainFunction(name, value) ? Holds::PlainFunction : Holds::Value;
  if (event.is(EventKind::DropVariable)) now = Holds::Nothing;
  if (now == Holds::Value) {
    usage_.longestName = std::max(usage_.longestName, name.size());
    usage_.longestValue = std::max(usage_.longestValue, value.empty() ? kUnsetLetters : value.size());
  }

  const Holds before = std::exchange(holds_[event.variable()], now);
  Counts& counts = counts_[variable.frame];
  if (before != Holds::Nothing) --(before == Holds::Value ? counts.values : counts.functions);
  if (now != Holds::Nothing) ++(now == Holds::Value ? counts.values : counts.functions);
  hasGrown_ |= now != before;
}

std::size_t StackMeter::shownOf(trace::FrameId frame, const trace::ThreadState& thread) const {
  if (thread.hidesVariables != trace::Omission::None) return 1;
  const Counts counts = frame < counts_.size() ? counts_[frame] : Counts();
  return counts.values + std::min(counts.functions, 1U) + thread.unlistedVariables.count(frame);
}

void StackMeter::measure(const trace::ThreadState& thread) {
  const std::size_t depth = thread.stack.size() + (hasHollowJob(*trace_, thread) ? 1 : 0);
  usage_.deepest = std::max(usage_.deepest, depth);
  if (thread.hidesVariables == trace::Omission::None)
    usage_.mostGlobals = std::max(usage_.mostGlobals, shownOf(0, thread));

  std::array<StackShape, kMostVariableColumns> shapes{};
  std::size_t read = 0;
  for (auto entry = thread.stack.rbegin(); entry != thread.stack.rend() && read < trace::kFramesWithVariables;
       ++entry) {
    if (trace_->frames[entry->frame].kind == trace::FrameKind::Api) continue;
    ++read;
    const std::size_t count = shownOf(entry->frame, thread);
    usage_.mostVariables = std::max(usage_.mostVariables, count);
    for (std::size_t columns = 1; columns <= kMostVariableColumns && count > 0; ++columns) {
      shapes[columns - 1].lines += (count + columns - 1) / columns;
      ++shapes[columns - 1].framesWithVariables;
    }
    if (thread.hidesVariables != trace::Omission::None) break;  // The remark is made once.
  }
  for (std::size_t i = 0; i < kMostVariableColumns; ++i) {
    shapes[i].frames = depth;
    if (heightOf(shapes[i]) > heightOf(usage_.tallest[i])) usage_.tallest[i] = shapes[i];
  }
}

bool hasHollowJob(const trace::Trace& trace, const trace::ThreadState& thread) {
  constexpr std::size_t kLowFrames = 4;  // A job's own frame is one of these.
  if (thread.running.empty()) return false;
  const trace::JobId id = thread.running.back();
  const auto lowEnd =
      thread.stack.begin() + static_cast<std::ptrdiff_t>(std::min(thread.stack.size(), kLowFrames));
  return std::none_of(thread.stack.begin(), lowEnd, [&](const trace::StackEntry& entry) {
    return entry.frame == trace.jobs[id].frame || trace.frames[entry.frame].job == id;
  });
}

bool isJobOver(const trace::Replay& replay, trace::ThreadId thread) {
  constexpr std::size_t kMostSearched = 200;
  const trace::Trace& trace = replay.trace();
  const trace::ThreadState& state = replay.state().threads[thread];
  if (!state.stack.empty() || state.running.empty()) return false;
  const trace::JobId id = state.running.back();
  const std::size_t now = trace.steps[replay.step()];
  for (std::size_t back = 0; back <= std::min(now, kMostSearched); ++back) {
    const trace::Event& event = trace.events[now - back];
    if (event.is(EventKind::Start) && event.job() == id) return false;
    const bool isOwn = event.frame() == trace.jobs[id].frame || trace.frames[event.frame()].job == id;
    if (event.is(EventKind::Return, EventKind::Suspend) && isOwn) return true;
  }
  return false;
}

bool isPlainFunction(std::string_view name, std::string_view preview) {
  constexpr std::string_view kSign = "ƒ ";
  return preview.starts_with(kSign) && preview.ends_with("()") &&
         preview.substr(kSign.size(), preview.size() - kSign.size() - 2) == name;
}

}  // namespace loopscope::ui
