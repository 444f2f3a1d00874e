// The cards that one place holds in a run.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace loopscope::ui {

// The room of a countdown, beside a card's title.
inline constexpr float kCountdownWidth = 4.4F;

// Widths are of a card's texts, in ems.
struct Crowd {
  std::size_t most = 0;         // At once.
  std::vector<float> widths{};  // Of its first cards, when they are widest together.
  float widest = 0;

  void include(const Crowd& other);
};

class CrowdMeter {
 public:
  void enter(std::uint32_t id, float width);
  void leave(std::uint32_t id);
  const Crowd& crowd() const { return crowd_; }

 private:
  static constexpr std::size_t kMostMeasured = 40;

  Crowd crowd_;
  std::vector<std::pair<std::uint32_t, float>> members_;
  std::size_t count_ = 0;
  float greatestSum_ = 0;
};

}  // namespace loopscope::ui
