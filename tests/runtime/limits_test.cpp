// No program hangs or crashes the engine. To be quick, most of these runs get a small share of the allowance.
#include <doctest/doctest.h>

#include "support/running.h"
#include "trace/replay.h"

namespace loopscope {
namespace {

using trace::Ending;

trace::Trace runBriefly(std::string code) {
  Program program;
  program.code = std::move(code);
  program.limits.workPercent = 2;
  program.limits.memoryBytes = std::size_t{8} << 20U;
  program.limits.tasks = 200;
  program.limits.microtasksInARow = 3000;
  return hosts::simulate(std::move(program));
}

void checkStops(const std::string& code, Ending ending, std::string_view reason, unsigned line = 0) {
  INFO(code);
  const trace::Trace trace = runBriefly("console.log('before');\n" + code);
  INFO(std::string(trace.text(trace.outcome.message)));
  CHECK(trace.outcome.ending == ending);
  CHECK(reasonNames(trace, reason));
  CHECK(trace::exitStatus(trace.outcome) == 3);
  CHECK(printed(trace) == "before");
  if (line != 0) CHECK(trace.ranges[trace.outcome.range].line == line);
}

double endTime(const trace::Trace& trace) {
  return trace.events.back().time;
}

TEST_CASE("an endless loop is stopped, and no catch or finally outlives it") {
  checkStops("while (true) {}", Ending::EndlessLoop, "a real page would freeze", 2);
  checkStops(
      "for (;;) try { for (;;); } catch { console.log('caught'); } finally { console.log('finally'); }",
      Ending::EndlessLoop, "never ends", 2);
  checkStops("function* all() { for (;;) yield; }\nfor (const each of all());", Ending::TooMuchWork,
             "This loop", 3);
}

TEST_CASE("a timer is seen in its queue behind an endless loop") {
  const trace::Trace trace = runBriefly("setTimeout(() => {}, 1000);\nwhile (true) {}");
  trace::Replay replay(trace);
  replay.seek(replay.stepCount());
  CHECK(replay.state().threads[0].queue(trace::Queue::Timer).size() == 1);
  CHECK(replay.state().threads[0].stack.size() == 1);
}

TEST_CASE("a program that never finishes is paused") {
  checkStops("setInterval(() => {}, 1000);", Ending::Paused, "200 tasks");
  checkStops("(function frame() { requestAnimationFrame(frame); })();", Ending::Paused, "200 tasks");
}

TEST_CASE("endless recursion is a RangeError that can be caught, by any route") {
  for (const std::string recursion :
       {"(function down() { down(); })()", "({ get down() { return this.down; } }).down",
        "(function down() { [1].forEach(down); })()", "(function down() { [2, 1].sort(down); })()",
        "(function down() { 'a'.replace(/a/, down); })()", "`${{ toString() { return `${this}`; } }}`",
        "new (class Down { constructor() { new Down(); } })()",
        "[...(function* down() { yield* down(); })()]", "(function* down(a = down()) {})()",
        "await (async function down() { await down(); })()", "(function down() { eval('down()'); })()",
        "JSON.stringify({ toJSON() { return JSON.stringify(this); } })",
        "new Proxy({}, { get: (target, key, self) => self[key] }).a"}) {
    INFO(recursion);
    CHECK(printed(run("(async () => { try { " + recursion +
                      "; } catch (error) { console.log(`${error}`); } })();")) ==
          "RangeError: Maximum call stack size exceeded");
  }
}

TEST_CASE("an overflow shows the full stack") {
  const trace::Trace trace = run("function down() { down(); }\ndown();");
  CHECK(trace::exitStatus(trace.outcome) == 1);
  trace::Replay replay(trace);
  std::size_t deepest = 0;
  for (std::size_t step = 0; step < replay.stepCount(); ++step) {
    replay.seek(step);
    deepest = std::max(deepest, replay.state().threads[0].stack.size());
  }
  CHECK(deepest == loop::Limits().callDepth);
}

TEST_CASE("a memory hog is stopped") {
  checkStops("const all = []; for (;;) all.push('x'.repeat(1e5) + all.length);", Ending::OutOfMemory, "8 MB");
  checkStops("for (let text = 'x'; ; ) try { text += text; } catch {}", Ending::OutOfMemory, "8 MB");
  checkStops("new ArrayBuffer(1e9);", Ending::OutOfMemory, "8 MB");
  checkStops("1n << 50_000_000n;", Ending::OutOfMemory, "8 MB");
}

TEST_CASE("a BigInt that would take too long is stopped, even inside one operator") {
  checkStops("try { 10n ** 100_000_000n; } catch {}", Ending::TooMuchWork, "more work", 2);
}

TEST_CASE("no loop is taken for endless because its counter is a BigInt") {
  CHECK(printed(run("const one = BigInt(1); let n = BigInt(3000); while (n) n -= one; console.log(n);")) ==
        "0n");
}

TEST_CASE("a backtracking regular expression is stopped") {
  checkStops("/(a+)+$/.test('a'.repeat(60) + 'b');", Ending::TooMuchWork, "more work", 2);
}

TEST_CASE("a flood of logs is stopped, and what was printed is kept") {
  const trace::Trace trace =
      run("const line = 'x'.repeat(1e5); for (let i = 0; i < 1e9; i++) console.log(line);");
  CHECK(trace.outcome.ending == Ending::TooMuchOutput);
  CHECK(trace::output(trace).size() > 50);
}

TEST_CASE("source that is too long or too deep is refused") {
  const trace::Trace deep = run(std::string(50'000, '[') + std::string(50'000, ']'));
  CHECK(deep.outcome.ending == Ending::Refused);
  CHECK(reasonNames(deep, "nested"));
  const trace::Trace large = run(std::string(8'000'000, ';'));
  CHECK(large.outcome.ending == Ending::Refused);
  CHECK(reasonNames(large, "too long"));
}

TEST_CASE("long waits finish, and their time is on the clock") {
  const trace::Trace busy = runBriefly("const end = Date.now() + 30000; while (Date.now() < end);");
  CHECK(busy.outcome.ending == Ending::Finished);
  CHECK(endTime(busy) == doctest::Approx(30'000).epsilon(0.01));

  const trace::Trace hour = runBriefly("setTimeout(() => console.log('late'), 3600e3);");
  CHECK(printed(hour) == "late");
  CHECK(endTime(hour) == doctest::Approx(3'600'000));

  const trace::Trace counted = runBriefly("for (var i = 0; i < 1e9; i++) {}\nconsole.log(i);");
  CHECK(printed(counted) == "1000000000");
  CHECK(endTime(counted) == doctest::Approx(1000).epsilon(0.01));
}

TEST_CASE("a long loop runs whole, and is folded on screen") {
  const trace::Trace trace = run("let sum = 0;\nfor (let i = 0; i < 1e6; i++) sum += i;\nconsole.log(sum);");
  CHECK(printed(trace) == "499999500000");
  CHECK(trace.steps.size() < 200);
  const auto fold = std::find_if(trace.events.begin(), trace.events.end(), [](const trace::Event& event) {
    return event.kind == trace::EventKind::Fold;
  });
  REQUIRE(fold != trace.events.end());
  CHECK(fold->count() == 1'000'000 - 50);
}

TEST_CASE("an abandoned run ends at the next look, whatever it is busy with") {
  std::string longSource;
  for (int index = 0; index < 9000; ++index) longSource += "[1, 2].length;";
  for (const std::string& code : std::vector<std::string>{
           "for (;;) try { for (let i = 0; i < 1e15; ) i += 1 + i % 3; } finally { console.log('finally'); }",
           "/(a+)+$/.test('a'.repeat(60) + 'b');",
           "Array(3e6).join('x');",
           "for (let i = 0; i < 1e15; i++) await 0;",
           "// host: node\nrequire('crypto').pbkdf2Sync('a', 'b', 1e6, 20, 'sha1')[0];",
           "// host: node\nrequire('crypto').createHash('md5').update(Buffer.alloc(8e7)).digest('hex');",
           longSource,
           "try { eval('" + longSource + "'); } catch {}",
       }) {
    INFO(code.substr(0, 80));
    constexpr int kLooksBefore = 150;
    int looks = 0;
    Program program;
    program.code = code + "\nconsole.log('after');";
    program.limits.isAbandoned = [&] { return ++looks > kLooksBefore; };
    const trace::Trace trace = hosts::simulate(std::move(program));
    CHECK(reasonNames(trace, "abandoned"));
    CHECK(printed(trace).empty());
    CHECK(looks < kLooksBefore + 20);
  }
  CHECK(printed(run("console.log('next');")) == "next");
}

TEST_CASE("a stopped run leaves nothing behind for the next") {
  runBriefly("Array.prototype.map = null; globalThis.left = 1; for (;;);");
  CHECK(printed(run("console.log(typeof left, [1].map((x) => x + 1).join());")) == "undefined 2");
}

}  // namespace
}  // namespace loopscope
