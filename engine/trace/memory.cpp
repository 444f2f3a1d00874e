#include "trace/memory.h"

#include <algorithm>

#include "trace/trace.h"

namespace loopscope::trace {
namespace {

// Locks, cores and other threads may write an event into a thread's past, when it is too late to read its
// heap.
bool isRecordedFromOutside(const Trace& trace, const Event& event) {
  using enum EventKind;
  return event.is(LockRequest, LockGrant, LockRelease, CoreWait, CoreTake) ||
         (event.is(Enqueue) && trace.jobs[event.job()].sender != event.thread);
}

// Such an event changes nothing in the heap, so the thread's step before it will do.
std::uint32_t readableTwinOf(const Trace& trace, std::uint32_t index) {
  const ThreadId thread = trace.events[index].thread;
  for (std::uint32_t earlier = index + 1; earlier-- > 0;) {
    const Event& event = trace.events[earlier];
    if (event.thread != thread || (earlier != index && event.isStep == 0)) continue;
    if (!isRecordedFromOutside(trace, event)) return earlier;
  }
  return index;
}

}  // namespace

const MemoryNode* Memory::find(MemoryId id) const {
  const auto found = std::ranges::lower_bound(nodes, id, {}, &MemoryNode::id);
  return found != nodes.end() && found->id == id ? &*found : nullptr;
}

EventMark markOf(const Trace& trace, std::uint32_t event) {
  if (event >= trace.events.size()) return {.time = kNever};
  std::uint32_t index = readableTwinOf(trace, event);
  const Event& marked = trace.events[index];
  EventMark mark{marked.time, marked.thread, marked.kind, marked.job()};
  while (index > 0 && trace.events[--index].time == mark.time) {
    const Event& other = trace.events[index];
    if (other.thread == mark.thread && other.kind == mark.kind && other.job() == mark.job) ++mark.nth;
  }
  return mark;
}

void MemoryQuestion::askForSteps(const Trace& trace, std::size_t first, std::size_t count) {
  leadIn = static_cast<std::uint32_t>(std::min<std::size_t>(first, kLingerSteps));
  firstStep = static_cast<std::uint32_t>(first) - leadIn;
  steps.clear();
  for (std::size_t step = firstStep; step < std::min(first + count, trace.steps.size()); ++step)
    steps.push_back(markOf(trace, trace.steps[step]));
}

void MemoryQuestion::askForValue(const Trace& trace, const ValuePlace& place) {
  values.push_back({place, markOf(trace, place.event)});
}

}  // namespace loopscope::trace
