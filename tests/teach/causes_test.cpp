#include "teach/why/causes.h"

#include "base/json.h"
#include "teach/support.h"

namespace loopscope::teach {
namespace {

std::string told(const Explanation& explanation) {
  std::string text;
  for (const Cause& cause : explanation.causes) text += cause.text + "\n";
  return text;
}

std::string whyJob(const char* code, std::string_view label) {
  const trace::Trace trace = run(code);
  return told(explainJob(trace, jobLabelled(trace, label)));
}

TEST_CASE("a late timer names who set it and what it waited behind") {
  const trace::Trace trace = run(R"(// cost: work 200 ms
function work() {}
setTimeout(function tick() { console.log('tick'); }, 0);
Promise.resolve().then(() => {}).then(() => {});
work();)");
  const Explanation why = explainStep(trace, stepOfLog(trace, "tick"));
  CHECK(why.title == "tick");
  CHECK(told(why) ==
        "Set on line 3 for 0 ms, by the script.\n"
        "It joined the timer queue at once.\n"
        "It waited 200 ms: 200 ms for the script, then 2 microtasks.\n"
        "It ran at 200 ms, as a task, with the stack empty and no microtask left.\n"
        "tick() printed this on line 3.\n");
  CHECK(why.causes.front().job == jobLabelled(trace, "script"));
  CHECK(why.causes.back().step == stepOfLog(trace, "tick"));
  CHECK(json::Document(toJson(why)).root()["causes"].size() == 5);
}

TEST_CASE("a reaction names the job that settled its promise") {
  checkSays(
      whyJob(
          "new Promise((done) => setTimeout(function ring() { done(); }, 50))\n  .then(function show() {});",
          "show"),
      "at 50 ms, when ring() fulfilled the promise from new Promise() on line 1.");
}

TEST_CASE("the two extra ticks are explained") {
  const trace::Trace trace =
      run("Promise.resolve().then(function give() { return Promise.resolve(); })\n"
          "  .then(function show() {});");
  const trace::JobId adopt = explainJob(trace, jobLabelled(trace, "show")).causes.at(1).job;
  const Explanation second = explainJob(trace, adopt);
  checkSays(told(second), "the second of two extra ticks");
  checkSays(told(explainJob(trace, second.causes.front().job)), "give() resolved a promise with another");
}

TEST_CASE("a job that never runs says why") {
  checkSays(whyJob("clearTimeout(setTimeout(function never() {}, 10));", "never"),
            "clearTimeout() removed it");
  checkSays(whyJob("new Promise(() => {}).then(function never() {});", "never"), "never settled");
}

TEST_CASE("the fifth hash waited for a pool thread") {
  const trace::Trace trace = run(R"(// host: node
for (let i = 1; i <= 5; i++) require('crypto').pbkdf2('a', 'b', 10000, 8, 'sha1', () => console.log(i));)");
  checkSays(told(explainStep(trace, stepOfLog(trace, "5"))), "for a pool thread");
}

TEST_CASE("a listener's line leads back to the click") {
  const trace::Trace trace =
      run("// click: #go @ 100\ngo.addEventListener('click', function heard() { console.log('click'); });",
          "<button id=go>Go</button>");
  const std::string why = told(explainStep(trace, stepOfLog(trace, "click")));
  checkSays(why, "The user acted at 100 ms.");
  checkSays(why, "The click event reached heard(), which was added on line 2.");
}

TEST_CASE("what a listener scheduled names the listener, and leads on to the click") {
  const trace::Trace trace = run(R"(// click: #go @ 100
new Promise((done) => go.addEventListener('click', function heard() {
  setTimeout(function later() {}, 5);
  done();
})).then(function after() {});)",
                                 "<button id=go>Go</button>");
  const Explanation why = explainJob(trace, jobLabelled(trace, "later"));
  CHECK(why.causes.at(0).text == "The click event reached heard(), which was added on line 2.");
  CHECK(why.causes.at(1).text == "Set on line 3 for 5 ms, by heard().");
  CHECK(why.causes.at(1).job == jobLabelled(trace, "heard"));
  checkSays(told(explainJob(trace, why.causes.at(0).job)), "The user acted");
  checkSays(told(explainJob(trace, jobLabelled(trace, "after"))), "when heard() fulfilled");
}

std::string whyUncaught(const std::string& code, const char* worker = "") {
  Program program = programOf(code);
  program.files["w.js"] = worker;
  const trace::Trace trace = hosts::simulate(std::move(program));
  for (const trace::ConsoleLine& line : trace::consoleLines(trace)) {
    if (line.level == trace::LogLevel::Uncaught) return told(explainStep(trace, line.step));
  }
  return "nothing went uncaught";
}

TEST_CASE("an uncaught error names its line") {
  for (const std::string host : {"// host: browser\n", "// host: node\n"}) {
    checkSays(whyUncaught(host + "setTimeout(function tick() {\n  null.x;\n});"), "comes from line 3.");
    checkSays(whyUncaught(host + "function f() {\n  throw 'text';\n}\nf();"), "comes from line 3.");
    checkSays(whyUncaught(host + "await 0;\nthrow new Error('late');"), "comes from line 3.");
  }
  checkSays(whyUncaught("try { throw 1; } catch {}\nnew Worker('w.js');", "\n\nnull.x;"),
            "comes from line 3 of w.js.");
}

TEST_CASE("an unhandled rejection names the line that began it") {
  for (const std::string host : {"// host: browser\n", "// host: node\n"}) {
    checkSays(whyUncaught(host + "\nPromise.reject('text');"), "On line 3, the script rejected the promise");
    checkSays(whyUncaught(host + "new Promise((_, no) => setTimeout(function ring() {\n  no(1);\n}));"),
              "On line 3, ring() rejected the promise from new Promise() on line 2.");
    const std::string chain = whyUncaught(host + R"(function check() {
  throw new Error('bad');
}
async function load() { await 0; check(); }
async function main() { await load(); }
main().then(() => {});)");
    checkSays(whyUncaught(host + "const one = Promise.reject(1);\nPromise.all([one]).finally(() => {});"),
              "On line 2, the script rejected");
    checkSays(chain, "check() threw on line 3, which rejected the promise from load()");
    checkSays(chain, "it passed on to the promise from then() on line 7.");
    checkSays(whyUncaught(host + "Promise.reject(1).catch(function again(error) {\n  throw error;\n});"),
              "again() threw on line 3");
  }
  checkSays(whyUncaught("// network: x fail\nfetch('x');"),
            "The promise from fetch() on line 2 was rejected");
}

