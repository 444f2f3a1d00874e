#include <doctest/doctest.h>

#include "model/languages.h"
#include "using.h"

namespace loopscope::model::questions_test {

using tutor::AnswerForm;
using Lines = std::vector<std::string>;

constexpr const char* kCode = R"(console.log('start');
setTimeout(() => console.log('timer'));
Promise.resolve().then(() => console.log('promise'));
function end() {
  console.log('end');
}
end();)";

constexpr const char* kRight = "start\nend\npromise\ntimer";
constexpr const char* kAsTasks = "start\nend\ntimer\npromise";

constexpr const char* kLesson = R"(<!-- loopscope lesson 3 -->
# Queues

## Question: type

## Question: stack at line 5

## Question: choice

Which is a task?

- [ ] A promise's callback
- [x] A timer's

## Answer

Microtasks go first.
)";

constexpr const char* kRace = R"(setTimeout(() => console.log('timer'));
requestAnimationFrame(() => console.log('frame'));
console.log('script');)";

struct Answering : Using {
  Answering() {
    application.open({.program = {.code = kCode}, .lesson = teach::parseLesson(kLesson)});
    settle();
  }

  void ask(std::optional<std::size_t> question = {}) {
    application.startPrediction(question);
    settle();
  }
  void submit() {
    prediction.check(application.words());
    settle();
  }
  void answerByTyping(std::string text) {
    prediction.setTyped(std::move(text));
    submit();
  }
  void pick(std::string_view part) {
    const Lines& options = prediction.posed()->options;
    const auto holdsIt = [&](const std::string& option) { return option.find(part) != std::string::npos; };
    prediction.toggle(std::ranges::find_if(options, holdsIt) - options.begin());
  }
  const Score& score() const { return application.scores().latest().value(); }

  Prediction& prediction = application.prediction();
  LessonGuide& guide = application.guide();
};

TEST_CASE_FIXTURE(Answering,
                  "each question counts its own attempts, and names the belief behind a wrong one") {
  ask();
  answerByTyping(kAsTasks);
  CHECK(score().question == "1");
  CHECK(score().kind == "type");
  CHECK(score().attempt == 1);
  CHECK(std::ranges::count(score().beliefs, "promises-are-tasks") == 1);
  CHECK(application.scores().heldBeliefs() == score().beliefs);

  ask(2);
  pick("timer");
  submit();
  CHECK(score().question == "3");
  CHECK(score().attempt == 1);
  CHECK(score().isRight);
  CHECK(guide.questionAfter(2) == 0);
  CHECK(guide.questionAfter(0) == 1);

  ask();
  CHECK(prediction.typed() == kAsTasks);
  answerByTyping(kRight);
  CHECK(score().attempt == 2);
  CHECK(score().isRight);
  CHECK_FALSE(score().isEdited);
  CHECK(application.scores().heldBeliefs().empty());
  CHECK(prediction.typed().empty());
  CHECK(guide.answer() == AnswerState::Offered);
  CHECK_FALSE(guide.questionAfter(1));
}

TEST_CASE_FIXTURE(Answering, "a question about a step shows that step and no other") {
  ask(1);
  REQUIRE(prediction.showsStep());
  CHECK(lineOf(application.runningRange()) == "main.js:5");
  CHECK(application.printedLines().size() == 1);

  player.seek(player.lastStep());
  CHECK(application.printedLines().empty());
  session.command(Command::Play);
  application.explainStep(0);
  application.update();
  CHECK_FALSE(player.isPlaying());
  CHECK(application.printedLines().size() == 1);
  CHECK(application.pane() == Pane::Console);

  ask(0);
  CHECK(application.runningRange() == 0);
  CHECK(application.printedLines().empty());
}

TEST_CASE_FIXTURE(Answering, "an edit while an answer is marked drops the marking, and keeps the text") {
  ask();
  prediction.setTyped(kRight);
  prediction.check(application.words());
  type("console.log('mine');");
  CHECK_FALSE(prediction.isChecking());
  CHECK(prediction.posed() == nullptr);
  settle();
  CHECK(application.scores().number() == 0);
  CHECK_FALSE(prediction.question());
  CHECK(prediction.typed() == kRight);

  prediction.chooseKind(teach::QuestionKind::Type);
  settle();
  answerByTyping("mine");
  CHECK(score().question == kOutputQuestion);
  CHECK(score().isRight);
  CHECK(score().isEdited);
}

TEST_CASE_FIXTURE(Answering, "Stop, while the run for a result is awaited, leaves the question open") {
  ask();
  prediction.setTyped(kAsTasks);
  prediction.check(application.words());
  engine.answerOne();
  REQUIRE(session.isAwaited());
  session.stop();
  settle();
  CHECK(application.scores().number() == 0);
  CHECK(prediction.canCheck());
}

TEST_CASE_FIXTURE(Answering, "a tutor that fails can be asked again, and scores nothing") {
  engine.fails = true;
  ask();
  CHECK(prediction.hasFailed());
  CHECK_FALSE(prediction.posed()->refusal.empty());
  CHECK_FALSE(prediction.canCheck());

  engine.fails = false;
  ask();
  CHECK_FALSE(prediction.hasFailed());
  engine.fails = true;
  answerByTyping(kRight);
  CHECK(application.scores().number() == 0);
  engine.fails = false;
  submit();
  CHECK(score().attempt == 1);
}

TEST_CASE_FIXTURE(Answering, "a question and its result follow the language, which is no attempt") {
  ask();
  const std::string prompt = prediction.posed()->prompt;
  prediction.setTyped(kAsTasks);
  application.speak(catalogueOf("zh-Hant"));
  settle();
  CHECK(prediction.posed()->prompt != prompt);

  submit();
  const std::string verdict = prediction.result()->grade.verdict;
  application.speak(teach::Catalogue::english());
  settle();
  CHECK(prediction.result()->grade.verdict != verdict);
  CHECK(application.scores().number() == 1);
}

TEST_CASE_FIXTURE(Answering, "another legal order is no edit, and the next attempt leaves it") {
  application.open({.program = {.code = kRace}, .predictsFirst = true, .puzzle = "timers-1-7"});
  prediction.chooseKind(teach::QuestionKind::Type);
  settle();
  answerByTyping("script\nframe\nnever");
  REQUIRE_FALSE(session.program().choices.empty());
  CHECK(score().question == "timers-1-7");
  CHECK_FALSE(score().isEdited);

  ask();
  CHECK(session.program().choices.empty());
  answerByTyping("script\ntimer\nframe");
  CHECK(score().attempt == 2);
  CHECK_FALSE(score().isEdited);
}

TEST_CASE_FIXTURE(Answering, "a program counts as edited by what the page gave, not by the lesson's own") {
  const Program given{.code = "console.log(1);"};
  application.open(
      {.program = given, .lesson = teach::parseLesson(kLesson), .lessonProgram = {{.code = kCode}}});
  settle();
  CHECK(guide.isChanged());
  guide.setGiven(given);
  CHECK_FALSE(guide.isChanged());
  session.chooseHost(trace::Host::Node);
  settle();
  CHECK(guide.isChanged());
}

TEST_CASE_FIXTURE(Answering, "a wrong prediction does not open the answer of a lesson without questions") {
  application.open({.program = {.code = kCode}, .lesson = teach::parseLesson("# Plain\n## Answer\nSo.")});
  settle();
  predict({"timer"});
  CHECK(guide.answer() == AnswerState::Offered);
  predict({"start", "end", "promise", "timer"});
  CHECK(guide.answer() == AnswerState::Shown);
}

}  // namespace loopscope::model::questions_test
