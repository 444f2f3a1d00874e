// What the memory's boxes and arrows look like.
#pragma once

#include "ui/kit/view.h"
#include "ui/memory/arrows.h"

namespace loopscope::ui {

// While one box is pointed at, the arrows that have nothing to do with it step back.
enum class Emphasis : std::uint8_t { Plain, Lit, Dimmed };

// `canvas` is the scene's own, moved and zoomed. Returns the rows that it had to cut short.
std::vector<std::size_t> drawMemoryBox(const Scene& scene, Canvas& canvas, const MemoryBox& box, Rect area,
                                       Emphasis emphasis);

// It lies on the box's lower edge, so it comes after the arrows that pass there.
void drawUnreachableLabel(const Scene& scene, Canvas& canvas, Rect area);

void drawMemoryArrow(Canvas& canvas, const MemoryArrow& arrow, const MemoryBox& from, Emphasis emphasis);

}  // namespace loopscope::ui
