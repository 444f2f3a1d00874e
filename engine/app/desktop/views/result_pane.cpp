// How an answer was marked, and the wrong beliefs that would explain it.
#include <vector>

#include "app/desktop/views/screen.h"

namespace loopscope::app {
namespace {

using ui::Hue;
using ui::Icon;

constexpr float kLineHeight = 20;
constexpr float kRailWidth = 12;

void drawWaysOn(Screen& screen, Rect& column, const model::GradedPrediction& result) {
  model::Application& application = screen.application;
  const bool isRight = result.grade.isRight;
  const Tone onward = isRight ? Tone::Primary : Tone::Outlined;
  std::vector<Offer> offers;
  if (!isRight) {
    offers.push_back({"again",
                      {.label = screen.say("web.exercise.again"), .tone = Tone::Primary},
                      [&application, question = result.question] { application.startPrediction(question); }});
  }
  if (const auto next =
          result.question ? application.guide().questionAfter(*result.question) : std::nullopt) {
    offers.push_back({"nextQuestion",
                      {.label = screen.say("quiz.next"), .tone = onward},
                      [&application, next] { application.startPrediction(next); }});
  }
  if (!screen.workspace().puzzle().empty()) {
    offers.push_back({"nextPuzzle", nextPuzzleButton(screen), [&screen] { screen.puzzles.next(); }});
    offers.back().look.tone = onward;
  }
  screen.widgets.offer(column, offers);
}

void drawDiagnosis(Screen& screen, Rect& column, const tutor::Diagnosis& diagnosis,
                   const teach::ChoiceScript& choices) {
  const ui::Theme& theme = screen.theme();
  Rect inside = column;
  const Rect rail = screen.widgets.cutStart(inside, kRailWidth);
  drawSentence(screen, inside, diagnosis.statement, theme[Hue::Timer].ink);
  drawSentence(screen, inside, diagnosis.truth, theme.text);

  // The learner may have played another order since.
  const auto showStep = [&screen, choices, step = diagnosis.step] { screen.session().replay(choices, step); };
  std::vector<Offer> offers{
      {"part:" + diagnosis.belief, {.label = screen.say("quiz.showStep"), .tone = Tone::Outlined}, showStep}};
  const std::optional<teach::CourseEntry> lesson = findBuiltInLesson(diagnosis.lesson);
  if (lesson && lesson->program != screen.workspace().courseProgram()) {
    offers.push_back({"learn:" + diagnosis.belief,
                      {.label = screen.say("quiz.lesson"),
                       .icon = Icon::Book,
                       .tip = lesson->title,
                       .tone = Tone::Outlined},
                      [&screen, program = lesson->program] { screen.commands.openLesson(program); }});
  }
  screen.widgets.offer(inside, offers);

  Rect bar = column.cutTop(inside.y - column.y);
  bar = {rail.x, bar.y + 2, kRailWidth, bar.height - 8};
  screen.widgets.canvas().fill(screen.widgets.cutStart(bar, 3), theme[Hue::Timer].ink, 1.5F);
  column.cutTop(4);
}

void drawJudgedLines(Screen& screen, Rect& column, const model::GradedPrediction& result) {
  const std::span<const std::string> lines = result.judged();
  ui::Canvas canvas = screen.widgets.canvas();
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const bool isRight = i < result.grade.matched;
    Rect row = column.cutTop(kLineHeight);
    drawIcon(canvas, isRight ? Icon::Check : Icon::Cross, row.cutLeft(20).centre(), 11,
             screen.theme()[isRight ? Hue::Render : Hue::Danger].ink);
    canvas.text(row, lines[i], ui::kCodeFont, screen.theme().text);
  }
}

}  // namespace

// The pane is low, so the ways on come before the long parts.
void drawResult(Screen& screen, Rect& column) {
  const ui::Theme& theme = screen.theme();
  const model::GradedPrediction& result = *screen.application.prediction().result();
  const teach::Grade& grade = result.grade;
  drawSentence(screen, column, grade.verdict, theme[grade.isRight ? Hue::Render : Hue::Danger].ink,
               ui::kTitleFont);
  drawWaysOn(screen, column, result);
  for (const tutor::Diagnosis& diagnosis : result.beliefs)
    drawDiagnosis(screen, column, diagnosis, grade.choices);
  drawSentence(screen, column, grade.reason, theme.text);

  const std::span<const teach::Question> questions = screen.application.guide().questions();
  if (grade.isRight && result.question && *result.question < questions.size())
    drawProse(screen, column, questions[*result.question].explanation);
  // Choices have no order, so none of them is the first that is wrong.
  if (result.kind != teach::QuestionKind::Own && result.kind != teach::QuestionKind::Next)
    drawJudgedLines(screen, column, result);
}

}  // namespace loopscope::app
