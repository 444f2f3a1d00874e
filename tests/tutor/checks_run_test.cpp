// A check's run as the viewers get it. tests/cli/check.test.mjs has the words that a lesson can use.

#include "base/text.h"
#include "teach/export/step_json.h"
#include "teach/support.h"
#include "trace/memory_json.h"
#include "tutor/checks/checks.h"

namespace loopscope::tutor::checks_run {
namespace {

using teach::checkSays;

CheckResult resultOf(const Program& program, std::string_view check, std::string_view language = "en") {
  const teach::Catalogue words(language);
  const teach::Lesson lesson =
      teach::parseLesson(text::concat("<!-- loopscope lesson 3 -->\n# A\n\n## Check: B\n\n", check));
  const CheckReport report = runChecks({hosts::simulate, words}, program, lesson);
  REQUIRE(report.error == "");
  REQUIRE(report.checks.size() == 1);
  return report.checks.front();
}

Program reopened(Program program, const CheckResult& result) {
  program.harness = result.harness;
  program.choices = result.choices;
  return program;
}

std::string failingStep(const Program& program, const CheckResult& result) {
  const trace::Trace trace = hosts::simulate(reopened(program, result));
  trace::Replay replay(trace);
  replay.seek(result.step);
  return teach::stepJson(replay);
}

constexpr std::string_view kProgram = R"(let count = 0;
const twice = (fn) => { fn(); console.log(String(fn), fn); fn(); };
class Counter { add() { count++; } }
function later(fn) { setTimeout(fn, 10); })";

constexpr std::string_view kDriver = R"(
```before
const makeFake = (counter) => () => counter.add('SECRET'.length);
```
```after
twice(makeFake(new Counter()));
await new Promise((resolve) => later(() => resolve(/SECRET/ && 1)));
count += 10;
check.that(count === 0, `The count is ${count}.`);
const SECRET = {};
SECRET.SECRET();
```
)";

TEST_CASE("the failing step tells a check's whole sentence") {
  const std::string message =
      "fn ran at 100, 170, 240, 310 ms. It should run once, at 310 ms, and never again.";
  const Program program = teach::programOf(std::string(kProgram));
  const CheckResult result =
      resultOf(program, text::concat("```after\ncheck.that(false, '", message, "');\n```"));
  checkSays(failingStep(program, result), message);
}

TEST_CASE("a check reaches the variables of every kind of program, and its code is nowhere in the run") {
  for (const char* host : {"browser", "node"}) {
    for (const bool isModule : {false, true}) {
      INFO(std::string(host), isModule);
      Program program = teach::programOf(std::string(kProgram));
      program.isModule = isModule;
      const CheckResult result =
          resultOf(program, text::concat("```setup\n// host: ", host, "\n```", kDriver));
      CHECK(result.reason == "The count is 12.");
      checkSays(failingStep(program, result), "The check fails here: The count is 12.");

      const trace::Trace trace = hosts::simulate(reopened(program, result));
      CHECK(trace.textBytes.find("SECRET") == std::string::npos);
      REQUIRE(trace.files.rows.size() == 2);
      CHECK(trace.text(trace.files[1].text) == kProgram);
      CHECK(std::ranges::all_of(trace.ranges.rows, [](const trace::Range& range) {
        return range.begin <= range.end && range.end <= kProgram.size() && range.line <= 4;
      }));
      trace::Replay replay(trace);
      std::string steps;
      for (std::size_t step = 0; step < replay.stepCount(); ++step) {
        replay.seek(step);
        steps += teach::stepJson(replay) + '\n';
      }
      CHECK(steps.find("HandOver") == std::string::npos);
      CHECK(steps.find("get twice") == std::string::npos);

      trace::MemoryQuestion question;
      question.askForSteps(trace, 0, trace.steps.size());
      std::string pictures;
      for (const auto& picture : hosts::readMemory(reopened(program, result), question).pictures)
        pictures += trace::toJson(picture, trace);
      CHECK(pictures.find("SECRET") == std::string::npos);
      CHECK(pictures.find("HandOver") == std::string::npos);
    }
  }
}

TEST_CASE("a check's run has its own inputs, network, costs and host") {
  Program program = teach::programOf(R"(// host: node
// cost: work 1
// network: data latency 1
// click: this is no input
function work() {}
go.onclick = () => fetch('https://example.com/data').then(work).then(() => console.log('done'));)",
                                     "<button id=go>Go</button>");
  program.host = trace::Host::Node;
  program.inputs.push_back({.time = 5, .selector = "#go"});
  const CheckResult result = resultOf(program, R"(```setup
// click: #go @ 100
// network: data latency 300
// cost: work 40
```
- prints `done` once
- prints `done` at 440 ms
)");
  CHECK(result.reason == "");
  CHECK(result.passed);
}

TEST_CASE("a long task opens while it still runs") {
  const Program program =
      teach::programOf("function slow() {}\nsetTimeout(function tick() {\n  slow();\n});");
  constexpr std::string_view kCheck = "```setup\ncost: slow 212\n```\n- no task over 50 ms";
  const CheckResult result = resultOf(program, kCheck);
  CHECK(result.reason == "The task of tick() ran for 212 ms, from line 2. The limit is 50 ms.");
  checkSays(failingStep(program, result), "slow");
  for (const teach::Language& language : teach::languages())
    CHECK(resultOf(program, kCheck, language.tag).reason.find_first_of("{}") == std::string::npos);
}

TEST_CASE("a failure in another order opens that order") {
  const Program program = teach::programOf(
      "setTimeout(() => console.log('timer'));\nsetImmediate(() => console.log('immediate'));");
  const CheckResult result = resultOf(
      program, "```setup\nhost: node\n```\n- prints `timer` before `immediate`\n- in every legal order");
  CHECK_FALSE(result.choices.empty());
  const trace::Trace trace = hosts::simulate(reopened(program, result));
  CHECK(trace.text(trace.stepEvent(result.step).text()) == "immediate");
}

TEST_CASE("a harness that is damaged is refused") {
  Program program;
  program.harness = "{";
  CHECK(hosts::simulate(program).outcome.ending == trace::Ending::Refused);
}

}  // namespace
}  // namespace loopscope::tutor::checks_run
