// A text runs the way of its first letter, and a Persian one may begin with code.
#pragma once

#include <string>
#include <string_view>

#include "base/text.h"
#include "ui/text/rough_width.h"

namespace loopscope::ui {

// Marked as right to left, if it has any Persian.
inline std::string directed(std::string_view line) {
  constexpr std::string_view kRightToLeftMark = "\u200F";
  for (std::size_t at = 0; at < line.size();) {
    if (isPersian(text::nextCodePoint(line, at))) return text::concat(kRightToLeftMark, line);
  }
  return std::string(line);
}

}  // namespace loopscope::ui
