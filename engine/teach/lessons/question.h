// A question as a lesson file words it. tutor/questions/ poses it, and marks the answer.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "teach/lessons/prose.h"

namespace loopscope::teach {

// @scripts
enum class QuestionKind : std::uint8_t {
  // About the output.
  Order,
  Type,
  Choose,
  // About one step.
  Stack,
  Queue,
  Next,
  // The teacher's own multiple choice.
  Own,
};

constexpr bool isAboutOutput(QuestionKind kind) {
  return kind <= QuestionKind::Choose;
}

// A visit to a line, or a trace::Moment.
struct QuestionPlace {
  std::string file;  // Empty for the lesson's own program.
  unsigned line = 0;
  unsigned visit = 1;
  std::string moment;
};

struct OwnChoice {
  Prose text;
  bool isRight = false;
};

struct Question {
  QuestionKind kind = QuestionKind::Order;
  Prose text;
  Prose explanation;  // Shown once it has been answered rightly.
  QuestionPlace place;
  std::string queue;                // As `loopscope steps` names it.
  std::vector<std::string> decoys;  // The teacher's, besides those that wrong beliefs print.
  std::vector<OwnChoice> choices;
  unsigned line = 0;  // Of its heading.
};

}  // namespace loopscope::teach
