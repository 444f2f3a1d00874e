// Only what is proved is called endless. Anything else that goes on is too much work, and its cause is named.
#include <doctest/doctest.h>

#include "support/running.h"
#include "trace/replay.h"

namespace loopscope {
namespace {

using trace::Culprit;
using trace::Ending;

trace::Trace runBriefly(std::string code, std::uint32_t workPercent) {
  Program program;
  program.code = std::move(code);
  program.limits.workPercent = workPercent;
  program.limits.microtasksInARow = 3000;
  return hosts::simulate(std::move(program));
}

std::string messageOf(const trace::Trace& trace) {
  return std::string(trace.text(trace.outcome.message));
}

unsigned lineOf(const trace::Trace& trace) {
  return trace.ranges[trace.outcome.range].line;
}

void checkAllEnd(Ending ending, std::initializer_list<const char*> programs) {
  for (const std::string code : programs) {
    const trace::Trace trace = run(code);
    INFO(code, "\n", messageOf(trace));
    CHECK(trace.outcome.ending == ending);
    CHECK(trace.outcome.workUsed < 0.02);
  }
}

TEST_CASE("a loop that cannot end is stopped at once") {
  checkAllEnd(
      Ending::EndlessLoop,
      {
          "for (;;);",
          "do {} while (1);",
          "let locked = true; setTimeout(() => { locked = false; }); while (locked) {}",
          "let i = 0; while (i < 10) console.log(i);",
          "var i = 0, sum = 0; while (i < 10) { sum += 2; console.log(`sum ${sum}`, { i }); }",
          "for (let i = 0; i < 10; i--) {}",
          "let j = 0; for (let i = 0; i < 5; j++) console.log(i, j);",
          "const list = [1, 2]; let sum = 0; for (let i = 1; i >= 0; i++) sum += list[i];",
          "const users = [{ name: 'Ada' }]; let i = 0; while (i < users.length) console.log(users[i]);",
          "let i = 0; while (i !== 10) i += 3;",
          "let i = 0; while (i != 5) i = (i + 2) % 10;",
          "let i = 0; while (i < 10) { if (i === 3) continue; i++; }",
          "let n = -5; while (n !== 1) n = n % 2 ? 3 * n + 1 : n / 2;",
          "((low, high) => { while (low < high) { const mid = (low + high) >> 1; low = mid; } })(0, 9);",
          "const state = { done: false }; let spins = 0; while (!state.done) spins++;",
          "let ready = false; const isReady = () => ready; while (true) { if (isReady()) break; }",
          "class Job { done = false; wait() { while (!this.done) this.go(); } go() {} } new Job().wait();",
          "let done = false; while (!done) setTimeout(() => { done = true; });",
          "let done = false; while (!done) Promise.resolve().then(() => { done = true; });",
          "for (;;) { let sum = 0; for (let i = 0; i < 3; i++) { if (i > 1) break; sum += Math.random(); } }",
          "for (;;) try { throw 1; } catch {}",
          "let s = 'a'; while (s !== 'c') switch (s) { case 'a': s = 'b'; break; default: s = 'a'; }",
          "const s = ' a '; for (let i = 0; i < s.length; ) console.log(s.trim(), s[i], String(i));",
          "const queue = [1]; while (queue.length > 0) queue.push(1);",
          "// host: node\nlet i = 0; while (i < 10) console.log(i);",
          "let i = 0; export {}; while (i < 1) Date.now();",
      });
}

TEST_CASE("a chain of microtasks that cannot end is stopped at once") {
  checkAllEnd(
      Ending::EndlessMicrotasks,
      {
          "(function again() { queueMicrotask(again); })();",
          "const again = () => Promise.resolve().then(again); again();",
          "(function again(n) { console.log('link', n); Promise.resolve().then(() => again(n + 1)); })(1);",
          "let n = 0; function a() { n++; queueMicrotask(b); } function b() { queueMicrotask(a); } a();",
          "let done = false; setTimeout(() => { done = true; }); while (!done) await Promise.resolve();",
          "const step = async () => 1; (async () => { for (;;) await step(); })();",
          "for (;;) await new Promise((resolve) => resolve());",
          "async function spin() { await null; spin(); } spin();",
          "async function spin() { await null; return spin(); } spin();",
          "async function spin(n) { await 0; await spin(n + 1); console.log('never'); } spin(0);",
          "// host: node\nPromise.resolve().then(() => {}); (function go() { process.nextTick(go); })();",
          "// host: node\nfunction a() { process.nextTick(b); } function b() { queueMicrotask(a); } a();",
      });
}

TEST_CASE("nothing that ends is called endless, however it gets out") {
  for (const std::string code : {
           "let i = 0; while (true) if (++i === 500) break;",
           "let i = 0; while (i !== 1500) i += 3;",
           "let n = 0, go = 1; while (go) switch (++n) { default: continue; case 500: case 0: go = 0; }",
           "let x = 1; while (x > 0) x /= 2;",
           "let x = 1; while (x !== Infinity) x *= 2;",
           "let x = 1; while (x - x === 0) x *= 2;",
           "let x = 1; while (1 / x > 0) x *= 2;",
           "let x = 1; while (x > 0) x = (x + 1e7) | 0;",
           "let i = 1; while (i) i = (i + 1) % 500;",
           "let s = ''; while (s.length < 500) s += 'x';",
           "let s = '1'; while (s < 1e200) s += '1';",
           "while (Math.random() < 0.999);",
           "const end = Date.now() + 50; while (Date.now() < end);",
           "const list = []; while (list[500] === undefined) list.push(1);",
           "const list = Array(150).fill(1); for (let i = 0; list[i]; i++);",
           "let n = 0; const o = { get done() { return ++n > 500; } }; while (!o.done);",
           "let n = 0; const o = { valueOf: () => n++ }; while (o < 500);",
           "let n = 0; const o = new Proxy({}, { get: () => ++n > 500 }); while (!o.done);",
           "let n = 0; const o = { done: false }, same = o; while (!o.done) same.done = ++n > 500;",
           "var done = false, n = 0; while (!done) globalThis.done = ++n > 500;",
           "(function () { let n = 0; const add = () => n++; while (n < 500) add(); })();",
           "(function (n) { const all = arguments; while (n < 500) all[0]++; })(0);",
           "var n = 0, o = { n: 0 }; with (o) while (n < 500) o.n++;",
           "let n = 0; while (n < 500) eval('n++');",
           "let n = 0, c = console, l = c.log; c.log = () => n++; while (n < 500) console.log(); c.log = l;",
           "let n = 0; Math.floor = () => n++; while (n < 500) Math.floor(1);",
           "let n = 0; const step = () => { if (++n > 500) throw 1; }; try { for (;;) step(); } catch {}",
           "let n = 0, o = { a: 1 }; try { for (;;) { o.a; if (++n > 500) o = null; } } catch {}",
           "let n = 0; try { for (;;) if (++n > 500) missing; } catch {}",
           "let n = 0; const c = 1; try { for (;;) if (++n > 500) c = 2; } catch {}",
           "let n = 0; try { for (;;) { if (++n > 500) late; let late; } } catch {}",
           "let n = 0; const down = (k) => { if (k > 500) down(k); }; try { for (;;) down(n++); } catch {}",
           "let n = 0; out: for (;;) for (;;) if (++n > 500) break out;",
           "let n = 0; for (;;) try { continue; } finally { if (++n > 500) break; }",
           "(function () { let n = 0; for (;;) if (++n > 500) return; })();",
           "let f = () => 0; for (let go = true; go; ) { const n = f() + 1; f = () => n; go = n < 500; }",
           "let n = 0; function* all() { for (;;) yield; } for (const each of all()) if (++n > 500) break;",
           "(function again(n) { if (n < 500) queueMicrotask(() => again(n + 1)); })(0);",
           R"(let done = false; (async () => { for (let i = 0; i < 500; i++) await 0; done = true; })();
              while (!done) await 0;)",
           R"(let done = false, p = Promise.resolve(); for (let i = 0; i < 500; i++) p = p.then();
              p.then(() => { done = true; }); (function again() { if (!done) queueMicrotask(again); })();)",
           "async function spin(n) { await 0; if (n < 500) await spin(n + 1); } await spin(0);",
       }) {
    const trace::Trace trace = run(code + "\nconsole.log('end');");
    INFO(code, "\n", messageOf(trace));
    CHECK(trace.outcome.ending == Ending::Finished);
    CHECK(printed(trace) == "end");
  }
}

