// Formats what the grammar wrote as a person would: declarations on top, short callbacks on one line, and
// blank lines around the longer statements.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace loopscope::tutor::puzzles {

struct Script {
  std::vector<std::string> declarations;
  std::vector<std::string> parts;  // Each is one or more statements that belong together.
  bool isForNode = false;
  bool isCompact = false;      // Only the end of a long statement is followed by a blank line.
  bool prefersBlocks = false;  // Its author keeps the braces of a callback, however short.
};

std::string layOut(const Script& script);

// Neither too wide for a phone nor nested too deeply.
bool isReadable(std::string_view line);

}  // namespace loopscope::tutor::puzzles
