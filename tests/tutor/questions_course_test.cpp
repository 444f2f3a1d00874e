#include "base/text.h"
#include "tutor/questions_support.h"

namespace loopscope::tutor::questions_test {
namespace {

// Adds whichever tile is right, as a learner who tried them all would.
bool canBeSolvedByTrying(const Quiz& quiz) {
  std::vector<std::size_t> picked;
  if (quiz.posed.mayBeEmpty && quiz.pickAt({}).grade.isRight) return true;
  for (std::size_t index = 0; index < quiz.posed.options.size(); ++index) {
    picked.push_back(index);
    const Marked marked = quiz.pickAt(picked);
    if (marked.grade.isRight) return true;
    if (marked.answer.size() == picked.size() && marked.grade.matched == picked.size()) {
      index = SIZE_MAX;  // From the first tile again.
    } else {
      picked.pop_back();
    }
  }
  return false;
}

bool hasRightAnswer(const Quiz& quiz) {
  if (!teach::isAboutOutput(quiz.posed.kind)) return canBeSolvedByTrying(quiz);
  const Lines output = trace::output(quiz.context.simulate(quiz.program));
  const std::string text = text::join(output, "\n");
  if (quiz.posed.kind == QuestionKind::Type) return quiz.type(text).grade.isRight;
  CHECK(quiz.posed.options != output);
  return quiz.pick(quiz.posed.kind == QuestionKind::Order ? output : Lines{text}).grade.isRight;
}

TEST_CASE("each question of the course is asked in the way that it is worded for, and can be got right") {
  for (const teach::CourseEntry& entry : teach::courseEntries()) {
    const teach::Lesson lesson = teach::lessonOf(entry);
    // Beliefs only add options, and would take most of the time.
    const Context context = remembering(teach::Catalogue::english(), false);
    for (std::size_t index = 0; index < lesson.questions.size(); ++index) {
      INFO(entry.id << ", question " << index + 1);
      const Quiz quiz(app::loadProgram(teach::sourcePath("examples") / entry.program),
                      {.lesson = lesson.source, .question = index}, context);
      REQUIRE(quiz.posed.refusal == "");
      CHECK(enums::name(quiz.posed.kind) == enums::name(lesson.questions[index].kind));
      CHECK(hasRightAnswer(quiz));
    }
  }
}

}  // namespace
}  // namespace loopscope::tutor::questions_test