TEST_CASE("an endless loop is named, with what it printed on the way") {
  const trace::Trace trace = run("let i = 0;\nwhile (i < 10)\n  console.log(i);");
  CHECK(lineOf(trace) == 2);
  CHECK(trace.outcome.culprit == Culprit::Loop);
  CHECK(trace::output(trace).size() == 49);
  CHECK(run("let s = ''; for (;;) s += 'x';").outcome.culprit == Culprit::GrowingLoop);
}

TEST_CASE("what a real engine would do is said of the thread that is stuck") {
  const std::string chain = "(function again() { queueMicrotask(again); })();";
  CHECK(reasonNames(run(chain), "a real page would freeze"));
  CHECK(reasonNames(run("// host: node\n" + chain), "a real program would hang"));
  const trace::Trace inWorker = run("new Worker('w.js');", {{"w.js", chain}});
  CHECK(inWorker.outcome.ending == Ending::EndlessMicrotasks);
  CHECK(reasonNames(inWorker, "a real worker would never answer"));
}

TEST_CASE("the page goes on beside a stuck worker, whose messages pile up") {
  const trace::Trace trace =
      run("const worker = new Worker('w.js');"
          "for (const time of [10, 20, 9e4]) setTimeout(() => { worker.postMessage(1); console.log(time); }, "
          "time);",
          {{"w.js", "onmessage = () => { for (;;); };"}});
  CHECK(trace.outcome.ending == Ending::EndlessLoop);
  CHECK(trace::output(trace).size() == 3);
  trace::Replay replay(trace);
  replay.seek(replay.stepCount());
  CHECK(replay.state().threads[1].queue(trace::Queue::Message).size() == 2);
  CHECK_FALSE(replay.state().threads[1].stack.empty());
}

