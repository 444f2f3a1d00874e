// One thing that a check asks of a run, and the words in which a lesson asks it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "teach/lessons/prose.h"

namespace loopscope::tutor {

struct Expectation {
  enum class Kind : std::uint8_t {
    Output,  // `lines` and no others.
    Prints,
    PrintsInOrder,
    PrintsAt,
    PrintsBy,
    PrintsAfter,
    ShortTasks,
    NoDroppedFrame,
    RequestsAtOnce,
    Requests,
    Reply,
    Shows,
    EveryOrder,
  };
  static constexpr std::size_t kAny = std::numeric_limits<std::size_t>::max();

  Kind kind = Kind::Output;
  std::string subject;  // A line, a selector or a part of a URL.
  std::string other;    // The later line, or the element's text.
  std::vector<std::string> lines;
  double ms = 0;
  std::size_t least = 0;
  std::size_t most = kAny;
  unsigned line = 0;  // In the lesson.
};

// Empty if the block's words are none of those that docs/exercises.md lists.
std::optional<Expectation> readExpectation(const teach::Block& block);

}  // namespace loopscope::tutor
