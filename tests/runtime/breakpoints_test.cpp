// Folding gives way to breakpoints and `debugger`, and nothing else about the run changes.
#include <doctest/doctest.h>

#include <tuple>

#include "support/running.h"
#include "trace/replay.h"

namespace loopscope {
namespace {

using trace::EventKind;
using Texts = std::vector<std::string>;

trace::Trace runWith(std::string code, std::initializer_list<std::uint32_t> lines) {
  Program program;
  program.code = std::move(code);
  program.limits.workPercent = 10;
  for (const std::uint32_t line : lines) program.breakpoints.insert({"main.js", line});
  return hosts::simulate(std::move(program));
}

// The steps of that kind at which the source that is lit starts with those words.
std::vector<std::size_t> stepsAt(const trace::Trace& trace, EventKind kind, std::string_view words = {}) {
  std::vector<std::size_t> found;
  for (std::size_t step = 0; step < trace.steps.size(); ++step) {
    const trace::Event& event = trace.stepEvent(step);
    const trace::Range& range = trace.ranges[event.range];
    const std::string_view source = trace.text(trace.files[range.file].text);
    if (event.is(kind) && source.substr(range.begin).starts_with(words)) found.push_back(step);
  }
  return found;
}

// "(script):3 f:1 n=2": the stack at that step, and one variable of its top frame.
std::string stateAt(const trace::Trace& trace, std::size_t step, std::string_view name) {
  trace::Replay replay(trace);
  replay.seek(step);
  const std::vector<trace::StackEntry>& stack = replay.state().threads[0].stack;
  Texts parts;
  for (const trace::StackEntry& entry : stack) {
    parts.push_back(
        text::concat(trace.text(trace.frames[entry.frame].name), ":", trace.ranges[entry.position].line));
  }
  for (const trace::VariableState& state : replay.variables(stack.back().frame)) {
    if (trace.text(trace.variables[state.variable].name) != name) continue;
    parts.push_back(text::concat(name, "=", trace.text(state.preview)));
  }
  return text::join(parts, " ");
}

std::uint64_t stopsLeftOut(const trace::Trace& trace) {
  std::uint64_t count = 0;
  for (const trace::Event& event : trace.events) count += event.stopsLeftOut();
  return count;
}

TEST_CASE("a breakpoint inside a folded loop is a step") {
  const std::string code = "let hit;\nfor (let i = 0; i < 100; i++) {\n if (i === 70)\n  hit = i;\n}";
  CHECK(stepsAt(runWith(code, {}), EventKind::Statement, "hit = i").empty());
  const trace::Trace trace = runWith(code, {4});
  const auto steps = stepsAt(trace, EventKind::Statement, "hit = i");
  REQUIRE(steps.size() == 1);
  CHECK(stateAt(trace, steps[0], "i") == "(script):4 i=70");
  CHECK(stopsLeftOut(trace) == 0);
}

TEST_CASE("a frequent statement neither floods the trace nor starves a rare one on its line") {
  const trace::Trace trace =
      runWith("let hit;\nfor (let i = 0; i < 2e5; i++) {\n if (i === 150000) hit = i;\n}", {3});
  CHECK(trace.outcome.ending == trace::Ending::Finished);
  const auto rare = stepsAt(trace, EventKind::Statement, "hit = i");
  REQUIRE(rare.size() == 1);
  CHECK(stateAt(trace, rare[0], "i") == "(script):3 i=150000");
  const std::size_t shown = stepsAt(trace, EventKind::Statement, "if").size();
  CHECK(shown == 50 + 1000);
  CHECK(shown + stopsLeftOut(trace) == 200'000);
}

TEST_CASE("each debugger statement has an allowance of its own") {
  const trace::Trace trace =
      runWith("for (let i = 0; i < 5000; i++) {\ndebugger;\nif (i === 4000) debugger\n}", {});
  const auto rare = stepsAt(trace, EventKind::Statement, "debugger\n");
  REQUIRE(rare.size() == 1);
  CHECK(stateAt(trace, rare[0], "i") == "(script):3 i=4000");
}

TEST_CASE("folded calls give way to a statement, a first line and a closing brace") {
  const std::string code = R"(function inner(n) {
    return n * 2;
  }
  function outer(n) {
    if (n === 80) inner(n);
  }
  for (let i = 0; i < 100; i++) outer(i);)";
  const trace::Trace statement = runWith(code, {2});
  CHECK(stateAt(statement, stepsAt(statement, EventKind::Statement, "return").at(0), "n") ==
        "(script):7 outer:5 inner:2 n=80");

