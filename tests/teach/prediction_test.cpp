#include "teach/predict/prediction.h"

#include "base/json.h"
#include "teach/predict/typed_lines.h"
#include "teach/support.h"
#include "tutor/wire.h"

namespace loopscope::teach {
namespace {

constexpr const char* kClassic = R"(console.log('start');
setTimeout(() => console.log('timer'), 0);
Promise.resolve().then(() => console.log('promise'));
console.log('end');)";

Grade gradeOf(const char* code, const Lines& prediction) {
  return grade(runnerOf(programOf(code)), prediction);
}

TEST_CASE("a long output is asked for only up to a point") {
  const char* code = "for (let i = 0; i < 100; i++) console.log(i);";
  Lines lines = trace::output(run(code));
  CHECK(grade(runnerOf(programOf(code)), lines, Catalogue::english(), lines.size()).isRight);
  checkSays(gradeOf(code, lines).reason, "Only the start");
  lines.resize(kMostAskedLines);
  CHECK(gradeOf(code, lines).isRight);
}

TEST_CASE("what cannot be seen does not count") {
  CHECK(typedLines("\uFEFFa\u00A0b \t\r\n\r\n  c\rd\u00A0\n\n") == Lines{"a b", "", "  c", "d"});
  CHECK(typedLines("").empty());
  const char* code = R"(console.log('a\u00A0b '); console.log('c\n d'); console.log(''))";
  CHECK(gradeOf(code, {"a b", "c", " d"}).isRight);
  CHECK(gradeOf(code, trace::output(run(code))).isRight);
  CHECK_FALSE(gradeOf(code, {"a b", "c", "d"}).isRight);
  CHECK(gradeOf(code, {"a b", " d", "c"}).reason == "“c” comes before “ d”.");
}

TEST_CASE("long lines are quoted from where they differ") {
  const std::string start(200, 'x');
  const std::string code = "console.log('" + start + "1')";
  checkSays(gradeOf(code.c_str(), {start + "2"}).reason, "x1” comes next");
}

TEST_CASE("the usual order is right") {
  const Grade result = gradeOf(kClassic, {"start", "end", "promise", "timer"});
  CHECK(result.isRight);
  CHECK(result.matched == 4);
  CHECK(result.choices.empty());
  CHECK(json::Document(tutor::toJson(result)).root()["right"].boolean());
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
  checkSays(gradeOf(kClassic, {"start", "end", "promise", "timer", "more"}).reason, "nothing more to print");
  checkSays(gradeOf(kClassic, {"start", "end"}).verdict, "too soon");
  checkSays(gradeOf("", {"start"}).verdict, "too many lines");
  checkSays(gradeOf("throw 1", {"Uncaught 1"}).reason, "uncaught error does not count");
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

TEST_CASE("a line that may come early is not said to come late") {
  const Grade result = gradeOf(R"(setTimeout(() => console.log('timer'));
    requestAnimationFrame(() => { console.log('frame 1'); console.log('frame 2'); });)",
                               {"frame 2", "timer", "frame 1"});
  checkSays(result.reason, "“frame 1” comes before “frame 2”.");
  CHECK(json::Document(tutor::toJson(result)).root()["rule"].string() == "sameLine");
}

}  // namespace
}  // namespace loopscope::teach
