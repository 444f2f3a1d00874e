#include "teach/timeline/time_axis.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

#include "teach/words/wording.h"

namespace loopscope::teach {
namespace {

using trace::EventKind;

// Each share is of the room that the steps themselves take.
constexpr double kBusyShare = 1.5;
constexpr double kHalfBusyShareMs = 20;  // A run that is busy for this long gets half of that share.
constexpr double kIdleShare = 0.4;
constexpr double kIdleSharePerDecade = 0.03;

Row findIdleGaps(const trace::Trace& trace) {
  Row gaps;
  std::vector<int> running(std::max<std::size_t>(trace.threads.size(), 1));
  std::set<trace::JobId> pooled;
  for (EventIndex index = 0; index + 1 < trace.events.size(); ++index) {
    const trace::Event& event = trace.events[index];
    if (event.kind == EventKind::Start) ++running[event.thread];
    if (event.kind == EventKind::Finish) --running[event.thread];
    if (event.kind == EventKind::ThreadEnd) running[event.thread] = 0;
    if (event.kind == EventKind::PoolTake) pooled.insert(event.job());
    if (event.kind == EventKind::Enqueue || event.kind == EventKind::Cancel) pooled.erase(event.job());
    if (trace.events[index + 1].time - event.time < kNoticeableMs || !pooled.empty()) continue;
    if (std::accumulate(running.begin(), running.end(), 0) == 0)
      gaps.push_back({index, index + 1, 0, SpanKind::Idle});
  }
  return gaps;
}

double shareOf(double value, double from, double to) {
  return to > from ? std::clamp((value - from) / (to - from), 0.0, 1.0) : 0;
}

}  // namespace

TimeAxis::TimeAxis(const trace::Trace& trace) : trace_(&trace), idleGaps_(findIdleGaps(trace)) {
  const std::vector<trace::Event>& events = trace.events;
  const auto timeBefore = [&](std::size_t index) {
    return std::max(events[index].time - events[index - 1].time, 0.0);
  };
  double busyMs = events.back().time - events.front().time;
  double decades = 0;
  for (const Span& gap : idleGaps_) {
    busyMs -= timeBefore(gap.end);
    decades += std::log10(1 + timeBefore(gap.end));
  }
  const auto steps = static_cast<double>(trace.steps.size());
  const double perBusyMs = steps * kBusyShare / (std::max(busyMs, 0.0) + kHalfBusyShareMs);
  const double perDecade = steps * std::min(kIdleSharePerDecade, kIdleShare / std::max(decades, 1.0));

  positions_.resize(events.size());
  auto gap = idleGaps_.begin();
  double position = 0;
  for (std::size_t index = 1; index < events.size(); ++index) {
    const bool isIdle = gap != idleGaps_.end() && gap->end == index;
    if (isIdle) ++gap;
    position += events[index].isStep;
    position += isIdle ? perDecade * std::log10(1 + timeBefore(index)) : perBusyMs * timeBefore(index);
    positions_[index] = static_cast<float>(position);
  }
}

double TimeAxis::positionOfClock(std::size_t step, double time) const {
  const EventIndex from = trace_->steps[step];
  const EventIndex to = trace_->steps[std::min(step + 1, trace_->steps.size() - 1)];
  return std::lerp(positionOf(from), positionOf(to),
                   shareOf(time, trace_->events[from].time, trace_->events[to].time));
}

double TimeAxis::timeAt(double position) const {
  const auto after = std::lower_bound(positions_.begin(), positions_.end() - 1, position);
  const auto to = static_cast<EventIndex>(after - positions_.begin());
  const EventIndex from = std::max(to, 1U) - 1;
  return std::lerp(trace_->events[from].time, trace_->events[to].time,
                   shareOf(position, positionOf(from), positionOf(to)));
}

std::size_t TimeAxis::nearestStep(double position) const {
  const std::vector<EventIndex>& steps = trace_->steps;
  auto step = std::partition_point(steps.begin(), steps.end() - 1,
                                   [&](EventIndex event) { return positionOf(event) < position; });
  if (step != steps.begin() && position - positionOf(*(step - 1)) < positionOf(*step) - position) --step;
  return static_cast<std::size_t>(step - steps.begin());
}

}  // namespace loopscope::teach
