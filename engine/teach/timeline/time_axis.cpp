#include "teach/timeline/time_axis.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

#include "base/text.h"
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

// The least of 1, 2, 5, 10, 20... that is no less.
double roundUp(double value) {
  const double decade = std::pow(10, std::floor(std::log10(value)));
  for (const double factor : {1, 2, 5}) {
    if (value <= factor * decade) return factor * decade;
  }
  return 10 * decade;
}

}  // namespace

std::string briefTime(double ms, double resolution) {
  constexpr double kFinestMs = 0.0001;
  if (ms < kFinestMs) return "0 ms";
  const double digit = std::pow(10, std::floor(std::log10(std::min(ms / 100, resolution)) + 1e-9));
  const auto in = [&](double unitMs, std::string_view unit) {
    const double steps = std::pow(10, std::clamp(std::ceil(std::log10(unitMs / digit) - 1e-9), 0.0, 4.0));
    return text::concat(std::round(ms / unitMs * steps) / steps, ' ', unit);
  };
  if (ms >= 120'000 && resolution >= 60'000) return in(60'000, "min");
  if (ms >= 1000 && resolution >= 1) return in(1000, "s");
  return ms < 1 && resolution >= 0.001 && ms >= 0.001 ? text::concat(std::round(ms * 1000) / 1000, " ms")
                                                      : in(1, "ms");
}

TimeAxis::TimeAxis(const trace::Trace& trace, TimeScale scale)
    : trace_(&trace), scale_(scale), idleGaps_(findIdleGaps(trace)), positions_(trace.events.size()) {
  for (EventIndex index = 0; index < trace.events.size(); ++index) {
    positions_[index] = std::max(trace.events[index].time, index == 0 ? 0 : positions_[index - 1]);
    if (trace.events[index].is(EventKind::Start)) jobStarts_.push_back(index);
  }
  if (scale == TimeScale::Steps) spreadSteps();
}

void TimeAxis::spreadSteps() {
  const std::vector<trace::Event>& events = trace_->events;
  const auto timeBefore = [&](std::size_t index) {
    return std::max(events[index].time - events[index - 1].time, 0.0);
  };
  double busyMs = events.back().time - events.front().time;
  double decades = 0;
  for (const Span& gap : idleGaps_) {
    busyMs -= timeBefore(gap.end);
    decades += std::log10(1 + timeBefore(gap.end));
  }
  const auto steps = static_cast<double>(trace_->steps.size());
  const double perBusyMs = steps * kBusyShare / (std::max(busyMs, 0.0) + kHalfBusyShareMs);
  const double perDecade = steps * std::min(kIdleSharePerDecade, kIdleShare / std::max(decades, 1.0));

  positions_.front() = 0;
  auto gap = idleGaps_.begin();
  double position = 0;
  for (std::size_t index = 1; index < events.size(); ++index) {
    const bool isIdle = gap != idleGaps_.end() && gap->end == index;
    if (isIdle) ++gap;
    position += events[index].isStep;
    position += isIdle ? perDecade * std::log10(1 + timeBefore(index)) : perBusyMs * timeBefore(index);
    positions_[index] = position;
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

std::vector<Tick> TimeAxis::ticks(double from, double to, double pitch) const {
  std::vector<Tick> ticks;
  if (pitch <= 0 || to <= from) return ticks;
  const bool isTrue = scale_ == TimeScale::TrueTime;
  if (isTrue) pitch = roundUp(pitch);
  const double spanMs = timeAt(to) - timeAt(from);
  const double resolution = isTrue ? pitch : std::max(spanMs * pitch / (to - from), 0.001);

  // The slots are counted from the axis's start, so that panning does not shuffle the ticks.
  for (auto slot = static_cast<std::int64_t>(from / pitch); static_cast<double>(slot) * pitch <= to; ++slot) {
    double position = static_cast<double>(slot) * pitch;
    double time = position;
    if (!isTrue) {
      // Only at a step is the time exact. A job's start is the one that a reader looks for.
      const auto start = std::ranges::partition_point(
          jobStarts_, [&](EventIndex event) { return positionOf(event) < position; });
      const bool hasStart = start != jobStarts_.end() && positionOf(*start) < position + pitch;
      const EventIndex event = hasStart ? *start : trace_->steps[nearestStep(position)];
      position = positionOf(event);
      time = trace_->events[event].time;
    }
    std::string label = briefTime(time, resolution);
    const bool isNew = ticks.empty() || (label != ticks.back().label && position > ticks.back().position);
    if (isNew && position >= from && position <= to) ticks.push_back({position, std::move(label)});
  }
  return ticks;
}

std::size_t TimeAxis::nearestStep(double position) const {
  const std::vector<EventIndex>& steps = trace_->steps;
  auto step = std::partition_point(steps.begin(), steps.end() - 1,
                                   [&](EventIndex event) { return positionOf(event) < position; });
  if (step != steps.begin() && position - positionOf(*(step - 1)) < positionOf(*step) - position) --step;
  return static_cast<std::size_t>(step - steps.begin());
}

}  // namespace loopscope::teach
