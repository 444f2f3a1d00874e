// The questions about the output, and the teacher's own.
#include <set>

#include "base/text.h"
#include "tutor/questions_support.h"

namespace loopscope::tutor::questions_test {
namespace {

constexpr auto kThreeThrees = "for (var i = 0; i < 3; i++) setTimeout(() => console.log(i));";
constexpr auto kTwoQueues =
    "setTimeout(() => console.log('timer')); Promise.resolve().then(() => console.log('promise')); "
    "console.log('end');";
constexpr auto kTwoOrders =
    "const { port1, port2 } = new MessageChannel(); port1.onmessage = () => console.log('message');"
    "setTimeout(() => console.log('timer')); port2.postMessage(1); queueMicrotask(() => "
    "console.log('micro'));"
    "console.log('end');";

TEST_CASE("the tiles hold what a wrong belief prints, and that answer names the belief") {
  const Quiz quiz(kThreeThrees, "order");
  CHECK(sorted(quiz.posed.options) == Lines{"0", "1", "2", "3", "3", "3"});
  CHECK(quiz.pick({"3", "3", "3"}).grade.isRight);
  CHECK_FALSE(quiz.pick({"3", "3"}).grade.isRight);
  const Lines beliefs = idsOf(quiz.pick({"0", "1", "2"}).beliefs);
  CHECK(std::ranges::count(beliefs, "var-per-iteration") == 1);
}

TEST_CASE("the tiles hold the teacher's decoys, and lie the same way on every machine") {
  const Quiz quiz(kTwoQueues, "order\n```decoys\nnever\ntimer\n```");
  CHECK(sorted(quiz.posed.options) == Lines{"end", "never", "promise", "timer"});
  CHECK(text::join(quiz.posed.options, " ") == "promise end timer never");
  CHECK(quiz.pick({"end", "timer", "promise"}).grade.rule == teach::Rule::MicrotaskBeforeTask);
  CHECK_FALSE(quiz.pickAt({99, 0, 0}).grade.isRight);
}

TEST_CASE("tiles that would give the answer away give way to typing") {
  for (const char* code :
       {"console.log('a'); console.log('a');", "console.log(1 + 1); console.log(typeof null);"}) {
    CHECK(Quiz(code, "order").posed.form == AnswerForm::Text);
  }
  CHECK(Quiz("console.log('a');", "choose").posed.kind == QuestionKind::Type);
  CHECK(Quiz("console.log('a'); console.log('b');", "choose").posed.kind == QuestionKind::Order);
}

TEST_CASE("of the outputs to choose from, exactly one is legal") {
  for (const char* code : {kThreeThrees, kTwoQueues, kTwoOrders, "console.log(6 * 7);"}) {
    const Quiz quiz(code, "choose");
    REQUIRE(quiz.posed.form == AnswerForm::OneOf);
    CHECK(quiz.posed.options.size() >= 3);
    const auto isRight = [&](const std::string& option) { return quiz.pick({option}).grade.isRight; };
    CHECK(std::ranges::count_if(quiz.posed.options, isRight) == 1);
  }
}

TEST_CASE("the right output has no usual place") {
  std::set<std::ptrdiff_t> places;
  for (int number = 10; number < 22; ++number) {
    const Lines options = Quiz(text::concat("console.log(", number, " + 0);"), "choose").posed.options;
    places.insert(std::ranges::find(options, std::to_string(number)) - options.begin());
  }
  CHECK(places.size() >= 3);
}

TEST_CASE("every legal order is right") {
  CHECK(Quiz(kTwoOrders, "order").pick({"end", "micro", "message", "timer"}).grade.isRight);
  CHECK(Quiz(kTwoOrders, "type").type("end\nmicro\nmessage\ntimer").grade.isRight);
}

TEST_CASE("what cannot be seen in a typed output does not count") {
  const Quiz quiz(
      "console.log(''); console.log('a b '); console.log('c\\n  d'); console.log(); console.log('e\\n');",
      "type");
  CHECK(quiz.posed.options.empty());
  CHECK(quiz.type("a b\nc\n  d\n\ne").grade.isRight);
  CHECK(quiz.type("\xEF\xBB\xBF\r\n\r\na\u00A0b\t\r\nc \r\n  d\r\n\r\ne\r\n\r\n").grade.isRight);
  CHECK_FALSE(quiz.type("a b\nc\n  d\ne").grade.isRight);
  checkSays(quiz.type("c\n  d\na b").grade.reason, "comes before");
}

TEST_CASE("a long output is asked for only up to a line, and the hint says so") {
  const Quiz quiz("for (let i = 0; i < 25; i++) console.log(i);", "type");
  checkSays(quiz.posed.hint, "first 20 lines");
  std::string typed;
  for (int line = 0; line < 25; ++line) {
    text::append(typed, text::concat(line, '\n'));
    if (line == 18 || line == 19 || line == 24) CHECK(quiz.type(typed).grade.isRight == (line > 18));
  }
}

TEST_CASE("the teacher's own choice has one right item or several") {
  const Quiz one("", "choice\n- [ ] a\n- [x] `b`\n- [ ] c");
  CHECK(one.posed.form == AnswerForm::OneOf);
  CHECK(one.posed.options == Lines{"a", "b", "c"});
  CHECK(one.pick({"b"}).grade.isRight);
  for (const auto& picked : std::vector<std::vector<std::size_t>>{{}, {0}, {1, 0}, {7}}) {
    CHECK_FALSE(one.pickAt(picked).grade.isRight);
  }

  const Quiz some("", "choice\n- [x] a\n- [ ] b\n- [x] c");
  CHECK(some.posed.form == AnswerForm::SomeOf);
  CHECK(some.pick({"c", "a"}).grade.isRight);
  checkSays(some.pickAt({0, 0}).grade.reason, "there is more");
  checkSays(some.pick({"b", "a", "c"}).grade.reason, "is not a right answer: b");

  const Quiz quoting("", "choice\n- [ ] \"Saving\" first\n- [x] b");
  CHECK(quoting.pickAt({0}).grade.reason == "This is not a right answer: \"Saving\" first");
}

TEST_CASE("a question that cannot be asked says why, and no answer to it is right") {
  const Quiz silent("let a;", "type");
  checkSays(silent.posed.refusal, "prints nothing");
  CHECK_FALSE(silent.type("").grade.isRight);
  checkSays(Quiz("let = ;", "order").posed.refusal, "cannot be run");
  checkSays(Quiz(kTwoQueues, "essay").posed.refusal, "line 3");
  checkSays(Quiz(Program(), {.lesson = "# T", .question = 4}, silent.context).posed.refusal,
            "no such question");
}

}  // namespace
}  // namespace loopscope::tutor::questions_test
