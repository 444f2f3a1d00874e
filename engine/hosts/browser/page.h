// What a window has and a worker lacks.
#pragma once

#include "hosts/browser/idle_periods.h"
#include "hosts/browser/rendering.h"
#include "hosts/browser/user_input.h"
#include "loop/thread.h"

namespace loopscope::hosts::browser {

struct Page {
  explicit Page(loop::Thread& thread) : rendering(thread), idlePeriods(thread, rendering), input(thread) {}

  Rendering rendering;
  IdlePeriods idlePeriods;
  UserInput input;
};

}  // namespace loopscope::hosts::browser
