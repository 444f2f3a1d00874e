// Equal tiles, in as many columns as fit.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "ui/kit/folds.h"

namespace loopscope::ui {

inline constexpr float kTileGap = 4;

struct Grid {
  Grid(float width, float tileWidth, float tileHeight, std::size_t count)
      : columns(std::clamp<std::size_t>(static_cast<std::size_t>((width + kTileGap) / (tileWidth + kTileGap)),
                                        1, std::max<std::size_t>(count, 1))),
        height(tileHeight) {}

  float heightOf(std::size_t count) const {
    const std::size_t rows = (std::max<std::size_t>(count, 1) + columns - 1) / columns;
    return static_cast<float>(rows) * (height + kTileGap) - kTileGap;
  }
  std::size_t roomIn(Rect area) const {
    return columns *
           static_cast<std::size_t>(std::max((area.height + kTileGap + 0.5F) / (height + kTileGap), 1.0F));
  }
  Rect tile(Rect area, std::size_t index) const {
    const std::size_t row = index / columns;
    area.cutTop(static_cast<float>(row) * (height + kTileGap));
    return area.cutTop(height).column(static_cast<int>(index % columns), static_cast<int>(columns), kTileGap);
  }

  // For a panel that holds nothing else.
  Need needOf(std::size_t count, std::size_t atAGlance, float lacksWidth) const {
    const float whole = heightOf(count);
    return {height, heightOf(std::min(count, atAGlance)), whole, whole, std::max(lacksWidth, 0.0F), 0.1F};
  }

  std::size_t columns;
  float height;
};

// Draws as many as fit. What the step is about takes the last place if it has none.
template <typename Id, typename Draw>
void drawTiles(Scene& scene, Rect area, const Grid& grid, std::uint64_t list, const std::vector<Id>& ids,
               Id current, Draw drawTile) {
  Fold fold{.list = list, .first = scene.folds.firstOf(scene, list, ids.size()), .count = ids.size()};
  fold.shown = std::min(grid.roomIn(area), fold.count - fold.first);
  if (fold.hidesAny()) {
    drawFold(scene, area.cutRight(foldWidth(scene, fold.count)).cutTop(grid.height), fold);
    area.cutRight(kTileGap);
  }
  const auto at = static_cast<std::size_t>(std::ranges::find(ids, current) - ids.begin());
  const bool isHidden = !scene.isFilled && at >= fold.shown && at < ids.size();
  for (std::size_t index = 0; index < fold.shown; ++index)
    drawTile(grid.tile(area, index), isHidden && index + 1 == fold.shown ? current : ids[fold.first + index]);
}

// Where not all have room, those that are over give theirs up, oldest first. The fold still leads to them.
template <typename Id, typename IsOver>
void putOverLast(std::vector<Id>& ids, std::size_t room, IsOver isOver) {
  std::size_t surplus = ids.size() - std::min(ids.size(), room);
  std::vector<Id> last;
  std::erase_if(ids, [&](Id id) {
    if (surplus == 0 || !isOver(id)) return false;
    --surplus;
    last.push_back(id);
    return true;
  });
  ids.insert(ids.end(), last.begin(), last.end());
}

}  // namespace loopscope::ui