TEST_CASE("a worker that prints without end does so until it is terminated") {
  const trace::Trace trace =
      run("const worker = new Worker('w.js'); setTimeout(() => worker.terminate(), 200);",
          {{"w.js", "for (let i = 0; ; i++) { for (let j = 0; j < 1e5; j++); console.log(i); }"}});
  CHECK(trace.outcome.ending == Ending::Finished);
  CHECK(trace::output(trace).size() > 50);
}

TEST_CASE("too much work names the outer loop or the call, and claims no more") {
  struct Case {
    const char* code;
    Culprit culprit;
    unsigned line;
    const char* subject;
  };
  for (const Case& each : std::initializer_list<Case>{
           {"let s = 0;\nfor (let i = 0; i < 1e12; i++)\n  for (let j = 0; j < 100; j++) s += j;",
            Culprit::Loop, 2, "This loop"},
           {"function fib(n) {\n  return n < 2 ? n : fib(n - 1) + fib(n - 2) + Math.random();\n}\nfib(60);",
            Culprit::Call, 4, "This call of fib "},
           {"let a = [];\nfor (let i = 0; i < 60; i++) a = [a, a];\nJSON.stringify(a);", Culprit::Call, 3,
            "This call of JSON.stringify "},
           {"\n/(a+)+$/.test('a'.repeat(60) + 'b');", Culprit::RegExp, 2, "This regular expression"},
           {"(function again(n) {\n  if (n < 1e9) queueMicrotask(() => again(n + 1));\n})(0);",
            Culprit::Chain, 2, "This chain"},
       }) {
    const trace::Trace trace = runBriefly(each.code, each.culprit == Culprit::RegExp ? 12 : 1);
    INFO(std::string(each.code), "\n", messageOf(trace));
    CHECK(trace.outcome.ending == Ending::TooMuchWork);
    CHECK(trace.outcome.culprit == each.culprit);
    CHECK(lineOf(trace) == each.line);
    CHECK(messageOf(trace).starts_with(each.subject));
    CHECK_FALSE(reasonNames(trace, "never"));
  }
}

TEST_CASE("a flood of output names the loop that makes it") {
  const trace::Trace trace =
      run("const line = 'x'.repeat(1e5);\nfor (let i = 0; i < 1e9; i++)\n  console.log(line);");
  CHECK(trace.outcome.ending == Ending::TooMuchOutput);
  CHECK(trace.outcome.culprit == Culprit::Loop);
  CHECK(lineOf(trace) == 2);
}

TEST_CASE("a long run reports its progress, and a short one does not") {
  std::vector<loop::RunProgress> reports;
  Program program;
  program.limits.onProgress = [&](const loop::RunProgress& progress) { reports.push_back(progress); };
  program.code = "console.log(1);";
  hosts::simulate(program);
  CHECK(reports.empty());
  program.code = "for (let i = 0; i < 1e12; i++) 'x'.repeat(1e5).toUpperCase();";
  program.limits.isAbandoned = [&] { return reports.size() == 2; };
  hosts::simulate(program);
  REQUIRE(reports.size() >= 2);
  CHECK(reports[0].workUsed < reports[1].workUsed);
  CHECK(reports[0].time < reports[1].time);
}

}  // namespace
}  // namespace loopscope
