// The dividers that the learner drags, or moves with the keys.
#pragma once

#include "ui/kit/view.h"
#include "ui/layout/layout.h"

namespace loopscope::ui {

class Dividers {
 public:
  // A click or Enter gives a divider back to the panels' needs.
  void draw(Scene& scene, const Layout& layout, Arrangement& arrangement);

 private:
  std::optional<Divider> held_;
};

}  // namespace loopscope::ui
