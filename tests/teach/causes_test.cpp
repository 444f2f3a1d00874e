#include "teach/causes.h"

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
  checkSays(why, "The event reached heard(), which was added on line 2.");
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
