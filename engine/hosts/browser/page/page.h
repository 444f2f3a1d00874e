// What a window has and a worker lacks.
#pragma once

#include "hosts/browser/page/compositor.h"
#include "hosts/browser/page/idle_periods.h"
#include "hosts/browser/page/interactions.h"
#include "hosts/browser/page/picture.h"
#include "hosts/browser/page/rendering.h"
#include "hosts/browser/page/user_input.h"
#include "loop/thread.h"

namespace loopscope::hosts::browser {

struct Page {
  explicit Page(loop::Thread& thread)
      : rendering(thread),
        idlePeriods(thread, rendering),
        input(thread, rendering),
        picture(thread.machine()),
        compositor(thread),
        interactions(thread) {}

  Rendering rendering;
  IdlePeriods idlePeriods;
  UserInput input;
  Picture picture;
  Compositor compositor;
  Interactions interactions;
  bool hasDocument = false;  // Until the DOM has loaded, a frame has only its callbacks.
};

}  // namespace loopscope::hosts::browser
