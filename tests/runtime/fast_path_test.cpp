// tests/random/hot.mjs compares whole random programs. These are the cases that those are unlikely to meet.
#include <doctest/doctest.h>

#include "support/running.h"
#include "trace/bytes.h"

namespace loopscope {
namespace {

using trace::Ending;

trace::Trace runWith(const std::string& code, bool usesFastPath) {
  Program program;
  program.code = code;
  program.limits.usesFastPath = usesFastPath;
  return hosts::simulate(std::move(program));
}

// Gives how many times less work it was on the fast path.
double checkSame(const std::string& code, const std::string& output) {
  INFO(code);
  trace::Trace fast = runWith(code, true);
  trace::Trace slow = runWith(code, false);
  CHECK(printed(fast) == output);
  const double gain = slow.outcome.workUsed / fast.outcome.workUsed;
  fast.outcome.workUsed = slow.outcome.workUsed = 0;
  CHECK((trace::toBytes(fast) == trace::toBytes(slow)));
  return gain;
}

double timeOfLog(const trace::Trace& trace) {
  return std::stod(printed(trace));
}

TEST_CASE("each kind of hot code takes the fast path, and leaves the same trace") {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"let s = 0; for (let i = 0; i < 5e4; i++) s += i; console.log(s);", "1249975000"},
      {"const f = (n) => n < 2 ? n : f(n - 1) + f(n - 2); console.log(f(23));", "28657"},
      {"let c = 0; function f(n) { if (n) { f(n - 1); f(n - 1); } c++; } f(14); console.log(c);", "32767"},
      {"const seen = {}; for (let i = 0; i < 5e4; i++) seen[i % 12] = (seen[i % 12] || 0) + 1; "
       "console.log(seen[11]);",
       "4166"},
      {"let n = 0; for (let i = 0; i < 5e4; i++) if ('loop'[i & 3] === 'o' && Number.isInteger(i)) n++; "
       "console.log(n);",
       "25000"},
      {"const sum = (n) => n && n + sum(n - 1); let s = 0; for (let i = 0; i < 20; i++) s += sum(4000); "
       "console.log(s);",
       "160040000"},
      {"const t = new Uint8Array(3); for (let i = 0; i < 5e4; i++) t[i % 3]++; console.log(t.join());",
       "27,27,26"},
      {"const a = []; for (let i = 0; i < 5e4; i++) a.push(i); let s = 0; for (const x of a) s += x & 1;"
       "console.log(s);",
       "25000"},
      {"class C { n = 0; add(k = 2) { this.n += k; } } const c = new C(); for (let i = 0; i < 5e4; i++) "
       "c.add();"
       "console.log(c.n);",
       "100000"},
      {"console.log(Array.from({length: 5e4}, (_, i) => i).map((x) => x * 2).filter((x) => x % 3).reduce((s, "
       "x) "
       "=> s + x));",
       "1666633334"},
  };
  for (const auto& each : cases) {
    INFO(each.first);
    CHECK(checkSame("setTimeout(() => {}, 0.2);\n" + each.first, each.second) > 3);
  }
}

TEST_CASE("an iteration that the fast path gives up leaves nothing behind") {
  checkSame(
      "const a = [{}, 0], t = new Int16Array(1); let n = 0, held = {k: 1};\n"
      "try { for (let i = 0; ; i++) { n++; a[1]++; t[0]++; [a[0], held] = [held, a[0]]; a.push(i); a.pop();\n"
      "  (i < 999 ? a : null).length; } } catch (e) { console.log(n, a[1], t[0], a.length, held.k, e.name); "
      "}",
      "1000 1000 1000 2 1 TypeError");
  checkSame(
      "let s = 0; for (let i = 0; i < 999; i++) { Math.random(); if (i % 200 === 0) String(i); }\n"
      "const next = Math.random(); console.log(next > 0 && next < 1);",
      "true");
}

TEST_CASE("the fast path sees one variable by every way to it") {
  checkSame("var g = 0; for (let i = 0; i < 999; i++) { g++; if (i > 500) globalThis.g++; } console.log(g);",
            "1497");
  checkSame(
      "const make = (n) => [() => ++n, () => n]; const [up, own] = make(0), [, other] = make(0);\n"
      "function sum(read) { let s = 0; for (let i = 0; i < 500; i++) { up(); s += read(); } return s; }\n"
      "console.log(sum(other), sum(own), sum(other));",
      "0 375250 0");
}

TEST_CASE("a remembered call follows its outer variables, and the depth of the stack") {
  checkSame(
      "let base = 1; const f = (n) => n < 2 ? base : f(n - 1) + f(n - 2);\n"
      "for (; base < 4; base++) console.log(f(16));",
      "1597 3194 4791");
  checkSame(
      "const f = (n) => n < 1 ? 0 : n % 2 ? f(n - 1) + 1 : f(n - 1) + 2; let n = 0;\n"
      "const under = (depth) => depth ? under(depth - 1) : (() => { for (; ; n++) f(n); })();\n"
      "try { under(9700); } catch (e) { console.log(n, e.name); }",
      "297 RangeError");
}

TEST_CASE("a pure recursion is charged in full, though hardly run") {
  const std::string fib = "const f = (n) => n < 2 ? n : f(n - 1) + f(n - 2);\n";
  const double ratio = timeOfLog(run(fib + "f(43); console.log(performance.now());")) /
                       timeOfLog(run(fib + "f(42); console.log(performance.now());"));
  CHECK(ratio == doctest::Approx(1.618).epsilon(0.001));
}

TEST_CASE("a loop that an earlier run has been through gives the same again, for less") {
  const std::string code = "let s = 7; for (let i = 0; i < 2e7; i++) s += i / 3; console.log(s);";
  trace::Trace first = run(code);
  trace::Trace second = run(code);
  CHECK(second.outcome.workUsed < first.outcome.workUsed / 4);
  first.outcome.workUsed = second.outcome.workUsed = 0;
  CHECK((trace::toBytes(first) == trace::toBytes(second)));
  CHECK(printed(run("let s = 8; for (let i = 0; i < 2e7; i++) s += i / 3; console.log(s);")) !=
        printed(first));
}

TEST_CASE("code costs the same time on any thread, and whether or not it is folded") {
  const std::string work =
      "const t = performance.now(); let s = 0; for (let i = 0; i < 2e7; i++) s += i;\n"
      "console.log((performance.now() - t).toFixed(3));";
  const trace::Trace page = run(work);
  CHECK(page.outcome.ending == Ending::Finished);
  CHECK(timeOfLog(page) > 20);
  CHECK(printed(run("new Worker('w.js');", {{"w.js", work}})) == printed(page));

  const std::string timed =
      "function f() { const t = performance.now(); t; t; console.log((performance.now() - t).toFixed(6)); "
      "}\n";
  CHECK(printed(run(timed + "for (let i = 0; i < 99; i++) if (i === 90) f();")) ==
        printed(run(timed + "f();")));
}

TEST_CASE("reading the clock in a counted loop does not stretch it") {
  const auto loop = [](const std::string& reading) {
    return "let t = 0; for (let i = 0; i < 1e7; i++) if (i % 1e5 === 0) t = " + reading +
           "; console.log(performance.now());";
  };
  CHECK(timeOfLog(run(loop("Date.now()"))) == doctest::Approx(timeOfLog(run(loop("i")))).epsilon(0.01));
}

}  // namespace
}  // namespace loopscope
