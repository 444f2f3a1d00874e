// Turns what the learner does in the page panel into inputs. Each makes a new run, so it sends only what the
// page has a use for, and a move or a turn of the wheel only once the last has been answered.
#pragma once

#include <optional>
#include <string>

#include "ui/kit/view.h"
#include "ui/page/option_list.h"
#include "ui/page/page_window.h"

namespace loopscope::ui {

class PageHand {
 public:
  // `wheel` is what the panel itself has not used.
  void take(Scene& scene, const PageWindow& window, Point wheel);

  // Every key goes to the page, until Escape or a click elsewhere.
  bool hasKeys() const { return hasKeys_; }

 private:
  void takePress(Scene& scene, const PageWindow& window);
  void takeClick(Scene& scene, const PageWindow& window);
  void takeMove(Scene& scene, const PageWindow& window);
  void takeWheel(Scene& scene, const PageWindow& window, Point wheel);
  void takeKeys(Scene& scene);

  OptionList options_;
  std::optional<std::string> lastPlace_;  // While the page knows that the pointer is over it.
  Point seenAt_;
  Point unsentWheel_;
  bool isPressing_ = false;
  bool hasKeys_ = false;
};

}  // namespace loopscope::ui
