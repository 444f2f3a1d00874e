#include "trace/memory.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "app/files/program_files.h"
#include "support/running.h"
#include "teach/lessons/lesson.h"
#include "trace/bytes.h"
#include "trace/memory_json.h"

namespace loopscope::memory_test {
namespace {

using trace::Memory;
using trace::MemoryId;
using trace::MemoryNode;
using trace::MemorySlot;
using trace::NodeKind;
using trace::ValuePlace;

// "a = 1, b = [2]"
std::string slotsOf(const MemoryNode& node) {
  std::vector<std::string> slots;
  for (const MemorySlot& slot : node.slots) {
    const bool hasText = !slot.value.text.empty() || slot.value.target != 0;
    slots.push_back(text::concat(slot.isShadowed ? "hidden " : "", slot.name, " = ",
                                 hasText ? std::string_view(slot.value.text) : enums::name(slot.value.kind)));
  }
  return text::join(slots, ", ");
}

template <typename Holder>
MemoryId targetOf(const Holder& holder, std::string_view name) {
  const auto slot = std::ranges::find(holder.slots, name, &MemorySlot::name);
  REQUIRE_MESSAGE(slot != holder.slots.end(), name);
  return slot->value.target;
}

const MemoryNode& nodeOf(const Memory& memory, MemoryId id) {
  const MemoryNode* node = memory.find(id);
  REQUIRE(node != nullptr);
  return *node;
}

const MemoryNode& globalsOf(const Memory& memory) {
  REQUIRE_FALSE(memory.topScopes.empty());
  return nodeOf(memory, memory.topScopes.front());
}

const MemoryNode& global(const Memory& memory, std::string_view name) {
  return nodeOf(memory, targetOf(globalsOf(memory), name));
}

const MemoryNode& callbackOf(const Memory& memory, std::size_t holder) {
  return nodeOf(memory, targetOf(memory.holders.at(holder), "callback"));
}

struct Watched {
  explicit Watched(Program given) : program(std::move(given)), trace(hosts::simulate(program)) {
    REQUIRE_MESSAGE(trace::exitStatus(trace.outcome) != 2, std::string(trace.text(trace.outcome.message)));
  }
  explicit Watched(std::string code) : Watched(Program{.code = std::move(code)}) {}

  std::vector<Memory> pictures(std::size_t first, std::size_t count) const {
    trace::MemoryQuestion question;
    question.askForSteps(trace, first, count);
    return hosts::readMemory(program, question).pictures;
  }
  Memory at(std::size_t step) const { return pictures(step, 1).at(0); }
  Memory atEnd() const { return at(trace.steps.size() - 1); }

  std::size_t stepOfDebugger(int nth = 0) const {
    for (std::size_t step = 0; step < trace.steps.size(); ++step) {
      if (trace.stepEvent(step).isDebugger() && nth-- == 0) return step;
    }
    throw std::invalid_argument("there is no such `debugger`");
  }
  Memory atDebugger(int nth = 0) const { return at(stepOfDebugger(nth)); }

  trace::OpenedValue open(const ValuePlace& place) const {
    trace::MemoryQuestion question;
    question.askForValue(trace, place);
    return hosts::readMemory(program, question).values.at(0);
  }
  ValuePlace variable(std::string_view name, std::size_t step) const {
    trace::VariableId id = trace.variables.rows.size() - 1;
    while (id > 0 && trace.text(trace.variables[id].name) != name) --id;
    return ValuePlace::ofVariable(trace.steps[step], id);
  }

