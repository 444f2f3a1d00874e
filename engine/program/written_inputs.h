// Inputs as a header comment writes them, between its colon and its "@". Each reader gives nothing for a
// mistake.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "program/program.h"

namespace loopscope::header {

// Where a move, a drag, a scroll or a resize ends, and how long it takes.
struct Way {
  std::string to;
  std::optional<double> ms;
};

// "200,80", or "200,80 over 300".
std::optional<Way> readWay(std::string_view text);

std::optional<Input> readClick(std::string_view value);
std::optional<Input> readDoubleClick(std::string_view value);
std::optional<Input> readMove(std::string_view value);
std::optional<Input> readDrag(std::string_view value);
std::optional<Input> readScroll(std::string_view value);
std::optional<Input> readWheel(std::string_view value);
std::optional<Input> readResize(std::string_view value);
std::optional<Input> readTyping(std::string_view value);
std::optional<Input> readKey(std::string_view value);
std::optional<Input> readTab(std::string_view value);
std::optional<Input> readMessage(std::string_view value);
std::optional<Input> readRequest(std::string_view value);
std::optional<Input> readStdin(std::string_view value);

}  // namespace loopscope::header
