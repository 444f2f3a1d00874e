#include "ui/layout/sharing.h"

#include <algorithm>
#include <array>
#include <cstddef>

namespace loopscope::ui {
namespace {

using Level = float Need::*;
constexpr std::array<Level, 4> kLevels{&Need::least, &Need::enough, &Need::whole, &Need::roomy};

class Sharing {
 public:
  Sharing(const std::vector<Need>& parts, float room) : parts_(parts), heights_(parts.size()), left_(room) {}

  // All come the same share of the way.
  void raiseTogether(Level level) {
    float lack = 0;
    for (std::size_t i = 0; i < parts_.size(); ++i) lack += lackOf(i, level);
    const float share = lack > left_ ? left_ / lack : 1;
    for (std::size_t i = 0; i < parts_.size(); ++i) give(i, lackOf(i, level) * share);
  }

  // Half a row shows nothing, so the part that lacks least is satisfied first.
  void raiseInTurn(Level level) {
    while (left_ > 0) {
      std::size_t next = parts_.size();
      for (std::size_t i = 0; i < parts_.size(); ++i) {
        const bool lacksLess = next == parts_.size() || lackOf(i, level) < lackOf(next, level);
        if (lackOf(i, level) > kNegligible && lacksLess) next = i;
      }
      if (next == parts_.size()) return;
      give(next, std::min(lackOf(next, level), left_));
    }
  }

  std::vector<float> stretched() {
    const float growth = stacked(parts_, 0).growth;
    const float perGrowth = growth > 0 ? left_ / growth : 0;
    for (std::size_t i = 0; i < parts_.size(); ++i) give(i, perGrowth * parts_[i].growth);
    return heights_;
  }

 private:
  static constexpr float kNegligible = 0.1F;

  float lackOf(std::size_t part, Level level) const {
    return std::max(parts_[part].*level - heights_[part], 0.0F);
  }
  void give(std::size_t part, float height) {
    heights_[part] += height;
    left_ = std::max(left_ - height, 0.0F);
  }

  const std::vector<Need>& parts_;
  std::vector<float> heights_;
  float left_;
};

float gapsBetween(const std::vector<Need>& parts, float gap) {
  return parts.empty() ? 0 : gap * static_cast<float>(parts.size() - 1);
}

}  // namespace

Need stacked(const std::vector<Need>& parts, float gap) {
  Need all{.growth = 0};
  for (const Need& part : parts) {
    for (const Level level : kLevels) all.*level += part.*level;
    all.growth += part.growth;
    all.lacksWidth = std::max(all.lacksWidth, part.lacksWidth);
  }
  return all.taller(gapsBetween(parts, gap));
}

Need sideBySide(const std::vector<Need>& parts) {
  Need all{.growth = 0};
  for (const Need& part : parts) {
    for (const Level level : kLevels) all.*level = std::max(all.*level, part.*level);
    all.growth = std::max(all.growth, part.growth);
  }
  return all;
}

std::vector<float> shareHeight(const std::vector<Need>& parts, float gap, float room) {
  if (parts.empty()) return {};
  Sharing sharing(parts, std::max(room - gapsBetween(parts, gap), 0.0F));
  sharing.raiseTogether(&Need::least);
  sharing.raiseInTurn(&Need::enough);
  sharing.raiseInTurn(&Need::whole);
  sharing.raiseTogether(&Need::roomy);
  return sharing.stretched();
}

}  // namespace loopscope::ui
