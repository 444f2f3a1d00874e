// The strip of panels that have no room now, and the way back from one that fills the stage.
#pragma once

#include <optional>

#include "ui/kit/view.h"
#include "ui/layout/layout.h"

namespace loopscope::ui {

// Returns the tab that the learner has used.
std::optional<Panel> drawTabs(Scene& scene, const Layout& layout);

}  // namespace loopscope::ui
