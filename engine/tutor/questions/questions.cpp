#include "tutor/questions/questions.h"

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "teach/lessons/translation.h"
#include "teach/words/wording.h"
#include "trace/ending.h"
#include "tutor/questions/kinds.h"

namespace loopscope::tutor {
namespace questions {
namespace {

using teach::QuestionKind;

// The question that is meant, and the run that it is about.
struct Found {
  teach::Question question;
  trace::Trace trace;
  std::string refusal;
};

Found find(const Context& context, const Program& program, const Asking& asking) {
  Found found;
  if (asking.lesson.empty()) {
    if (teach::isAboutOutput(asking.kind)) found.question.kind = asking.kind;
  } else {
    teach::Lesson lesson = teach::parseLesson(asking.lesson, asking.translation, context.words.language());
    if (lesson.error) {
      return {.refusal = context.words.text(
                  "ask.refusal.lesson",
                  {{"line", lesson.error.line}, context.words.message("message", lesson.error.message)})};
    }
    if (asking.question >= lesson.questions.size())
      return {.refusal = context.words.text("ask.refusal.noQuestion")};
    found.question = std::move(lesson.questions[asking.question]);
  }
  if (found.question.kind == QuestionKind::Own) return found;
  // A step is one of the run on screen. The output is asked for alike, whichever order was last replayed.
  found.trace =
      teach::isAboutOutput(found.question.kind) ? context.runnerOf(program)({}) : context.simulate(program);
  if (trace::isRefused(found.trace.outcome)) found.refusal = context.words.text("ask.refusal.doesNotRun");
  return found;
}

std::string plainText(const teach::OwnChoice& choice) {
  std::vector<std::string> blocks;
  for (const teach::Block& block : choice.text) blocks.push_back(block.text());
  return text::join(blocks, "\n");
}

std::size_t countRight(const std::vector<teach::OwnChoice>& choices) {
  return static_cast<std::size_t>(std::ranges::count(choices, true, &teach::OwnChoice::isRight));
}

Posed poseOwn(const teach::Question& question, const teach::Catalogue& words) {
  const bool isOne = countRight(question.choices) == 1;
  Posed posed{.kind = QuestionKind::Own,
              .form = isOne ? AnswerForm::OneOf : AnswerForm::SomeOf,
              .hint = words.text(isOne ? "ask.hint.single" : "ask.hint.some")};
  for (const teach::OwnChoice& choice : question.choices) posed.options.push_back(plainText(choice));
  return posed;
}

// The right picks come first, since Grade::matched counts from the start of the answer.
Marked markOwn(const teach::Question& question, const Asking& asking, const teach::Catalogue& words) {
  const AnswerForm form = poseOwn(question, words).form;
  const std::vector<teach::OwnChoice> picked = pickedOf(question.choices, asking, form);
  Marked marked;
  for (const bool isRight : {true, false}) {
    for (const teach::OwnChoice& choice : picked) {
      if (choice.isRight == isRight) marked.answer.push_back(plainText(choice));
    }
  }
  teach::Grade& grade = marked.grade;
  grade.matched = countRight(picked);
  grade.total = countRight(question.choices);
  grade.isRight = grade.matched == grade.total && picked.size() == grade.total;
  grade.verdict = words.text(grade.isRight ? "ask.right" : "ask.wrong");
  if (grade.matched < picked.size()) {
    grade.reason = words.text("ask.own.wrong",
                              {{"text", teach::Translated{teach::excerpt(marked.answer[grade.matched])}}});
  } else if (!grade.isRight) {
    grade.reason = words.text(picked.empty() ? "ask.unanswered" : "ask.own.missing");
  }
  return marked;
}

}  // namespace
}  // namespace questions

Posed pose(const Context& context, const Program& program, const Asking& asking) {
  const auto [question, trace, refusal] = questions::find(context, program, asking);
  if (!refusal.empty()) return {.kind = question.kind, .refusal = refusal};
  if (question.kind == teach::QuestionKind::Own) return questions::poseOwn(question, context.words);
  const questions::Setting setting{context, program, question, trace};
  return teach::isAboutOutput(question.kind) ? questions::poseOutput(setting) : questions::poseStep(setting);
}

Marked mark(const Context& context, const Program& program, const Asking& asking) {
  const auto [question, trace, refusal] = questions::find(context, program, asking);
  if (!refusal.empty()) return questions::unmarked({.refusal = refusal});
  if (question.kind == teach::QuestionKind::Own) {
    Marked marked = questions::markOwn(question, asking, context.words);
    // It goes into the score, which is the same in every language.
    const teach::Lesson original = teach::parseLesson(asking.lesson);
    marked.answer = questions::markOwn(original.questions[asking.question], asking, context.words).answer;
    return marked;
  }
  const questions::Setting setting{context, program, question, trace};
  return teach::isAboutOutput(question.kind) ? questions::markOutput(setting, asking)
                                             : questions::markStep(setting, asking);
}

}  // namespace loopscope::tutor
