#include "model/input_answer.h"

#include <algorithm>

namespace loopscope::model {
namespace {

using trace::Event;
using trace::EventKind;

constexpr double kLongestWaitForFrameMs = 17;

bool isFromOutside(const trace::Job& job) {
  return job.kind == trace::JobKind::Input || job.role == trace::JobRole::Pushed ||
         job.chore == trace::Chore::Stdin;
}

bool isArrival(const trace::Trace& trace, const Event& event) {
  const trace::Job& job = trace.jobs[event.job()];
  if (event.is(EventKind::Enqueue)) return isFromOutside(job);
  const bool isSent = event.requestStage() == trace::RequestStage::Waiting ||
                      event.requestStage() == trace::RequestStage::Refused;
  return isSent && trace.requests[event.request()].script != 0;
}

template <typename Test>
std::size_t findStep(const trace::Trace& trace, std::size_t from, Test fits) {
  while (from < trace.steps.size() && !fits(trace.stepEvent(from))) ++from;
  return from;
}

bool isUnseen(const trace::Trace& trace, std::size_t fromStep, std::size_t toStep) {
  int depth = 0;
  bool hasRun = false;
  for (std::size_t index = trace.steps[fromStep]; index < trace.steps[toStep]; ++index) {
    const Event& event = trace.events[index];
    if (event.thread != 0) continue;
    if (event.is(EventKind::Call, EventKind::Resume)) ++depth;
    if (event.is(EventKind::Return, EventKind::Suspend)) --depth;
    if (event.is(EventKind::PageChange) && depth > 0) return false;
    hasRun |= depth > 0;
  }
  return hasRun;
}

}  // namespace

std::optional<InputAnswer> answerTo(const trace::Trace& trace, double inputTime) {
  const std::size_t end = trace.steps.size();
  const std::size_t arrival = findStep(
      trace, 0, [&](const Event& event) { return event.time >= inputTime && isArrival(trace, event); });
  if (arrival == end) return std::nullopt;

  const trace::JobId job = trace.stepEvent(arrival).job();
  const std::size_t turn = findStep(
      trace, arrival, [&](const Event& event) { return event.is(EventKind::Start) && event.job() == job; });
  const auto sleeps = [](const Event& event) { return event.is(EventKind::Sleep) && event.thread == 0; };
  InputAnswer answer{
      .arrival = arrival, .handled = std::min(findStep(trace, turn, sleeps), end - 1), .paint = {}};
  const std::size_t paint =
      findStep(trace, turn, [](const Event& event) { return event.is(EventKind::Paint); });
  if (paint == end) return answer;

  answer.paint = paint;
  answer.isUnseen = isUnseen(trace, turn, paint);
  double asleep = 0;
  for (std::size_t step = turn; step < paint; ++step) {
    if (sleeps(trace.stepEvent(step))) asleep += trace.stepEvent(step + 1).time - trace.stepEvent(step).time;
  }
  answer.isPrompt = asleep <= kLongestWaitForFrameMs;
  return answer;
}

}  // namespace loopscope::model
