// Turns what a host reports into the input of the next frame.
#pragma once

#include <string_view>

#include "ui/kit/view.h"

namespace loopscope::ui {

class InputCollector {
 public:
  // A pointer that has left, or a touch that has become the page's own scrolling, is at (-1, -1).
  void point(Point position, bool isDown, bool isTouch);

  // These return whether the views, as last drawn, have a use for it.
  bool scroll(Point delta, bool zooms, const ViewNeeds& needs);
  bool press(std::string_view key, const ViewNeeds& needs);

  // In the units of a picture at that zoom.
  Input take(float zoom);

 private:
  Input input_;
  bool hasStrayed_ = false;  // Since the press, which is then no click.
  bool isEngaged_ = false;   // The pointer has pressed here, and has not left since.
};

}  // namespace loopscope::ui
