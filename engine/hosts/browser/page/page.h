// What a window has and a worker lacks.
#pragma once

#include "hosts/browser/page/idle_periods.h"
#include "hosts/browser/page/rendering.h"
#include "hosts/browser/page/user_input.h"
#include "loop/thread.h"

namespace loopscope::hosts::browser {

struct Page {
  explicit Page(loop::Thread& thread) : rendering(thread), idlePeriods(thread, rendering), input(thread) {}

  Rendering rendering;
  IdlePeriods idlePeriods;
  UserInput input;
};

}  // namespace loopscope::hosts::browser
