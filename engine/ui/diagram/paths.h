// The paths that join the panels of the diagram. Those that this step's jobs take are lit.
#pragma once

#include "ui/kit/view.h"
#include "ui/kit/way.h"
#include "ui/layout/layout.h"

namespace loopscope::ui {

// From edge to edge. Empty if no path joins them.
Way pathBetween(const Layout& layout, Panel from, Panel to);

void drawPaths(Scene& scene, const Layout& layout);

}  // namespace loopscope::ui
