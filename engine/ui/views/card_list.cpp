#include "ui/views/card_list.h"

#include <algorithm>
#include <cstdlib>

#include "ui/kit/cards.h"
#include "ui/kit/panel.h"
#include "ui/usage.h"

namespace loopscope::ui {
namespace {

constexpr float kThinCardHeight = 24;
constexpr float kUsualCardWidth = 210;

struct Grid {
  int rows = 1;
  int columns = 1;
  float cardHeight = 0;

  std::size_t capacity() const { return static_cast<std::size_t>(rows) * static_cast<std::size_t>(columns); }
};

int howManyFit(float room, float size) {
  return std::max(1, static_cast<int>((room + kCardGap) / (size + kCardGap)));
}

// The roomiest grid that holds them all, or else the one that holds the most.
Grid gridFor(const Scene& scene, Rect area, std::size_t count) {
  const int fewestColumns = howManyFit(area.width, kUsualCardWidth);
  const int mostColumns = howManyFit(area.width, scene.isCompact ? 96 : 124);
  Grid best{.rows = 0};
  for (const float height : {scene.isCompact ? 38.0F : 46.0F, 35.0F, kThinCardHeight}) {
    for (int columns = fewestColumns; columns <= mostColumns; ++columns) {
      const Grid grid{howManyFit(area.height, height), columns, std::min(height, area.height)};
      if (grid.capacity() >= count) return grid;
      if (grid.capacity() > best.capacity()) best = grid;
    }
  }
  return best;
}

}  // namespace

std::string countBadge(std::size_t count) {
  return count == 0 ? std::string() : teach::Argument::groupDigits(static_cast<std::int64_t>(count));
}

void placeCards(Scene& scene, Rect area, std::size_t count, const std::function<Card(std::size_t)>& cardAt) {
  Grid grid = gridFor(scene, area, count);
  if (grid.capacity() < count) {
    const Font font{Face::BoldCode, kSmallCodeFont.size};
    const Rect tail = area.cutRight(scene.canvas.measure("+" + countBadge(count), font) + 10);
    area.cutRight(kCardGap - 2);
    grid = gridFor(scene, area, count);
    const Rect chip{tail.x, tail.y, tail.width,
                    static_cast<float>(grid.rows) * (grid.cardHeight + kCardGap) - kCardGap};
    scene.canvas.box(
        chip, {.fill = scene.theme().panel, .border = scene.theme().muted, .radius = 6, .isDashed = true});
    scene.canvas.text(chip, "+" + countBadge(count - grid.capacity()), font, scene.theme().text,
                      Align::Centre);
  }

  for (std::size_t i = 0; i < std::min(count, grid.capacity()); ++i) {
    const auto [row, column] = std::div(static_cast<int>(i), grid.columns);
    Rect cell = area.column(column, grid.columns, kCardGap);
    cell.y += static_cast<float>(row) * (grid.cardHeight + kCardGap);
    cell.height = grid.cardHeight;
    scene.cards.place(cardAt(i), cell);
  }
}

void drawQueue(Scene& scene, Rect area, const std::deque<trace::JobId>& jobs, const std::string& hint) {
  scene.canvas.fill(area, scene.theme().sunken, kCardRadius + 2);
  if (jobs.empty()) drawHint(scene, area, hint);

  const float padding = area.height < 46 ? 2 : 4;
  Rect track = area.inset(padding);
  if (track.width > 150) {
    const Rect front = track.cutLeft(scene.isCompact ? 12 : 17);
    const float y = std::min(front.centre().y, front.y + 23);
    drawIcon(scene.canvas, Icon::Back, {front.centre().x - 1, y}, 11, scene.theme().muted);
  }
  placeCards(scene, track, jobs.size(), [&](std::size_t i) { return jobCard(scene, jobs[i]); });
}

Card waitingCard(const Scene& scene, trace::JobId id) {
  Card card = jobCard(scene, id);
  const trace::Job& job = scene.trace().jobs[id];
  const auto poolStart = scene.usage.poolStarts.find(id);
  const double start = poolStart == scene.usage.poolStarts.end() ? job.created : poolStart->second;
  const double now = scene.player.clock();
  if (job.due < trace::kNever && job.due > start && now >= start) {
    const double left = std::max(job.due - now, 0.0);
    card.aside = formatTime(left);
    card.progress = std::clamp(static_cast<float>(left / (job.due - start)), 0.001F, 1.0F);
  }
  return card;
}

void drawWaiting(Scene& scene, Rect area, const std::vector<trace::JobId>& jobs, const std::string& hint) {
  if (jobs.empty()) drawHint(scene, area, hint);
  placeCards(scene, area, jobs.size(), [&](std::size_t i) { return waitingCard(scene, jobs[i]); });
}

std::vector<trace::JobId> waitingIn(const Scene& scene, const trace::ThreadState& thread, Panel place) {
  std::vector<trace::JobId> jobs;
  for (const trace::JobId id : thread.waiting) {
    if (waitingPlace(scene.trace().jobs[id]) == place) jobs.push_back(id);
  }
  return jobs;
}

}  // namespace loopscope::ui
