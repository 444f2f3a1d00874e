// Chinese has a space between its own words and Latin ones, and none among its own. The author of a text with
// a gap cannot know which kind will fill it.
#pragma once

#include <string>
#include <string_view>

namespace loopscope::teach {

// Adds or drops the space at the seam. Text with no Han beside the seam is only appended.
void appendSpaced(std::string& out, std::string_view words);

}  // namespace loopscope::teach
