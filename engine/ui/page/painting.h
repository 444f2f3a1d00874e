// Draws the boxes that the engine has laid out. It measures and moves nothing.
#pragma once

#include <span>

#include "trace/placing.h"
#include "ui/kit/canvas.h"

namespace loopscope::ui {

// The canvas is in the page's own pixels.
void paintPage(Canvas& canvas, const trace::Trace& trace, std::span<const trace::PlacedBox> boxes);

// Whether it puts anything on the screen.
bool leavesInk(const trace::PlacedBox& placed);

}  // namespace loopscope::ui
