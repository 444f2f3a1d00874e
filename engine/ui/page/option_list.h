// The list that drops down from a <select>. It is the browser's own, so the page hears only of the choice.
#pragma once

#include "ui/kit/view.h"
#include "ui/page/page_window.h"

namespace loopscope::ui {

class OptionList {
 public:
  void open(trace::NodeId select);
  bool isOpen() const { return select_ != 0; }

  // While it is open, it takes the pointer and the wheel.
  void draw(Scene& scene, const PageWindow& window);

 private:
  trace::NodeId select_ = 0;
  float scrolled_ = 0;
};

}  // namespace loopscope::ui
