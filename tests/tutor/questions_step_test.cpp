// The questions about one step.
#include "trace/moment.h"
#include "tutor/questions_support.h"

namespace loopscope::tutor::questions_test {
namespace {

constexpr auto kCalls = R"(function done() {}
async function paused() { await 0; }
function down(n) {
  if (n > 0) down(n - 1);
}
function late() {}
done();
paused();
[2].forEach(down);
late();)";

constexpr auto kJobs = R"(setTimeout(function soon() {}, 0);
setTimeout(function slow() {}, 500);
Promise.resolve().then(() => console.log('A')).then(function second() {});
queueMicrotask(() => console.log(1 + 1));
console.log('end');
queueMicrotask(function last() {});)";

TEST_CASE("the stack is asked for from its bottom, and a wrong call is told where it is") {
  const Quiz quiz(kCalls, "stack at line 4, visit 2");
  CHECK(quiz.posed.prompt == "What is on the call stack just before line 4 runs for the second time?");
  CHECK_FALSE(quiz.posed.mayBeEmpty);
  CHECK(std::ranges::count(quiz.posed.options, "down") == 3);
  const Marked right = quiz.pick({"(script)", "forEach", "down", "down"});
  CHECK(right.grade.isRight);
  CHECK(right.grade.step == quiz.posed.step);
  checkSays(quiz.pick({"down"}).grade.reason, "The script is at the bottom");
  checkSays(quiz.pick({"(script)", "done"}).grade.reason, "done() has already ended");
  checkSays(quiz.pick({"(script)", "paused"}).grade.reason, "paused() is paused");
  checkSays(quiz.pick({"(script)", "late"}).grade.reason, "late() has not been called");
  const Marked deep = quiz.pick({"(script)", "forEach", "down", "down", "down"});
  checkSays(deep.grade.reason, "only 2 times");
  CHECK(deep.grade.matched == 4);
}

TEST_CASE("a queue's tiles tell neither their queue nor a value, and a wrong one is told where it is") {
  const Quiz quiz(kJobs, "microtasks at line 5");
  CHECK(sorted(quiz.posed.options) ==
        sorted({"soon", "slow", "“A”, line 3", "second", "callback, line 4", "last"}));
  CHECK(quiz.pick({"“A”, line 3", "callback, line 4"}).grade.isRight);
  CHECK(quiz.pick({"callback, line 4"}).grade.rule == teach::Rule::QueuedFirst);
  checkSays(quiz.pick({}).grade.reason, "The callback on line 3 is missing");
  checkSays(quiz.pick({"soon"}).grade.reason, "soon() is in the timer queue");
  checkSays(quiz.pick({"slow"}).grade.reason, "still waiting");
  checkSays(quiz.pick({"second"}).grade.reason, "waits for the promise");
  checkSays(quiz.pick({"last"}).grade.reason, "not even been scheduled");
}

TEST_CASE("an empty queue is an answer, and the task queues may come in any order") {
  const Quiz empty(kJobs, "microtasks at line 2");
  CHECK(empty.posed.mayBeEmpty);
  CHECK(empty.pick({}).grade.isRight);

  const Quiz tasks(
      "setTimeout(function a() {});\nsetTimeout(function b() {});\nscheduler.postTask(function c() {});\nlet "
      "end = 1;",
      "tasks at line 4");
  CHECK(tasks.pick({"a", "c", "b"}).grade.isRight);
  CHECK(tasks.pick({"c", "a", "b"}).grade.isRight);
  checkSays(tasks.pick({"c", "b", "a"}).grade.reason, "a() joined the timer queue before b()");
}

TEST_CASE("two callbacks on one line are told apart") {
  const Quiz quiz("queueMicrotask(() => {}); setTimeout(() => {});\nlet end = 1;", "microtasks at line 2");
  CHECK(quiz.pick({"callback, line 1, column 16"}).grade.isRight);
  checkSays(quiz.pick({"callback, line 1, column 38"}).grade.reason, "column 38” is in the timer queue");
}

TEST_CASE("what runs next is given its rule, and is shown as it starts") {
  const Quiz quiz(kJobs, "next at line 5");
  CHECK(quiz.posed.form == AnswerForm::OneOf);
  CHECK(quiz.pick({"“A”, line 3"}).grade.isRight);
  const teach::Grade wrong = quiz.pick({"soon"}).grade;
  CHECK(wrong.rule == teach::Rule::MicrotaskBeforeTask);
  CHECK(wrong.step > quiz.posed.step);
  checkSays(quiz.pick({"second"}).grade.reason, "second() is not ready until");
  CHECK_FALSE(quiz.pickAt({99}).grade.isRight);
}

TEST_CASE("what runs next in another legal order is right too") {
  const Quiz quiz(
      "const { port1, port2 } = new MessageChannel(); port1.onmessage = function heard() {};\n"
      "setTimeout(function timer() {}); setTimeout(function slow() {}, 900); port2.postMessage(1);\nlet end "
      "= 1;",
      "next at line 3");
  CHECK(quiz.pick({"timer"}).grade.choices.empty());
  const teach::Grade other = quiz.pick({"heard"}).grade;
  CHECK(other.isRight);
  CHECK_FALSE(other.choices.empty());
  CHECK_FALSE(quiz.pick({"slow"}).grade.isRight);
}

TEST_CASE("a place that the run does not show is refused") {
  checkSays(Quiz(kCalls, "stack at line 40").posed.refusal, "never reaches");
  checkSays(Quiz(kCalls, "stack at line 4 of other.js").posed.refusal, "line 4 of other.js");
  checkSays(Quiz(kCalls, "stack at line 4, visit 4").posed.refusal, "only 3 times");
  checkSays(Quiz(kCalls, "stack at moment 0.statement.1//0/40/1/main.js").posed.refusal, "never reaches");
  const std::string loop = "function f() {\nreturn 1;\n}\nfor (let i = 0; i < 5000; i++) f();\nf();";
  CHECK(Quiz(loop, "stack at line 2").posed.refusal.empty());
  checkSays(Quiz(loop, "stack at line 2, visit 3000").posed.refusal, "as one step");
  checkSays(Quiz("setTimeout(() => {});\nlet a = 1;", "next at line 2").posed.refusal, "fewer than two");
}

TEST_CASE("each moment of a run can be asked about, in each language") {
  const std::string code =
      "async function f() { await 0; console.log('a'); }\nclearTimeout(setTimeout(f, 9));\nsetTimeout(() => "
      "1);\nf();";
  const trace::Trace trace = teach::run(code);
  const std::vector<teach::Catalogue> catalogues{teach::Catalogue("en"), teach::Catalogue("zh-Hant"),
                                                 teach::Catalogue("fa")};
  for (std::size_t step = 0; step < trace.steps.size(); ++step) {
    const std::string kind = std::array{"stack", "tasks", "next"}[step % 3];
    const Quiz quiz(code, kind + " at moment " + trace::toText(trace::momentOf(trace, step)),
                    catalogues[step / 3 % 3]);
    REQUIRE_MESSAGE(quiz.posed.refusal.empty(), step << ": " << quiz.posed.refusal);
    CHECK(quiz.posed.step == step);
    const std::string said = quiz.posed.prompt + quiz.posed.hint + quiz.pickAt({0}).grade.reason;
    CHECK_MESSAGE((said.find('{') == std::string::npos && said.find("ask.") == std::string::npos), said);
  }
}

}  // namespace
}  // namespace loopscope::tutor::questions_test
