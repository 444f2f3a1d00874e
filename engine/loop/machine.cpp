#include "loop/machine.h"

#include <utility>

namespace loopscope::loop {

Machine::Machine(const Limits& limits, std::vector<std::uint16_t> choices)
    : limits_(limits), policy_(std::move(choices), recorder_.trace().choices) {
  addThread("main", 0);
}

Thread& Machine::addThread(std::string_view name, double startTime) {
  trace().threads.push_back({.name = intern(name)});
  return threads_.emplace_back(*this, static_cast<trace::ThreadId>(threads_.size()), startTime);
}

void Machine::stop(const Thread& thread, trace::Ending ending, std::string_view message,
                   trace::RangeId range) {
  stop(thread, {.ending = ending, .message = std::string(message), .range = range});
}

void Machine::stop(const Thread& thread, const StopReason& reason) {
  if (stopped_) return;
  stopped_ = true;
  stopThread_ = thread.id();
  stopTime_ = thread.now();
  trace::Outcome& outcome = trace().outcome;
  outcome.ending = reason.ending;
  outcome.message = intern(reason.message);
  outcome.range = reason.range;
  outcome.culprit = reason.culprit;
  outcome.callee = intern(reason.callee);
  for (Thread& each : threads_) each.halt();
}

trace::Trace Machine::finish() {
  return recorder_.finish(stopThread_, stopTime_);
}

Machine::LiveJob& Machine::live(trace::JobId id) {
  if (id >= jobs_.size()) jobs_.resize(std::size_t{id} + 1);
  return jobs_[id];
}

}  // namespace loopscope::loop
