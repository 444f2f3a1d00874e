#include <doctest/doctest.h>

#include <array>

#include "believing.h"
#include "teach/support.h"
#include "tutor/beliefs/belief.h"
#include "tutor/beliefs/diagnosis.h"

namespace loopscope::tutor::diagnosing {
namespace {

using teach::Lines;
using trace::EventKind;

constexpr const char* kClassic = R"(console.log('start');
setTimeout(() => console.log('timer'), 0);
Promise.resolve().then(() => console.log('promise'));
console.log('end');)";

Judgement judged(const std::string& code, const Lines& prediction,
                 std::size_t mostLines = teach::kMostAskedLines) {
  return judge({hosts::simulate}, teach::programOf(code), prediction, mostLines);
}

TEST_CASE("every belief that prints the prediction is named, and no other") {
  CHECK(idsOf(judged(kClassic, {"start", "end", "timer", "promise"}).beliefs) ==
        Lines{"promises-are-tasks", "microtasks-wait-for-all-tasks"});
  CHECK(idsOf(judged(kClassic, {"start", "timer", "end", "promise"}).beliefs) ==
        Lines{"zero-delay-runs-now"});
  CHECK(judged(kClassic, {"end", "start", "promise", "timer"}).beliefs.empty());
  CHECK(judged(kClassic, {"start", "timer", "end"}).beliefs.empty());
  CHECK(judged(kClassic, {}).beliefs.empty());
  CHECK(idsOf(judged(kClassic, {"start", "timer"}, 2).beliefs) == Lines{"zero-delay-runs-now"});
}

TEST_CASE("a right prediction has avoided the beliefs that print something else") {
  const Judgement right = judged(kClassic, {"start", "end", "promise", "timer"});
  CHECK(right.beliefs.empty());
  CHECK(right.avoided == Lines{"promises-are-tasks", "zero-delay-runs-now", "microtasks-wait-for-all-tasks"});
  CHECK(judged(kClassic, {"start"}, 1).avoided.empty());
}

TEST_CASE("a belief is neither shown nor avoided by an order that is legal") {
  const char* code = R"(// host: node
setImmediate(() => console.log('immediate'));
setTimeout(() => console.log('timer'), 0);)";
  for (const Lines& order : {Lines{"timer", "immediate"}, Lines{"immediate", "timer"}}) {
    const Judgement judgement = judged(code, order);
    CHECK(judgement.grade.isRight);
    CHECK(judgement.beliefs.empty());
    CHECK(judgement.avoided.empty());
  }
}

TEST_CASE("a belief explains a prediction under any of the host's choices") {
  const char* code = R"(// host: node
setTimeout(() => console.log('timer'), 0);
setImmediate(() => console.log('immediate'));
Promise.resolve().then(() => console.log('promise'));
process.nextTick(() => console.log('tick'));)";
  CHECK(idsOf(judged(code, {"promise", "tick", "timer", "immediate"}).beliefs) ==
        Lines{"promises-before-ticks"});
  CHECK(idsOf(judged(code, {"promise", "tick", "immediate", "timer"}).beliefs) ==
        Lines{"promises-before-ticks"});
}

TEST_CASE("the truth parts from a belief at the very event that it denies") {
  struct Case {
    const char* belief;
    const char* code;  // The event is about its second line.
    Lines prediction;
    EventKind event;
  };
  const std::array<Case, 12> cases{{
      {"promises-are-tasks",
       "setTimeout(() => log(1));\nPromise.resolve().then(() => log(2));",
       {"1", "2"},
       EventKind::Start},
      {"zero-delay-runs-now",
       "setTimeout(() => {});\nsetTimeout(() => log(1));\nsetTimeout(() => {}); log(2);",
       {"1", "2"},
       EventKind::Wait},
      {"executor-is-deferred",
       "new Promise(() => {});\nnew Promise(() => log(2));\nlog(1);",
       {"1", "2"},
       EventKind::Call},
      {"async-call-is-deferred",
       "async function f() { log(2); }\nf();\nlog(1);",
       {"1", "2"},
       EventKind::Call},
      {"await-blocks",
       "async function f() {\nawait 0; log(1); }\nf(); log(2);",
       {"1", "2"},
       EventKind::Suspend},
      {"chain-runs-at-once",
       "Promise.resolve().then(() => log(1))\n.then(() => log(2));\nqueueMicrotask(() => log(3));",
       {"1", "2", "3"},
       EventKind::Enqueue},
      {"timers-ignore-delay",
       "\nsetTimeout(() => log(1), 900);\nsetTimeout(() => log(2), 100);",
       {"1", "2"},
       EventKind::Wait},
      {"timers-interrupt",
       "\nsetTimeout(() => log(1), 10);\nwhile (performance.now() < 50); log(2);",
       {"1", "2"},
       EventKind::Enqueue},
      {"microtasks-wait-for-all-tasks",
       "setTimeout(() =>\nqueueMicrotask(() => log(2)));\nsetTimeout(() => log(1));",
       {"1", "2"},
       EventKind::Start},
      {"foreach-awaits",
       "\n[1, 2].forEach(async (n) => {\nawait 0; log(n); });\nlog(3);",
       {"1", "2", "3"},
       EventKind::Suspend},
      {"var-per-iteration",
       "for (var i = 1; i < 3; i++)\nsetTimeout(() => log(i), 5);",
       {"1", "2"},
       EventKind::Log},
      {"promises-before-ticks",
       "// host: node\nprocess.nextTick(() => log(2));\nqueueMicrotask(() => log(1));",
       {"1", "2"},
       EventKind::Start},
  }};
  for (const Case& each : cases) {
    INFO(std::string(each.belief));
    std::string code = each.code;
    for (std::size_t at = 0; (at = code.find("log(", at)) != std::string::npos; at += 12)
      code.insert(at, "console.");
    const Judgement judgement = judged(code, each.prediction);
    const auto found = std::ranges::find(judgement.beliefs, each.belief, &Diagnosis::belief);
    REQUIRE(found != judgement.beliefs.end());
    CHECK(teach::run(code).stepEvent(found->step).kind == each.event);
    CHECK(found->step <= judgement.grade.step);
    teach::checkSays(found->truth, "line 2");
    teach::checkSays(found->statement, "would print if");
  }
}

TEST_CASE("each belief changes the output of the lesson that sets it right") {
  const Context context{hosts::simulate};
  const std::vector<teach::CourseEntry> course = teach::courseEntries();
  for (const Belief& belief : beliefs()) {
    INFO(std::string(belief.id));
    const auto entry = std::ranges::find(course, belief.lesson, &teach::CourseEntry::id);
    REQUIRE(entry != course.end());
    const Program program = app::loadProgram(teach::sourcePath("examples") / entry->program);
    const auto believed = outputUnder(context, program, belief.id);
    REQUIRE(believed.has_value());
    CHECK(believed != trace::output(hosts::simulate(program)));
  }
}

TEST_CASE("an unknown belief refuses the run, and a known one leaves nothing for the next") {
  Program program = teach::programOf(kClassic);
  const Lines truth = trace::output(hosts::simulate(program));
  program.belief = "constructor";
  CHECK(reasonNames(hosts::simulate(program), "no wrong belief \"constructor\""));
  program.belief = "promises-are-tasks";
  CHECK(trace::output(hosts::simulate(program)) != truth);
  program.belief.clear();
  CHECK(trace::output(hosts::simulate(program)) == truth);
}

}  // namespace
}  // namespace loopscope::tutor::diagnosing
