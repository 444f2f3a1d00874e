#include "ui/usage/crowd.h"

#include <algorithm>

namespace loopscope::ui {

void Crowd::include(const Crowd& other) {
  if (other.most > most) widths = other.widths;
  most = std::max(most, other.most);
  widest = std::max(widest, other.widest);
}

void CrowdMeter::enter(std::uint32_t id, float width) {
  constexpr float kAroundText = 3;  // So that many short cards count for more than one long one.
  crowd_.most = std::max(crowd_.most, ++count_);
  crowd_.widest = std::max(crowd_.widest, width);
  if (members_.size() == kMostMeasured) return;
  members_.emplace_back(id, width);

  float sum = 0;
  for (const auto& member : members_) sum += member.second + kAroundText;
  if (sum <= greatestSum_) return;
  greatestSum_ = sum;
  crowd_.widths.clear();
  for (const auto& member : members_) crowd_.widths.push_back(member.second);
}

void CrowdMeter::leave(std::uint32_t id) {
  if (count_ > 0) --count_;
  std::erase_if(members_, [&](const auto& member) { return member.first == id; });
}

}  // namespace loopscope::ui