  const trace::Trace call = runWith(code, {1});
  CHECK(stateAt(call, stepsAt(call, EventKind::Call, "inner").at(0), "n") ==
        "(script):7 outer:5 inner:1 n=80");

  const trace::Trace brace = runWith(code, {3});
  const auto returns = stepsAt(brace, EventKind::Return);
  const std::size_t last = returns.at(returns.size() - 2);  // The script's own follows.
  CHECK(brace.text(brace.stepEvent(last).preview()) == "160");
  CHECK(stateAt(brace, last, "n") == "(script):7 outer:5 n=80");
}

TEST_CASE("a breakpoint belongs to one file") {
  Program program;
  program.code = "import './a.js';\nfor (let i = 0; i < 99; i++)\n if (i === 70) i++;";
  program.files = {{"a.js", "\nfor (let k = 0; k < 99; k++)\n if (k === 70) k++;"}};
  program.breakpoints = {{"a.js", 3}};
  const trace::Trace trace = hosts::simulate(program);
  CHECK(stepsAt(trace, EventKind::Statement, "k++").size() == 1);
  CHECK(stepsAt(trace, EventKind::Statement, "i++").empty());
}

TEST_CASE("breakpoints change no output, no order and no time") {
  const auto behaviour = [](const trace::Trace& trace) {
    std::vector<std::tuple<double, EventKind, std::uint32_t, std::string>> seen;
    for (const trace::Event& event : trace.events) {
      if (event.is(EventKind::Log, EventKind::Enqueue, EventKind::Start, EventKind::Fold, EventKind::End)) {
        seen.emplace_back(event.time, event.kind, event.job() + event.count(), trace.text(event.text()));
      }
    }
    return seen;
  };
  for (const std::string code : {
           "setTimeout(() => console.log('late'), 1);\nfor (let a = 0; a < 60; a++)\n for (let b = 0; b < "
           "99; b++)\n"
           "  a + b;\nconsole.log(performance.now());",
           "function fib(n) {\n return n < 2 ? n : fib(n - 1) + fib(n - 2);\n}\nconsole.log(fib(16), "
           "fib(15));",
           "let n = 0;\nasync function spin() {\n while (++n < 4000) await 0;\n}\nspin().then(() => "
           "console.log(n));",
           "function down(n) {\n if (n % 3000 === 0) console.log(n);\n down(n + 1);\n}\ntry { down(1); } "
           "catch {}",
           "const seen = new Map([[1, 2]]);\nconst get = () =>\n seen.has(1);\nfor (let i = 0; i < 1e15; "
           "i++) if "
           "(get() && "
           "i % 999 === 0) console.log(i);",
           "const end = Date.now() + 50;\nwhile (Date.now() < end);\nfor (let i = 0; i < 1e8; i++) {}",
       }) {
    INFO(code);
    const trace::Trace plain = runWith(code, {});
    const trace::Trace stopped = runWith(code, {1, 2, 3, 4, 5});
    CHECK(stopped.steps.size() > plain.steps.size());
    CHECK(stopped.steps.size() < plain.steps.size() + 10'000);
    CHECK((behaviour(stopped) == behaviour(plain)));
  }
}

}  // namespace
}  // namespace loopscope
