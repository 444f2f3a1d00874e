#include "ui/options.h"

#include <array>

namespace loopscope::ui {
namespace {

// In the order of Panel.
constexpr std::array<std::string_view, kPanelCount> kNames{
    "apis",  "apis",    "tasks", "pool", "locks",    "microtasks", "microtasks", "tasks",
    "stack", "workers", "loop",  "page", "dispatch", "promises",   "timeline",   "variables",
};

}  // namespace

void PanelSet::addNamed(std::string_view name) {
  for (std::size_t i = 0; i < kPanelCount; ++i) {
    if (kNames[i] == name) bits_.set(i);
  }
}

std::vector<std::string_view> PanelSet::names() const {
  std::vector<std::string_view> result;
  PanelSet named;
  for (std::size_t i = 0; i < kPanelCount; ++i) {
    if (!bits_[i] || named.bits_[i]) continue;
    result.push_back(kNames[i]);
    named.addNamed(kNames[i]);
  }
  return result;
}

}  // namespace loopscope::ui
