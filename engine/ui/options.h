// How the learner, or the teacher who embeds it, wants the picture.
#pragma once

#include <bitset>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "base/enums.h"
#include "teach/words/catalogue.h"
#include "ui/kit/theme.h"

namespace loopscope::ui {

// In the order in which they are drawn.
enum class Panel : std::uint8_t {
  Apis,
  Awaiting,
  NextFrame,
  Pool,
  Locks,
  NextTicks,
  Microtasks,
  Tasks,
  Stack,
  Workers,
  Loop,
  Page,
  Shared,
  Cores,
  Requests,
  Streams,
  Alive,
  Dispatch,
  Memory,
  Promises,
  Timeline,
  Variables,  // Has no place of its own: it is part of the stack.
};
inline constexpr std::size_t kPanelCount = enums::kCount<Panel>;

class PanelSet {
 public:
  bool has(Panel panel) const { return bits_[static_cast<std::size_t>(panel)]; }
  void set(Panel panel, bool isIn = true) { bits_[static_cast<std::size_t>(panel)] = isIn; }
  bool operator==(const PanelSet&) const = default;
  void remove(const PanelSet& others) { bits_ &= ~others.bits_; }

  // Names such as "stack" and "tasks". One name may stand for several panels; an unknown one for none.
  void addNamed(std::string_view name);
  std::vector<std::string_view> names() const;

 private:
  std::bitset<kPanelCount> bits_;
};

struct Options {
  const teach::Catalogue* words = &teach::Catalogue::english();
  std::optional<PanelSet> panels;  // Empty for those that the run uses.
  PanelSet hiddenPanels;
  bool showsMemory = false;  // No run asks for that panel, since it costs further runs.
  float scale = 1;
  bool isDark = false;
  bool reducedMotion = false;

  const Theme& theme() const { return isDark ? kDarkTheme : kLightTheme; }
};

}  // namespace loopscope::ui
