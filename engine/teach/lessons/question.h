// A question as a lesson file words it. tutor/questions/ poses it, and marks the answer.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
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

constexpr bool isAboutAStep(QuestionKind kind) {
  return !isAboutOutput(kind) && kind != QuestionKind::Own;
}

// In place of one queue's name.
inline constexpr std::string_view kAllTaskQueues = "tasks";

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
  std::string queue;                // As `loopscope steps` names it, or kAllTaskQueues.
  std::vector<std::string> decoys;  // The teacher's: tiles, or for Choose whole outputs.
  std::vector<OwnChoice> choices;
  unsigned line = 0;  // Of its heading.
};

}  // namespace loopscope::teach
