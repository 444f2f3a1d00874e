// What the learner has done since the last frame.
#pragma once

#include <string>
#include <vector>

#include "ui/kit/geometry.h"

namespace loopscope::ui {

struct Input {
  Point pointer{-1, -1};
  Point pressedAt{-1, -1};  // Where the latest press began.
  bool isDown = false;
  bool wasPressed = false;
  bool wasClicked = false;          // Released where it was pressed, which a swipe is not.
  bool isTouch = false;             // A finger's swipe arrives as the wheel.
  Point wheel{};                    // In pixels; y is positive downwards.
  bool wheelZooms = false;          // Ctrl, or a pinch.
  std::vector<std::string> keys{};  // As KeyboardEvent.key names them: "a", "Enter", "ArrowDown".

  bool hovers(Rect area) const { return area.contains(pointer); }
  bool clicked(Rect area) const { return wasClicked && area.contains(pressedAt); }

  // A finger does not drag, so that it can scroll. Its tap counts as the shortest drag.
  bool drags(Rect area) const {
    return (isTouch ? wasClicked : isDown || wasPressed) && area.contains(pressedAt);
  }
};

}  // namespace loopscope::ui
