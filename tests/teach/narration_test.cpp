// Sentences that must be true of the step that they tell.
#include "teach/narration/narration.h"

#include "teach/support.h"

namespace loopscope::teach {
namespace {

std::string storyOf(const Program& program) {
  const trace::Trace trace = hosts::simulate(program);
  trace::Replay replay(trace);
  std::string story;
  for (std::size_t step = 0; step < replay.stepCount(); ++step) {
    replay.seek(step);
    story += narrate(replay) + "\n";
  }
  return story;
}

std::string storyOf(const char* code, const char* html = "") {
  return storyOf(programOf(code, html));
}

std::size_t timesSaid(const std::string& story, std::string_view part) {
  std::size_t times = 0;
  for (auto at = story.find(part); at != std::string::npos; at = story.find(part, at + 1)) ++times;
  return times;
}

TEST_CASE("an anonymous callback is named by its line, whatever its first words") {
  const std::string story = storyOf("Promise.resolve(1).then((x) => x * 2).then(() => 1).then((x) => x);");
  checkSays(story, "The callback on line 1 waits outside the queues");
  for (const char* garbled : {"2()", "1()", " x()"}) CHECK(timesSaid(story, garbled) == 0);
  checkSays(storyOf("", "<button onclick='save'>Go</button>"), "The handler “save” now listens for click");
}

TEST_CASE("no function is named that the learner did not write") {
  Program program = programOf("new Worker('w.js');");
  program.files["w.js"] = "";
  CHECK(timesSaid(storyOf(program), "start()") == 0);
  CHECK(timesSaid(storyOf("// host: node\nrequire('fs').promises.readFile(__filename);"
                          "require('timers/promises').setTimeout(5);"),
                  "resolve()") == 0);
  checkSays(storyOf("class A { x = 1; } new A();"), "calls the set-up of the class on line 1");
}

TEST_CASE("a hidden job of the engine's own is not a then() that lacks a callback") {
  for (const char* code :
       {"navigator.locks.request('x', async () => {});", "Promise.resolve().finally(() => {});"}) {
    const std::string story = storyOf(code);
    checkSays(story, "work of its own");
    CHECK(timesSaid(story, "has no callback") == 0);
  }
  checkSays(storyOf("Promise.resolve().catch(() => {});"), "This catch() has no callback");
}

TEST_CASE("two runs of one callback in one sentence are told apart") {
  checkSays(
      storyOf("let n = 2; setTimeout(function again() { if (n--) setTimeout(again); });"),
      "again() joins the timer queue at once, but even a 0 ms timer must wait until another run of again()");
}

TEST_CASE("two functions on one line are not two runs of one") {
  const std::string story = storyOf("setTimeout(() => { setTimeout(() => {}); });");
  checkSays(story, "must wait until the callback on line 1 (another one)");
  CHECK(timesSaid(story, "another run") == 0);
}

TEST_CASE("the option once is not a call of once()") {
  const std::string story =
      storyOf("addEventListener('x', () => {}, { once: true }); dispatchEvent(new Event('x'));");
  checkSays(story, "is removed, and will not hear its event again");
  CHECK(timesSaid(story, "once() removes") == 0);
}

TEST_CASE("the end of a module that has awaited is followed by a microtask, even if a tick waits") {
  checkSays(storyOf("// host: node\nawait null; process.nextTick(() => {});"),
            "The script has reached its end. The stack is empty, so the microtasks get their turn.");
}

TEST_CASE("reading a body is not a second request") {
  const std::string story = storyOf("fetch('x').then((reply) => reply.text()); new Response('y').text();");
  CHECK(timesSaid(story, "The network has answered") == 1);
  CHECK(timesSaid(story, "The body has been read") == 2);
}

TEST_CASE("a tick is not called a microtask") {
  const std::string story = storyOf("// host: node\nprocess.nextTick(() => {}); process.nextTick(() => {});");
  checkSays(story, "That tick is done");
  checkSays(story, "That was the last tick");
  CHECK(timesSaid(story, "That microtask") + timesSaid(story, "last microtask") == 0);
}

TEST_CASE("Node's module runs inside a microtask, and its promise is announced before its tick") {
  const std::string story =
      storyOf("// host: node\nexport {}; process.nextTick(() => {}); Promise.resolve().then(() => {});");
  checkSays(story, "The module runs inside a microtask");
  checkSays(story, "The script has reached its end. The stack is empty, so the microtasks get their turn.");
  CHECK(timesSaid(story, "as a task,") + timesSaid(story, "is a task") +
            timesSaid(story, "The task is over") ==
        0);
}

TEST_CASE("only terminate() is said to terminate a worker") {
  const std::string missing = storyOf("new Worker('absent.js').postMessage(1);");
  checkSays(missing, "Worker 1 has no script to run");
  CHECK(timesSaid(missing, "terminate") == 0);

  Program program =
      programOf("const worker = new Worker('w.js'); setTimeout(() => worker.terminate(), 500);");
  program.files["w.js"] = "new Worker('inner.js');";
  program.files["inner.js"] = "";
  const std::string nested = storyOf(program);
  checkSays(nested, "terminate() stops worker 1");
  checkSays(nested, "Worker 2 is stopped, because the worker that made it has ended.");
}

TEST_CASE("a stop says what is known of it, in every language") {
  const std::string chain = "(function again() { queueMicrotask(again); })();";
  for (const auto& [code, sentence] : std::initializer_list<std::pair<std::string, const char*>>{
           {"\nfor (;;);",
            "the loop on line 2 never ends, because nothing that it does leads out of it. A real page"},
           {"// host: node\nfor (let s = ''; ; s += 'x');", "never ends unless memory runs out"},
           {"// host: node\n" + chain,
            "on line 2 never ends, because each one queues another. A real Node process"},
           {"new Worker('w.js');", "A real page would stay alive"},
           {"for (let i = 0; i < 1e15; i++) Math.random();", "the loop on line 1 is more work than"},
           {"const f = (n) => n && f(n - 1) + f(n - 1) + Math.random();\nf(60);",
            "the call of f() on line 2 is more"},
           {"for (let i = 0; i < 1e9; i++) await 0;", "the chain of microtasks on line 1 is more work"},
           {"const all = [];\nfor (let i = 0; i < 1e9; i++) all.push(new ArrayBuffer(2e4));",
            "The loop on line 2 was still"},
       }) {
    Program program = programOf(code);
    program.files["w.js"] = chain;
    program.limits = {.memoryBytes = std::size_t{8} << 20U, .workPercent = 4, .microtasksInARow = 500};
    const trace::Trace trace = hosts::simulate(program);
    checkSays(describeOutcome(trace, Catalogue::english()), sentence);
    for (const Language& language : languages()) {
      const std::string said = describeOutcome(trace, Catalogue(language.tag));
      CHECK_MESSAGE((said.find("say.") == std::string::npos && said.find('{') == std::string::npos), said);
    }
  }
}

TEST_CASE("readFile finishes once, and its callback is ready only then") {
  const char* code = "// host: node\nrequire('fs').readFile(__filename, function loaded() {});";
  const std::string story = storyOf(code);
  CHECK(timesSaid(story, "The pool has done one step of fs.readFile") == 3);
  CHECK(timesSaid(story, "The pool has finished fs.readFile") == 1);
  CHECK(story.find("loaded() joins") > story.rfind("one step of"));

  const trace::Trace trace = run(code);
  std::size_t timesQueued = 0;
  for (const trace::Event& event : trace.events) {
    if (event.is(trace::EventKind::Enqueue) && trace.label(event.job()).ends_with("loaded")) ++timesQueued;
  }
  CHECK(timesQueued == 1);
}

}  // namespace
}  // namespace loopscope::teach
