// The elements that a browser draws itself: buttons, fields, ticks and bars.
#pragma once

#include "trace/placing.h"
#include "ui/kit/canvas.h"

namespace loopscope::ui {

// Draws what is inside a control's border.
void drawControl(Canvas& canvas, const trace::Trace& trace, const trace::PlacedBox& placed, Rect area);

}  // namespace loopscope::ui
