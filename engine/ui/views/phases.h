// What each phase of a loop is called, and how it looks.
#pragma once

#include "trace/events.h"
#include "ui/kit/icons.h"

namespace loopscope::ui {

struct PhaseLook {
  const char* key;
  Hue hue;
  Icon icon;
};

const PhaseLook& lookOf(trace::Phase phase);

}  // namespace loopscope::ui