TEST_CASE("a frame names its caller, the line and the job") {
  const trace::Trace trace = run(R"(function inner() {}
setTimeout(function outer() {
  inner();
  new Promise(function executor() {});
  (async function pausing() { await 0; })();
}, 10);)");
  const auto whyFrame = [&](std::string_view name) {
    trace::FrameId id = 1;
    while (id < trace.frames.rows.size() && trace.text(trace.frames[id].name) != name) ++id;
    return explainFrame(trace, id);
  };
  CHECK(whyFrame("inner").title == "inner");
  CHECK(told(whyFrame("inner")) ==
        "This call is part of outer(), which started at 10 ms.\n"
        "On line 3, outer() called inner() at 10 ms, with no queue in between.\n"
        "It returned at 10 ms.\n");
  CHECK(whyFrame("inner").causes.at(0).job == jobLabelled(trace, "outer"));
  checkSays(told(whyFrame("executor")), "On line 4, new Promise() called executor()");
  checkSays(told(whyFrame("pausing")), "It paused on line 5");
  checkSays(told(whyFrame("outer")), "Set on line 2 for 10 ms");
  CHECK(whyFrame("absent").causes.empty());
}

TEST_CASE("ticks are not counted as microtasks") {
  const char* code = R"(// host: node
setImmediate(function last() {}); queueMicrotask(() => {});
process.nextTick(function tick() {}); process.nextTick(() => {});)";
  checkSays(whyJob(code, "last"), "the script, then 2 ticks, then 1 microtask.");
  checkSays(whyJob(code, ": tick"), "when Node emptied the nextTick queue.");
}

TEST_CASE("a long wait is summed up") {
  checkSays(
      whyJob("for (let i = 0; i < 50; i++) setTimeout(() => {});\nsetTimeout(function last() {});", "last"),
      "then 47 more jobs");
}

TEST_CASE("an unknown job has no causes") {
  CHECK(explainJob(run(""), 999).causes.empty());
}

}  // namespace
}  // namespace loopscope::teach
