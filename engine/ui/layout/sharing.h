// Sharing a height among panels, by their needs.
#pragma once

#include <vector>

#include "ui/kit/need.h"

namespace loopscope::ui {

Need stacked(const std::vector<Need>& parts, float gap);
Need sideBySide(const std::vector<Need>& parts);

// The height of each of the stacked parts. Together with their gaps they fill the room exactly.
std::vector<float> shareHeight(const std::vector<Need>& parts, float gap, float room);

}  // namespace loopscope::ui
