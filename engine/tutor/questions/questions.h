// Poses a question about a program, and marks the answer.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "teach/lessons/question.h"
#include "tutor/beliefs/diagnosis.h"
#include "tutor/context.h"

namespace loopscope::tutor {

// @scripts
enum class AnswerForm : std::uint8_t {
  Tiles,   // Some of the options, in order.
  Text,    // Typed lines.
  OneOf,   // One of the options.
  SomeOf,  // Any of them, in no order.
};

struct Asking {
  std::string lesson;        // Its Markdown. Without one, the question is about the output, and is of `kind`.
  std::size_t question = 0;  // Among the lesson's.
  teach::QuestionKind kind = teach::QuestionKind::Order;

  // The answer, for mark().
  std::vector<std::size_t> picked;  // Indexes of Posed::options.
  std::string typed;

  std::string translation;  // The Markdown of the lesson's, if the learner reads one.

  static void fields(auto& self, auto visit) {
    visit("lesson", self.lesson);
    visit("question", self.question);
    visit("kind", self.kind);
    visit("picked", self.picked);
    visit("typed", self.typed);
    visit("translation", self.translation);
  }
};

// All that the learner is shown. Nothing in it gives the answer away.
struct Posed {
  teach::QuestionKind kind = teach::QuestionKind::Order;  // Type, if the kind asked for would give it away.
  AnswerForm form = AnswerForm::Tiles;
  std::string prompt;                 // The question in a sentence. Empty for the teacher's own.
  std::string hint;                   // How to answer.
  std::vector<std::string> options;   // An output has several lines. The teacher's own keep their order.
  bool mayBeEmpty = false;            // No option at all is an answer too.
  std::optional<std::uint32_t> step;  // The one that it is about. Its line and the console up to it may show.
  std::string refusal;                // Why it cannot be asked of this program.

  static void fields(auto& self, auto visit) {
    visit("kind", self.kind);
    visit("form", self.form);
    visit("prompt", self.prompt);
    visit("hint", self.hint);
    visit("options", self.options);
    visit("mayBeEmpty", self.mayBeEmpty);
    visit("step", self.step);
    visit("refusal", self.refusal);
  }
};

struct Marked {
  teach::Grade grade;
  std::vector<std::string> answer;  // As lines. A teacher's choices are in the original's words.
  std::vector<Diagnosis> beliefs;
  std::vector<std::string> avoided;

  static void fields(auto& self, auto visit) {
    visit("grade", self.grade);
    visit("answer", self.answer);
    visit("beliefs", self.beliefs);
    visit("avoided", self.avoided);
  }
};

// The same request always gives the same options, so mark() poses the question again.
Posed pose(const Context& context, const Program& program, const Asking& asking);
Marked mark(const Context& context, const Program& program, const Asking& asking);

}  // namespace loopscope::tutor
