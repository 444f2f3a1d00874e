#include "teach/prediction.h"

#include "base/json.h"
#include "teach/support.h"

namespace loopscope::teach {
namespace {

constexpr const char* kClassic = R"(console.log('start');
setTimeout(() => console.log('timer'), 0);
Promise.resolve().then(() => console.log('promise'));
console.log('end');)";

Grade gradeOf(const char* code, const Lines& prediction) {
  return grade(runnerOf(programOf(code)), prediction);
}

// The program prints a and then b, and the learner expects b first.
void checkReason(const std::string& code, std::string_view reason) {
  const std::string program =
      code + "\nfunction a() { console.log('a'); }\nfunction b() { console.log('b'); }";
  const Grade result = gradeOf(program.c_str(), {"b", "a"});
  CHECK_FALSE(result.isRight);
  checkSays(result.reason, "“a” comes before “b”.");
  checkSays(result.reason, reason);
}

TEST_CASE("an exercise has the printed lines, but never in their order") {
  for (const char* code : {kClassic, "console.log(1); console.log(2)", "console.log(2); console.log(1)"}) {
    const trace::Trace trace = run(code);
    const Lines printed = trace::output(trace);
    const Exercise exercise = makeExercise(trace);
    CHECK(exercise.lines != printed);
    CHECK(std::is_permutation(printed.begin(), printed.end(), exercise.lines.begin(), exercise.lines.end()));
  }
  CHECK(makeExercise(run("")).lines.empty());
}

TEST_CASE("a long output is asked for only up to a point") {
  const char* code = "for (let i = 0; i < 100; i++) console.log(i);";
  const Exercise exercise = makeExercise(run(code));
  CHECK(exercise.isShortened);
  Lines start = trace::output(run(code));
  start.resize(exercise.lines.size());
  CHECK(gradeOf(code, start).isRight);
}

TEST_CASE("the usual order is right") {
  const Grade result = gradeOf(kClassic, {"start", "end", "promise", "timer"});
  CHECK(result.isRight);
  CHECK(result.matched == 4);
  CHECK(result.choices.empty());
  CHECK(json::Document(toJson(result)).root()["right"].boolean());
}

TEST_CASE("a wrong prediction leads to the step where it parts from the run") {
  const Grade result = gradeOf(kClassic, {"start", "end", "timer", "promise"});
  CHECK_FALSE(result.isRight);
  CHECK(result.matched == 2);
  CHECK(result.total == 4);
  CHECK(result.step == stepOfLog(run(kClassic), "promise"));
}

TEST_CASE("too few, too many or foreign lines are wrong") {
  checkSays(gradeOf(kClassic, {}).reason, "goes on to print “start”");
  checkSays(gradeOf(kClassic, {"start", "end", "promise", "timer", "more"}).reason, "more lines");
  checkSays(gradeOf(kClassic, {"start", "start", "end", "timer"}).reason, "is not printed after it");
}

TEST_CASE("any legal order is right, even among more than can be listed") {
  const char* code = R"(const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => console.log('m' + data);
    for (let i = 0; i < 7; i++) { setTimeout(() => console.log('t' + i)); port2.postMessage(i); })";
  Lines prediction{"m0", "m1", "m2", "t0", "m3", "m4", "m5", "t1", "t2", "m6", "t3", "t4", "t5", "t6"};
  const Grade result = gradeOf(code, prediction);
  CHECK(result.isRight);
  checkSays(result.verdict, "not the usual one");
  CHECK(trace::output(runnerOf(programOf(code))(result.choices)) == prediction);

  std::swap(prediction[7], prediction[8]);
  const Grade wrong = gradeOf(code, prediction);
  CHECK_FALSE(wrong.isRight);
  CHECK(wrong.matched == 7);
}

TEST_CASE("the reason names the rule that was missed") {
  checkReason("a(); b();", "runs in order");
  checkReason("new Promise(a); b();", "it runs at once");
  checkReason("async function f() { a(); await 0; } f(); b();", "f() is async");
  checkReason("[1].forEach(a); b();", "");
  checkReason("setTimeout(b, 0); a();", "A timer never interrupts");
  checkReason("Promise.resolve().then(b); a();", "never runs a callback on the spot");
  checkReason("(async () => { await 0; b(); })(); a();", "await always pauses");
  checkReason("setTimeout(b); queueMicrotask(a);", "only when every microtask has run");
  checkReason("queueMicrotask(a); queueMicrotask(b);", "first in, first out");
  checkReason("setTimeout(b, 200); setTimeout(a, 100);", "not due until 200 ms");
  checkReason("Promise.resolve().then(() => {}).then(b); Promise.resolve().then(a);", "");
  checkReason("new Promise((done) => done(Promise.resolve())).then(b); Promise.resolve().then(a);",
              "two hidden microtasks");
  checkReason("setTimeout(() => setTimeout(b), 100); setTimeout(a, 10);", "not even scheduled");
  checkReason("// host: node\nqueueMicrotask(b); process.nextTick(a);", "nextTick queue before");
  checkReason("// host: node\nsetTimeout(() => { setTimeout(b); setImmediate(a); });", "");
  checkReason("scheduler.postTask(b, { priority: 'background' }); scheduler.postTask(a);", "higher priority");
  checkReason(
      "document.addEventListener('x', b); addEventListener('x', a, true); document.dispatchEvent(new "
      "Event('x'));",
      "goes down the tree");
}

}  // namespace
}  // namespace loopscope::teach
