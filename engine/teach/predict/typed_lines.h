// What a person types stands for what a program prints, though the two differ in what cannot be seen.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace loopscope::teach {

// The lines of a text, however they end, as asSeen() gives each. Blank ones at the end are left out.
std::vector<std::string> typedLines(std::string_view text);

// Without byte order marks or blanks at the end of a line, and with plain spaces for no-break ones.
std::string asSeen(std::string_view text);

}  // namespace loopscope::teach
