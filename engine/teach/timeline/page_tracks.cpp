#include "teach/timeline/page_tracks.h"

#include <algorithm>
#include <unordered_map>

namespace loopscope::teach {
namespace {

using trace::EventKind;

// The first that is free from then on.
Row& freeRow(std::vector<Row>& rows, EventIndex from) {
  const auto found = std::ranges::find_if(rows, [&](const Row& row) { return row.back().end <= from; });
  return found == rows.end() ? rows.emplace_back() : *found;
}

struct Turn {
  EventIndex queued = 0;
  EventIndex started = 0;
};

void addInteraction(const trace::Trace& trace, EventIndex end, Turn turn, std::vector<Row>& rows) {
  const trace::InteractionId id = trace.events[end].interaction();
  if (turn.queued > turn.started || turn.started > end) return;
  const auto isDuringIt = [&](const trace::Event& event) {
    return event.time <= trace.interactions[id].finished;
  };
  const auto first = trace.events.begin();
  const auto after = std::partition_point(first + turn.started + 1, first + end + 1, isDuringIt);
  const auto finished = static_cast<EventIndex>(after - first - 1);
  Row& row = freeRow(rows, turn.queued);
  row.emplace_back(turn.queued, turn.started, id, SpanKind::InputDelay);
  row.emplace_back(turn.started, finished, id, SpanKind::Processing);
  if (finished < end) row.emplace_back(finished, end, id, SpanKind::PaintDelay);
}

}  // namespace

void addPageTracks(const trace::Trace& trace, Tracks& tracks) {
  if (trace.setup.hasPage == 0) return;
  const auto last = static_cast<EventIndex>(trace.events.size() - 1);
  std::unordered_map<trace::JobId, Turn> turns;
  std::unordered_map<trace::MotionId, std::size_t> rowOfMotion;
  for (EventIndex now = 0; now <= last; ++now) {
    const trace::Event& event = trace.events[now];
    if (trace.frames[event.frame()].isForced()) {
      if (event.is(EventKind::Call)) tracks.forced.emplace_back(now, last, event.frame(), SpanKind::Forced);
      if (event.is(EventKind::Return) && !tracks.forced.empty()) tracks.forced.back().end = now;
    } else if (trace.jobs[event.job()].kind == trace::JobKind::Input) {
      if (event.is(EventKind::Enqueue)) turns[event.job()].queued = now;
      if (event.is(EventKind::Start)) turns[event.job()].started = now;
    } else if (event.is(EventKind::Interaction)) {
      addInteraction(trace, now, turns[trace.interactions[event.interaction()].job], tracks.interactions);
    } else if (event.is(EventKind::MotionStart)) {
      Row& row = freeRow(tracks.motions, now);
      row.emplace_back(now, last, event.motion(), SpanKind::Motion);
      rowOfMotion[event.motion()] = static_cast<std::size_t>(&row - tracks.motions.data());
    } else if (event.is(EventKind::MotionEnd)) {
      if (const auto row = rowOfMotion.extract(event.motion())) tracks.motions[row.mapped()].back().end = now;
    }
  }
}

}  // namespace loopscope::teach
