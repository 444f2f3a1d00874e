// What a lesson asks the learner to bring about, by choosing which thread goes next.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "teach/lessons/prose.h"
#include "trace/trace.h"

namespace loopscope::teach {

struct Challenge {
  enum class Kind : std::uint8_t {
    Print,  // That line.
    Meet,   // Two threads are between those lines at once.
    Deadlock,
  };

  Kind kind = Kind::Deadlock;
  std::string line;
  std::string file;  // Empty for the lesson's own program.
  unsigned firstLine = 0;
  unsigned lastLine = 0;
  Prose text;
};

// `print total 1`, `meet on lines 4-6 of worker.js` or `deadlock`. Empty for anything else.
std::optional<Challenge> parseChallenge(std::string_view aim);

// The first step at which it has come about.
std::optional<std::size_t> winningStep(const Challenge& challenge, const trace::Trace& trace);

}  // namespace loopscope::teach
