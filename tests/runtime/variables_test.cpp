#include <doctest/doctest.h>

#include "support/running.h"
#include "teach/export/step_json.h"
#include "trace/replay.h"

namespace loopscope {
namespace {

using trace::VariableGroup;

// "a=1 b=?" for one group, as the learner's innermost frame sees it at that step. A "*" marks a change.
std::string shown(const trace::Trace& trace, std::size_t step, VariableGroup group) {
  trace::Replay replay(trace);
  replay.seek(step);
  std::vector<trace::VariableState> all = replay.globals(0);
  for (const trace::StackEntry& entry : replay.state().threads[0].stack) {
    const bool isOwn = trace.frames[entry.frame].kind != trace::FrameKind::Api;
    if (isOwn && group != VariableGroup::Global) all = replay.variables(entry.frame);
  }
  std::vector<std::string> texts;
  for (const trace::VariableState& state : all) {
    const trace::Variable& variable = trace.variables[state.variable];
    if (variable.group != group) continue;
    texts.push_back(text::concat(trace.text(variable.name), "=",
                                 state.preview == 0 ? "?" : trace.text(state.preview),
                                 state.justChanged ? "*" : ""));
  }
  return text::join(texts, " ");
}

std::string shownAtLog(const std::string& code, VariableGroup group) {
  const trace::Trace trace = run(code);
  return shown(trace, stepOfLog(trace, "here"), group);
}

TEST_CASE("a frame shows this, its arguments, its locals and what it closes over") {
  const std::string code = R"(
    const unit = 'cm';
    function make(start) {
      return function add(step) {
        const sum = start + step;
        var hoisted;
        console.log('here', ...[this].slice(1));
        let later = 1;
      };
    }
    ({ size: 1, add: make(40) }).add(2);)";
  CHECK(shownAtLog(code, VariableGroup::This).starts_with("this={"));
  CHECK(shownAtLog(code, VariableGroup::Argument) == "step=2");
  CHECK(shownAtLog(code, VariableGroup::Local) == "sum=42 hoisted=undefined later=?");
  CHECK(shownAtLog(code, VariableGroup::Closure) == "start=40");
  CHECK(shownAtLog(code, VariableGroup::Global).starts_with("unit=\"cm\""));
}

TEST_CASE("the variable that just changed is marked, for one step") {
  const trace::Trace trace = run("let a = 1, b = 2;\nb = 3;\nconsole.log('here');");
  std::vector<std::string> states;
  for (std::size_t step = 0; step <= stepOfLog(trace, "here"); ++step) {
    states.push_back(shown(trace, step, VariableGroup::Global));
  }
  CHECK(std::count(states.begin(), states.end(), "a=1 b=3*") == 1);
  CHECK(states.back() == "a=1 b=3");
}

TEST_CASE("a block's variable goes with its block, and an async function keeps its own across await") {
  CHECK(shownAtLog("(() => { { let inner = 1; } let outer = 2; console.log('here'); })();",
                   VariableGroup::Local) == "outer=2");
  CHECK(shownAtLog("(async () => { let kept = 1; await 0; console.log('here'); })();",
                   VariableGroup::Local) == "kept=1");
}

TEST_CASE("a preview is bounded, and runs none of the program's code") {
  const trace::Trace trace = run(R"(
    const spy = () => console.log('ran');
    const getter = { get a() { spy(); }, toString: spy };
    const trapped = new Proxy({}, { get: spy, ownKeys: spy, getPrototypeOf: spy });
    const ring = {}; ring.next = ring;
    const long = 'x'.repeat(1e5), many = Array(1e4).fill(long);
    console.log('here');)");
  CHECK(printed(trace) == "here");
  CHECK(shown(trace, stepOfLog(trace, "here"), VariableGroup::Global).size() < 600);
}

TEST_CASE("a BigInt is shown with its suffix, and a huge one by its size") {
  CHECK(shownAtLog("const a = -5n, b = BigInt64Array.of(1n), c = 1n << 5000n; console.log('here');",
                   VariableGroup::Global) == "a=-5n b=BigInt64Array [1n] c=BigInt {5001 bits}");
}

TEST_CASE("a DOMException is shown by its name and message, as other errors are") {
  CHECK(shownAtLog("const a = new DOMException('stop', 'AbortError'); console.log('here');",
                   VariableGroup::Global) == "a=AbortError: stop");
}

TEST_CASE("every frame of a deep stack shows true values, or says that it shows none") {
  const trace::Trace trace = run(R"(
    function down(depth, box) {
      box.count++;
      if (depth < 14) down(depth + 1, box);
    }
    down(1, { count: 0 });)");
  trace::Replay replay(trace);
  std::size_t deepest = 0;
  for (std::size_t step = 0; step < replay.stepCount(); ++step) {
    replay.seek(step);
    const std::vector<trace::StackEntry>& stack = replay.state().threads[0].stack;
    deepest = std::max(deepest, stack.size());
    for (std::size_t depth = 1; depth < stack.size(); ++depth) {
      const auto variables = replay.variables(stack[depth].frame);
      const bool isDeep = depth + trace::kFramesWithVariables < stack.size();
      CHECK(replay.variablesLeftOut(stack[depth].frame).why ==
            (isDeep ? trace::Omission::TooDeep : trace::Omission::None));
      REQUIRE(variables.size() == (isDeep ? 0 : 2));
      if (!isDeep) CHECK(variables[1].preview == replay.variables(stack.back().frame)[1].preview);
    }
  }
  CHECK(deepest == 15);
}

std::string declarations(int count) {
  std::string code;
  for (int index = 0; index < count; ++index) code += text::concat("let v", index, " = 'x'.repeat(40);");
  return code;
}

TEST_CASE("variables past the fortieth are counted") {
  const trace::Trace trace =
      run(declarations(43) + "(() => {" + declarations(45) + "console.log('here'); })();");
  trace::Replay replay(trace);
  replay.seek(stepOfLog(trace, "here"));
  const trace::FrameId frame = replay.state().threads[0].stack.at(1).frame;
  CHECK(replay.variables(frame).size() == 40);
  CHECK(replay.variablesLeftOut(frame).count == 5);
  CHECK(replay.globalsLeftOut(0).why == trace::Omission::TooMany);
  CHECK(replay.globalsLeftOut(0).count == 3);

  const std::string json = teach::stepJson(replay, teach::Catalogue("en"));
  CHECK(json.find(R"("variablesLeftOut":{"why":"tooMany","count":5})") != std::string::npos);
  CHECK(json.find(R"("globalsLeftOut":{"why":"tooMany","count":3})") != std::string::npos);
}

TEST_CASE("a long run says that it shows no more variables, except at a stop") {
  const trace::Trace trace = run("let count = 0;" + declarations(39) + R"(
    const id = setInterval(() => {
      if (++count < 2500) return;
      clearInterval(id);
      debugger;
      console.log('here');
    });)");
  trace::Replay replay(trace);
  replay.seek(stepOfLog(trace, "here"));
  CHECK(replay.globals(0).empty());
  CHECK(replay.globalsLeftOut(0).why == trace::Omission::LongRun);
  while (!replay.event().isDebugger()) replay.seek(replay.step() - 1);
  CHECK(shown(trace, replay.step(), VariableGroup::Global).starts_with("count=2500"));
}

TEST_CASE("a step in the middle of a fold shows no value from before it") {
  const auto leftOutWhenDue = [](const std::string& loop) {
    const trace::Trace trace = run("let n = 0; const end = Date.now() + 9; setTimeout(() => {}, 2);" + loop);
    trace::Replay replay(trace);
    while (replay.state().threads[0].queue(trace::Queue::Timer).empty()) replay.seek(replay.step() + 1);
    REQUIRE(replay.state().threads[0].stack.size() == 1);
    const trace::Omission why = replay.globalsLeftOut(0).why;
    CHECK(replay.globals(0).empty() == (why != trace::Omission::None));
    replay.seek(replay.stepCount());
    CHECK(replay.globals(0).size() == 2);
    return why;
  };
  CHECK(leftOutWhenDue("while (Date.now() < end) n++;") == trace::Omission::Folded);
  CHECK(leftOutWhenDue("while (n < end) n = Date.now();") == trace::Omission::Folded);
  CHECK(leftOutWhenDue("while (Date.now() < end);") == trace::Omission::None);
}

TEST_CASE("the globals are true after jobs that were folded whole") {
  const trace::Trace trace =
      run("let n = 0; (function again() { if (++n < 3000) queueMicrotask(again); })();");
  CHECK(shown(trace, trace.steps.size() - 1, VariableGroup::Global) == "n=3000");
}

}  // namespace
}  // namespace loopscope
