// The platform's fonts for ImGui's own widgets, which draw glyph by glyph.
#pragma once

#include "ui/kit/theme.h"

struct ImFont;

namespace loopscope::ui {

// ImGui sizes a font by its line, which is this many ems tall.
inline constexpr float kLineInEms = 1.5F;

ImFont* addPlatformFont(Face face);

}  // namespace loopscope::ui
