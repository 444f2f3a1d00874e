// Notes the ways in which a translation's parts differ from its original's.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "teach/lessons/lesson.h"

namespace loopscope::teach {

// Every line is the translation's.
struct Comparison {
  std::vector<FileError> mismatches;
  std::vector<FileError> remarks;

  void report(unsigned line, std::string message);

  // `things` is a plural, such as "questions". Each gives whether the two agree.
  bool compareCounts(std::string_view things, std::size_t original, std::size_t translated, unsigned line);
  bool compareBlocks(const Block& original, const Block& translated);

  // The original's prose takes the translation's words. `line` is for when that has none to point at.
  void takeProse(std::string_view name, Prose& original, const Prose& translated, unsigned line);
};

}  // namespace loopscope::teach
