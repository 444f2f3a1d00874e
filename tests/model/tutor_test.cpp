#include <doctest/doctest.h>

#include "using.h"

namespace loopscope::model {
namespace {

constexpr const char* kCode = R"(setTimeout(() => console.log('timer'));
function greet() {
  console.log('script');
}
greet();)";

constexpr const char* kLesson = R"(<!-- loopscope lesson 1 -->
# Timers

Goal: See a timer wait.

## Line 1

This only hands the callback over.

## Predict

Which is first?

## Answer

The script.
)";

constexpr const char* kRace = R"(setTimeout(() => console.log('timer'));
requestAnimationFrame(() => console.log('frame'));
console.log('script');)";

struct InLesson : Using {
  InLesson() {
    application.open({.program = {.code = kCode}, .lesson = teach::parseLesson(kLesson)});
    settle();
  }

  LessonGuide& guide = application.guide();
};

TEST_CASE_FIXTURE(InLesson, "the answer opens at the end of the lesson's own run, and of no other") {
  CHECK(guide.answer() == AnswerState::Offered);
  application.perform(Action::End);
  CHECK(guide.answer() == AnswerState::Shown);

  type("console.log('mine');");
  CHECK(guide.answer() == AnswerState::Withheld);
  settle();
  CHECK(guide.fit() == LessonFit::Edited);
  CHECK(guide.answer() == AnswerState::Withheld);
  CHECK(guide.notes().empty());

  type(kCode);
  settle();
  CHECK(guide.answer() == AnswerState::Shown);
  CHECK(guide.notes().size() == 1);
}

TEST_CASE_FIXTURE(InLesson, "under another host the answer must be asked for") {
  application.perform(Action::End);
  session.chooseHost(trace::Host::Node);
  settle();
  CHECK(guide.fit() == LessonFit::OtherSetup);
  CHECK(guide.answer() == AnswerState::Offered);
  guide.showAnswer();
  CHECK(guide.answer() == AnswerState::Shown);
  session.chooseHost(trace::Host::Browser);
  settle();
  CHECK(guide.fit() == LessonFit::Same);
}

TEST_CASE_FIXTURE(InLesson, "a lesson that is opened with its edits knows that it is edited") {
  application.open({.program = {.code = "console.log(1);"},
                    .lesson = teach::parseLesson(kLesson),
                    .lessonProgram = Program{.code = kCode}});
  settle();
  CHECK(guide.fit() == LessonFit::Edited);
}

TEST_CASE_FIXTURE(InLesson, "a wrong prediction keeps the answer back, and a right one opens it") {
  predict({"timer", "script"});
  CHECK(application.pane() == Pane::Grade);
  CHECK_FALSE(application.prediction().result()->grade.isRight);
  CHECK(player.step() == application.prediction().result()->grade.step);
  application.perform(Action::End);
  CHECK(guide.answer() == AnswerState::Offered);

  predict({"script", "timer"});
  CHECK(application.prediction().resultNumber() == 2);
  CHECK(guide.answer() == AnswerState::Shown);
  type("console.log(1);");
  CHECK_FALSE(application.prediction().result());
  CHECK(application.pane() == Pane::Console);
}

TEST_CASE_FIXTURE(InLesson, "while a prediction is open, nothing gives the run away") {
  application.perform(Action::End);
  application.perform(Action::Predict);
  application.perform(Action::End);
  application.perform(Action::Why);
  application.update();
  CHECK(player.step() == 0);
  CHECK(application.pane() == Pane::Console);
  CHECK(application.printedLines().empty());
  CHECK(guide.answer() == AnswerState::Withheld);
  CHECK(guide.notes().empty());
  CHECK_FALSE(application.prediction().canCheck());
}

TEST_CASE_FIXTURE(InLesson, "Why that? has a way back, and a plain frame has a Why?") {
  application.explainStep(stepOfLog(player.trace(), "timer"));
  WhyTrail& why = application.why();
  const teach::Explanation first = *why.explanation();
  CHECK_FALSE(why.canGoBack());
  const auto leadsOn = [&](const teach::Cause& cause) { return cause.job != 0; };
  const auto cause = std::find_if(first.causes.begin(), first.causes.end(), leadsOn);
  REQUIRE(cause != first.causes.end());
  why.askFurther(cause->job, application.words());
  application.update();
  CHECK(why.explanation()->job == cause->job);
  why.goBack();
  application.update();
  CHECK(why.explanation()->title == first.title);
  CHECK(application.pane() == Pane::Why);

  application.show(Pane::Console);
  player.seek(stepOfLog(player.trace(), "script"));
  player.select({.frame = player.state().threads[0].stack.at(1).frame});
  CHECK(application.update());
  CHECK(application.pane() == Pane::Why);
  CHECK(why.explanation()->title.starts_with("greet"));
}

TEST_CASE_FIXTURE(Using, "orders stand side by side, and the one that is replayed stays marked") {
  open(kRace);
  const auto& view = application.orders().view();
  REQUIRE(view->columns.size() == 2);
  CHECK(view->columns[0].isShown);
  CHECK(view->columns[0].why != view->columns[1].why);
  CHECK_FALSE(view->columns[1].lines.at(0).isMoved);
  CHECK((view->columns[1].lines.at(1).isMoved || view->columns[1].lines.at(2).isMoved));

  application.replayOrder(1);
  settle();
  CHECK(output() == "script frame timer");
  CHECK(player.isPlaying());
  CHECK(view->mark == "Showing order 2 of 2");
  CHECK(view->columns[1].isShown);

  type("console.log(1);");
  CHECK_FALSE(view);
  CHECK(session.program().choices.empty());
}

}  // namespace
}  // namespace loopscope::model
