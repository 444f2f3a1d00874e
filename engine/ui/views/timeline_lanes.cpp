#include "ui/views/timeline_lanes.h"

#include <algorithm>
#include <cstddef>
#include <numeric>

namespace loopscope::ui {
namespace {

constexpr float kJobsHeight = 18;
constexpr float kLaneHeight = 14;
constexpr float kPoolHeight = 9;
constexpr float kMostGrowth = 1.3F;
constexpr float kLeastGrowth = 0.9F;
constexpr std::size_t kMostRows = 12;  // Of one kind, on one track.

struct Candidate {
  TimelineLane lane;
  std::size_t rank = 0;  // The lowest ranks are shown, and 0 always.
};

std::vector<Candidate> candidatesOf(const teach::Tracks& tracks, const teach::Catalogue& words) {
  std::vector<Candidate> all;
  const auto add = [&](const std::vector<teach::Row>& rows, const std::string& label, float height,
                       auto rankOf) {
    for (std::size_t index = 0; index < std::min(rows.size(), kMostRows); ++index) {
      const std::size_t rank = rankOf(index);
      all.push_back(
          {{{&rows[index]}, index == 0 ? label : "", {.height = rank == 0 ? kJobsHeight : height}}, rank});
    }
  };
  if (!tracks.frames.empty() || !tracks.inputs.empty()) {
    all.push_back(
        {{{&tracks.frames, &tracks.inputs}, words.text("timeline.row.page"), {.height = kLaneHeight}}, 0});
  }
  const teach::Track& main = tracks.threads.front();
  add(main.flame, words.text("timeline.row.main"), kLaneHeight, [](std::size_t depth) { return 4 * depth; });
  add(main.waiting, words.text("timeline.row.waiting"), kLaneHeight,
      [](std::size_t row) { return 2 + 3 * row; });
  for (std::size_t id = 1; id < tracks.threads.size(); ++id) {
    add(tracks.threads[id].flame, words.text("word.worker", {{"number", id}}), kLaneHeight,
        [](std::size_t depth) { return 6 * depth; });
  }
  add(tracks.pool, words.text("timeline.row.pool"), kPoolHeight,
      [](std::size_t slot) { return 1 + slot / 4; });
  return all;
}

}  // namespace

std::vector<TimelineLane> arrangeLanes(const teach::Tracks& tracks, Rect area,
                                       const teach::Catalogue& words) {
  std::vector<Candidate> all = candidatesOf(tracks, words);
  const auto height = [&] {
    return std::accumulate(all.begin(), all.end(), 0.0F,
                           [](float sum, const Candidate& each) { return sum + each.lane.area.height; });
  };
  while (!all.empty() && height() * kLeastGrowth > area.height) {
    const auto last = std::max_element(
        all.rbegin(), all.rend(),
        [](const Candidate& left, const Candidate& right) { return left.rank < right.rank; });
    if (last->rank == 0) break;
    all.erase(std::next(last).base());
  }

  const float growth = std::min(area.height / std::max(height(), 1.0F), kMostGrowth);
  std::vector<TimelineLane> lanes;
  for (Candidate& each : all) {
    each.lane.area = area.cutTop(each.lane.area.height * growth);
    each.lane.area.cutBottom(1);
    lanes.push_back(std::move(each.lane));
  }
  return lanes;
}

}  // namespace loopscope::ui
