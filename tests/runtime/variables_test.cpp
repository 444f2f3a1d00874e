#include <doctest/doctest.h>

#include "support/running.h"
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

}  // namespace
}  // namespace loopscope
