// The tutor's one entry for the application. Requests and replies are JSON, since in the page they cross to
// a worker.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "tutor/context.h"

namespace loopscope::tutor {

enum class Service : std::uint8_t {
  Pose,     // Asking to Posed: questions/questions.h
  Grade,    // Asking, with its answer, to Marked
  Check,    // CheckRequest to CheckReport: checks/checks.h
  Puzzle,   // PuzzleWish to Puzzle: puzzles/puzzles.h
  Compare,  // CompareRequest to Compared: course/comparing.h. The page asks for it, and not the model.
};

std::string serve(const Context& context, Service service, const Program& program, std::string_view request);

}  // namespace loopscope::tutor
