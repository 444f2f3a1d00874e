// What each panel is called, and how it is marked, in its frame and on its tab.
#pragma once

#include <string_view>

#include "trace/trace.h"
#include "ui/kit/icons.h"
#include "ui/options.h"

namespace loopscope::ui {

struct PanelLook {
  std::string_view titleKey;
  Icon icon = Icon::Queue;
  Hue hue = Hue::Neutral;
};

PanelLook lookOf(Panel panel, trace::Host host);

// Whether the English name is worth showing beside the reader's own. "Workers" adds nothing to "Worker".
inline bool addsToName(std::string_view own, std::string_view english) {
  return !english.starts_with(own);
}

}  // namespace loopscope::ui
