// A deadlock's circle, over the diagram, in which nothing moves any more.
#pragma once

#include "ui/kit/view.h"

namespace loopscope::ui {

// Draws nothing but at the last step of a run that ends so.
void drawDeadlockCircle(Scene& scene, Rect area);

}  // namespace loopscope::ui