  Program program;
  trace::Trace trace;
};

TEST_CASE("memory: an alias is the same object, and a copy is another") {
  const Memory memory = Watched("const a = {n: 1}, alias = a, copy = {...a};").atEnd();
  CHECK(global(memory, "a").id == global(memory, "alias").id);
  CHECK(global(memory, "a").id < global(memory, "copy").id);
  CHECK(memory.nodes.size() == 3);
}

TEST_CASE("memory: `var` in a loop is one scope, and `let` is one for each turn") {
  const auto capturedBy = [](const std::string& keyword) {
    const Memory memory = Watched("function f() { for (" + keyword +
                                  " i = 0; i < 3; i++) setTimeout(() => i); } f(); debugger;")
                              .atDebugger();
    std::map<MemoryId, std::string> scopes;
    for (std::size_t timer = 0; timer < 3; ++timer) {
      const MemoryId id = callbackOf(memory, timer).scope;
      scopes[id] = slotsOf(nodeOf(memory, id));
    }
    std::string all;
    for (const auto& [id, slots] : scopes) all += "[" + slots + "]";
    return all;
  };
  CHECK(capturedBy("var") == "[i = 3]");
  CHECK(capturedBy("let") == "[i = 0][i = 1][i = 2]");
}

TEST_CASE("memory: a call's scope keeps its id, and after the return only what is captured") {
  const Watched run(R"(
    function outer(used, unused) { return function middle(b) { const c = [1]; debugger; return () => used + b; }; }
    const inner = outer(1, {})(2);
    debugger;)");
  const Memory during = run.atDebugger(0);
  const MemoryNode& own = nodeOf(during, during.frames.back().scopes.at(0));
  CHECK(slotsOf(own) == "b = 2, c = [1]");
  CHECK(own.frame == during.frames.back().frame);

  const Memory after = run.atDebugger(1);
  const MemoryNode& kept = nodeOf(after, global(after, "inner").scope);
  CHECK(kept.id == own.id);
  CHECK(kept.frame == 0);
  CHECK(slotsOf(kept) == "b = 2");
  CHECK(slotsOf(nodeOf(after, kept.scope)) == "used = 1");
  CHECK(nodeOf(after, targetOf(own, "c")).unreachableFor > 0);
}

TEST_CASE("memory: hoisting, blocks and shadows") {
  const Watched run("debugger; var v = 1; let l = 2; function f(l) { { let l = 4; debugger; } } f(3);");
  const std::string hoisted = slotsOf(globalsOf(run.atDebugger(0)));
  for (const char* slot : {"v = undefined", "l = uninitialized", "f = ƒ f()"})
    CHECK_MESSAGE(hoisted.find(slot) != std::string::npos, hoisted);

  const Memory memory = run.atDebugger(1);
  const std::vector<MemoryId>& scopes = memory.frames.back().scopes;
  REQUIRE(scopes.size() == 2);
  CHECK(slotsOf(nodeOf(memory, scopes[0])) == "hidden l = 3");
  CHECK(slotsOf(nodeOf(memory, scopes[1])) == "l = 4");
  CHECK(nodeOf(memory, scopes[1]).scope == scopes[0]);
  CHECK(slotsOf(globalsOf(memory)).find("hidden l = 2") != std::string::npos);
}

TEST_CASE("memory: an interval holds its array until it is cleared, under both hosts") {
  for (const std::string host : {"browser", "node"}) {
    CAPTURE(host);
    const Watched run("// host: " + host + R"(
      function leak() { const big = new Array(1000).fill(0); return setInterval(() => big.length, 100); }
      let timer = leak();
      setTimeout(() => { debugger; clearInterval(timer); timer = null; debugger; }, 250);)");
    const Memory before = run.atDebugger(0);
    const MemoryNode& scope = nodeOf(before, callbackOf(before, before.holders.size() - 1).scope);
    const MemoryNode& big = nodeOf(before, targetOf(scope, "big"));
    CHECK(big.slotCount == 1000);
    CHECK(big.slots.size() == trace::kMostSlots);
    CHECK(big.unreachableFor == 0);
    CHECK(nodeOf(run.atDebugger(1), big.id).unreachableFor > 0);
  }
}

TEST_CASE("memory: what nothing reaches fades for a few steps, even in a cycle") {
  const Watched run("let a = {}; a.self = a; debugger; a = null; 1; 2; 3; 4; 5;");
  const std::vector<Memory> pictures = run.pictures(run.stepOfDebugger(), 7);
  const MemoryId id = global(pictures[0], "a").id;
  std::string ages;
  for (const Memory& memory : pictures)
    ages += memory.find(id) == nullptr ? "-" : std::to_string(memory.find(id)->unreachableFor);
  CHECK(ages == "001234-");
}

TEST_CASE("memory: what the host, a library or an expression holds is never unreachable") {
  for (const char* code : {
           "let x = {}; debugger; const event = new CustomEvent('e', {detail: x}); x = null; 1; 2;",
           "import {keep} from './keep.min.js'; let x = {}; debugger; keep(x); x = null; 1; 2;",
           "let x = {}; debugger; const take = () => { x = null; 1; 2; }; const both = [x, take()];",
           "let x = [1, 2]; debugger; for (const each of x) { x = null; 1; } setTimeout(() => {});",
       }) {
    CAPTURE(code);
    const Watched run(Program{
        .code = code, .files = {{"keep.min.js", "const all = []; export const keep = (x) => all.push(x);"}}});
    const std::vector<Memory> pictures = run.pictures(run.stepOfDebugger(), 7);
    const MemoryId id = global(pictures[0], "x").id;
    for (const Memory& memory : pictures)
      CHECK((memory.find(id) == nullptr || memory.find(id)->unreachableFor == 0));
  }
}

TEST_CASE("memory: a library's functions and records are closed, and its plain data is not") {
  const Memory memory =
      Watched(Program{.code = "import {make} from './l.min.js'; const all = make(), f = make;",
                      .files = {{"l.min.js", R"(const secret = [1];
    export const make = () => ({data: {n: 1}, own: {get: () => secret}, watched: new Proxy([2], {})});)"}}})
          .atEnd();
  CHECK(global(memory, "f").kind == NodeKind::Closed);
  CHECK(global(memory, "f").scope == 0);
  CHECK(slotsOf(global(memory, "all")) == "data = {n: 1}, own = {get, …}, watched = Proxy");
  CHECK(nodeOf(memory, targetOf(global(memory, "all"), "own")).slots.empty());
  CHECK(slotsOf(nodeOf(memory, targetOf(global(memory, "all"), "watched"))) == "target = [2]");
}

TEST_CASE("memory: each kind of object, and none of the program's code runs") {
  const Watched run(R"(
    class Point { #secret = 3; static count = 1; #method() {} constructor() { this.x = [1, , 2n]; } }
    const point = new Point(), map = new Map([['gone', 0], [point, 1]]), set = new Set(['a']);
    map.delete('gone');
    const weak = new WeakMap([[point, 1], [{}, 2]]), child = Object.create({base: 1});
    const lazy = {get a() { console.log('getter'); }, 2: -0, 1: Symbol('s')};
    const proxy = new Proxy({t: 1}, {ownKeys() { console.log('trap'); }}), bound = function f() {}.bind(point, 1);
    const date = new Date(0), error = new TypeError('no'), bytes = new Int8Array([-1]), math = Math;
    const button = document.createElement('button');
    button.id = 'go';
    debugger;)");
  const Memory memory = run.atDebugger();
  const auto boxOf = [&](std::string_view name) {
    const MemoryNode& node = global(memory, name);
    return text::concat(enums::name(node.kind), ' ', node.label, ": ", slotsOf(node));
  };
  CHECK(boxOf("Point") == "class Point: count = 1");
  CHECK(boxOf("point") == "object Point: x = [1, empty, 2n], #secret = 3");
  CHECK(boxOf("map") == "map Map: Point {x: […], #secret: 3} = 1");
  CHECK(boxOf("set") == "set Set: 0 = \"a\"");
  CHECK(global(memory, "weak").slotCount == 1);
  CHECK(boxOf("child") == "object Object: prototype = {base: 1}");
  CHECK(boxOf("lazy") == "object Object: 1 = Symbol(s), 2 = -0, a = [Getter]");
  CHECK(boxOf("proxy") == "closed Proxy: target = {t: 1}, handler = {ownKeys: ƒ ownKeys()}");
  CHECK(targetOf(global(memory, "bound"), "this") == global(memory, "point").id);
  CHECK(boxOf("date") == "closed 1970-01-01T00:00:00.000Z: ");
  CHECK(boxOf("error") == "closed TypeError: no: ");
  CHECK(boxOf("bytes") == "array Int8Array: 0 = -1");
  CHECK(boxOf("math") == "closed Math: ");
  CHECK(boxOf("button") == "closed <button#go>: ");
}

TEST_CASE("memory: promises, suspended calls and listeners") {
  const Watched run(R"(
    const gate = new Promise(() => {}), done = Promise.resolve([7]);
    gate.then(function opened() {});
    (async function wait() { const local = {n: 1}; await gate; })();
    function* count() { for (let i = 0; ; i++) yield i; }
    const counter = count(); counter.next(); counter.next();
    document.body.addEventListener('click', function clicked() {});
    setTimeout(function later() {}, 5, {given: 1});
    debugger;)");
  const Memory memory = run.atDebugger();
  CHECK(global(memory, "done").status == trace::PromiseStatus::Fulfilled);
  CHECK(slotsOf(global(memory, "done")) == "value = [7]");
  CHECK(slotsOf(nodeOf(memory, global(memory, "counter").scope)) == "i = 1");

  REQUIRE(memory.holders.size() == 4);
  const std::vector<MemorySlot>& reactions = global(memory, "gate").slots;
  REQUIRE(reactions.size() == 2);
  CHECK(reactions[0].value.target == callbackOf(memory, 0).id);
  CHECK(reactions[1].job == memory.holders[1].job);
  CHECK(slotsOf(nodeOf(memory, memory.holders[1].scope)) == "local = {n: 1}");
  CHECK(callbackOf(memory, 2).label == "clicked");
  CHECK(nodeOf(memory, targetOf(memory.holders[2], "target")).kind == NodeKind::Closed);
  CHECK(slotsOf(nodeOf(memory, targetOf(memory.holders[3], "argument"))) == "given = 1");
}

TEST_CASE("memory: modules have their own scopes, and an import is the export itself") {
  const Memory memory = Watched(Program{.code = "import {list} from './list.js'; list.push(1);",
                                        .files = {{"list.js", "export const list = [];"}}})
                            .atEnd();
  REQUIRE(memory.topScopes.size() == 2);
  const MemoryNode& first = nodeOf(memory, memory.topScopes[0]);
  CHECK(first.label == "list.js");
  CHECK(slotsOf(first) == "list = [1]");
  CHECK(targetOf(first, "list") == targetOf(nodeOf(memory, memory.topScopes[1]), "list"));
}

TEST_CASE("memory: in Node, an emitter holds its listeners and a file operation its callback") {
  const Watched run(R"(// host: node
    const bus = new (require('events'))(), seen = [];
    bus.on('x', function heard() { seen.push(1); });
    require('fs').readFile(__filename, function read() { bus.emit('x'); });
    debugger;)");
  const Memory memory = run.atDebugger();
  const MemoryNode& file = nodeOf(memory, memory.frames.at(0).scopes.at(0));
  CHECK(file.kind == NodeKind::ModuleScope);
  CHECK(slotsOf(nodeOf(memory, targetOf(file, "bus"))) == "holds = ƒ heard()");
  CHECK(callbackOf(memory, 0).label == "read");
  CHECK(run.at(run.stepOfDebugger() + 3).topScopes == std::vector{file.id});
}

TEST_CASE("memory: a step shows the heap of its own thread") {
  const Watched run(
      Program{.code = "const here = [1]; new Worker('w.js'); setTimeout(() => { debugger; }, 500);",
              .files = {{"w.js", "const there = [2]; debugger;"}}});
  CHECK(run.atDebugger(0).thread == 1);
  CHECK(slotsOf(globalsOf(run.atDebugger(0))) == "there = [2]");
  CHECK(slotsOf(globalsOf(run.atDebugger(1))) == "here = [1]");
}

TEST_CASE("memory: the steps of a lock have pictures too") {
  const Watched run("const kept = [1]; navigator.locks.request('a', () => {});");
  for (const Memory& memory : run.pictures(0, run.trace.steps.size())) CHECK(memory.isKnown);
}

TEST_CASE("memory: large graphs and deep stacks are cut, with counts") {
  const Memory list = Watched("let head = null; for (let i = 0; i < 5000; i++) head = {next: head};").atEnd();
  CHECK(list.nodes.size() == trace::kMostMemoryNodes);
  CHECK(list.nodesLeftOut == 1);
  const Memory deep = Watched("function f(n) { if (n > 0) f(n - 1); else debugger; } f(98);").atDebugger();
  CHECK(deep.frames.size() + deep.framesLeftOut == 100);
  CHECK(slotsOf(nodeOf(deep, deep.frames.back().scopes.at(0))) == "n = 0");
}

TEST_CASE("memory: a run that was stopped can still be read at its end") {
  const Memory memory = Watched("const kept = [1]; function spin(n) { for (;;); } spin(5);").atEnd();
  CHECK(slotsOf(global(memory, "kept")) == "0 = 1");
  CHECK(slotsOf(nodeOf(memory, memory.frames.back().scopes.at(0))) == "n = 5");
}

TEST_CASE("memory: values open as they were then, a page at a time") {
  const Watched run(R"(
    const o = {list: Array.from({length: 250}, (_, i) => i)}, n = 1;
    console.log('%s', 'first', o.list.length > 0 && {o});
    debugger;
    o.list = null;)");
  const ValuePlace place = run.variable("o", run.stepOfDebugger());
  const MemoryId list = targetOf(run.open(place).node, "list");
  const MemoryNode page = run.open(place.inside(list).from(200)).node;
  CHECK(page.slots.size() == 50);
  CHECK(page.slots.at(0).name == "200");
  CHECK(page.slotsLeftOut() == 0);

  const std::size_t last = run.trace.steps.size() - 1;
  CHECK(slotsOf(run.open(run.variable("o", last)).node) == "list = null");
  CHECK_FALSE(run.open(run.variable("o", 3).inside(list)).isKnown);
  CHECK(run.open(run.variable("n", last)).node.id == 0);

  const std::uint32_t log = run.trace.steps[trace::consoleLines(run.trace).at(0).step];
  CHECK(slotsOf(run.open(ValuePlace::ofLog(log)).node) == R"(0 = "%s", 1 = "first", 2 = {o: {…}})");
  CHECK_FALSE(run.open(ValuePlace::ofLog(1'000'000)).isKnown);
}

TEST_CASE(
    "memory: over the course, asking changes no trace, and a picture is the same however it is asked for") {
  constexpr std::size_t kOneIn = 9;
  constexpr std::size_t kSteps = 30;
  const std::filesystem::path examples = LOOPSCOPE_SOURCE_DIR "/examples";
  std::size_t number = 0;
  for (const teach::Chapter& chapter : teach::parseCourse(app::readText(examples / "course.md")).chapters) {
    for (const teach::CourseEntry& lesson : chapter.lessons) {
      if (number++ % kOneIn != 0) continue;
      CAPTURE(lesson.program);
      const Watched run(app::loadProgram(examples / lesson.program));
      const std::size_t count = run.trace.steps.size();
      trace::MemoryQuestion question;
      question.askForSteps(run.trace, count - std::min(count, kSteps), kSteps);
      trace::Trace again;
      const trace::MemoryAnswer answer =
          hosts::readMemory(run.program, trace::memoryQuestionFromJson(trace::toJson(question)), &again);
      const bool isSameRun = trace::toBytes(again) == trace::toBytes(run.trace);
      CHECK(isSameRun);
      CHECK(trace::memoryAnswerFromJson(trace::toJson(answer))->pictures == answer.pictures);
      const Memory& middle = answer.pictures[answer.pictures.size() / 2];
      CHECK(run.at(middle.step) == middle);
    }
  }
  CHECK(number > kOneIn);
}

}  // namespace
}  // namespace loopscope::memory_test
