// The question mark that opens the glossary at a panel's entry.
#pragma once

#include "ui/kit/view.h"
#include "ui/layout/layout.h"

namespace loopscope::ui {

// Each lies across a corner of its panel, and so takes none of the panel's room.
void drawGlossaryMarks(Scene& scene, const Layout& layout);

}  // namespace loopscope::ui
