#include "ui/views/timeline_lanes.h"

#include <algorithm>
#include <array>

#include "base/text.h"

namespace loopscope::ui {
namespace {

constexpr std::size_t kMainWaits = 3;

bool hasPage(const teach::Tracks& tracks) {
  return !tracks.frames.empty() || !tracks.inputs.empty();
}

}  // namespace

std::string TimelineLane::label(const teach::Catalogue& words) const {
  switch (kind) {
    case LaneKind::Page: return words.text("timeline.row.page");
    case LaneKind::Interactions:
    case LaneKind::Compositor:
    case LaneKind::Forced: return words.text(text::concat("timeline.row.", enums::name(kind)));
    case LaneKind::Pool: return words.text("timeline.row.pool", {{"number", owner + 1}});
    case LaneKind::Calls:
      return words.text(owner == 0 ? "timeline.row.calls" : "timeline.row.workerCalls", {{"number", owner}});
    case LaneKind::Waiting:
      return words.text(owner == 0 ? "timeline.row.waiting" : "timeline.row.workerWaits",
                        {{"number", owner}});
    case LaneKind::Jobs: break;
  }
  return words.text(owner == 0 ? "timeline.row.main" : "word.worker", {{"number", owner}});
}

std::vector<TimelineLane> lanesOf(const teach::Tracks& tracks, std::size_t inView) {
  static const teach::Row kNothing;
  std::vector<TimelineLane> lanes;
  if (hasPage(tracks)) lanes.push_back({LaneKind::Page, 0, &tracks.frames, &tracks.inputs});
  if (!tracks.motions.empty()) lanes.push_back({LaneKind::Compositor, 0, tracks.motions.data()});
  if (!tracks.forced.empty()) lanes.push_back({LaneKind::Forced, 0, &tracks.forced});
  for (std::size_t id = 0; id < tracks.threads.size(); ++id) {
    const teach::Track& track = tracks.threads[id];
    lanes.push_back(
        {LaneKind::Jobs, id, track.flame.empty() ? &kNothing : track.flame.data(), &track.longTasks});
    for (std::size_t depth = 1; depth < track.flame.size(); ++depth) {
      lanes.push_back({LaneKind::Calls, id, &track.flame[depth]});
    }
  }
  for (std::size_t id = 0; id < tracks.pool.size(); ++id)
    lanes.push_back({LaneKind::Pool, id, &tracks.pool[id]});

  const auto isThread = [](const TimelineLane& lane) { return lane.kind != LaneKind::Calls; };
  const auto afterLastThread = std::find_if(lanes.rbegin(), lanes.rend(), isThread).base();
  if (static_cast<std::size_t>(afterLastThread - lanes.begin()) > inView) {
    std::stable_partition(lanes.begin(), lanes.end(), isThread);
  }
  for (const teach::Row& row : tracks.interactions) lanes.push_back({LaneKind::Interactions, 0, &row});
  for (std::size_t id = 0; id < tracks.threads.size(); ++id) {
    for (const teach::Row& row : tracks.threads[id].waiting) lanes.push_back({LaneKind::Waiting, id, &row});
  }
  for (std::size_t row = 1; row < tracks.motions.size(); ++row)
    lanes.push_back({LaneKind::Compositor, 0, &tracks.motions[row]});
  return lanes;
}

std::size_t countMainLanes(const teach::Tracks& tracks) {
  const teach::Track& main = tracks.threads.front();
  const std::size_t threads = tracks.threads.size() + tracks.pool.size();
  const std::array areThere{hasPage(tracks), main.flame.size() > 1, !tracks.motions.empty(),
                            !tracks.forced.empty()};
  const auto others = static_cast<std::size_t>(std::ranges::count(areThere, true));
  return threads + others + (threads > 1 ? 0 : std::min(main.waiting.size(), kMainWaits));
}

}  // namespace loopscope::ui
