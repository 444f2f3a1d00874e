// Sentences that must be true of the step that they tell.
#include "teach/narration/narration.h"

#include "teach/predict/prediction.h"
#include "teach/support.h"
#include "teach/words/core_users.h"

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

Program example(const std::string& path) {
  return app::loadProgram(sourcePath("examples/" + path));
}

TEST_CASE("a sleep is told alike whether or not a click will cut it short") {
  const std::string code = "go.onclick = () => {}; setTimeout(function ring() {}, 1000);";
  for (const char* click : {"", "// click: #go @ 500\n"}) {
    checkSays(storyOf(programOf(click + code, "<button id=go>Go</button>")),
              "Unless something wakes it sooner, it wakes in");
  }
}

TEST_CASE("a worker does not sleep before it has started") {
  const std::string story = storyOf(example("workers/worker-start-and-stop.js"));
  checkSays(story, "Worker 1 has not started yet");
  CHECK(story.find("Worker 1 has nothing to run") > story.find("Worker 1 starts"));
}

TEST_CASE("nothing runs in parallel on one core") {
  Program program = example("threads/one-core-and-many.js");
  CHECK(timesSaid(storyOf(program), "parallel") == 0);
  program.code = "new Worker('job.js');";
  checkSays(storyOf(program), "in parallel with the page");
  const std::string pooled =
      storyOf("// host: node\n// cores: 1\nrequire('fs').readFile(__filename, () => {});");
  checkSays(pooled, "takes turns with your JavaScript");
  CHECK(timesSaid(pooled, "parallel") == 0);
}

TEST_CASE("a thread that gets a core is the one that is shown on it") {
  const trace::Trace trace = hosts::simulate(example("threads/one-core-and-many.js"));
  trace::Replay replay(trace);
  int turns = 0;
  for (std::size_t step = 0; step < replay.stepCount(); ++step) {
    replay.seek(step);
    if (!replay.event().is(trace::EventKind::CoreTake)) continue;
    ++turns;
    INFO(step);
    CHECK(coreUsersOf(trace, replay.state(), Catalogue::english()).running ==
          Lines{std::string(trace.text(trace.threads[replay.event().thread].name))});
  }
  CHECK(turns > 4);
}

TEST_CASE("only a long wait ends at last") {
  const auto afterWork = [](const std::string& ms) {
    return storyOf(programOf("// host: node\nsetImmediate(() => {}); const end = performance.now() + " + ms +
                             "; while (performance.now() < end);"));
  };
  checkSays(afterWork("3"), "which has waited");
  CHECK(timesSaid(afterWork("3"), "At last") == 0);
  checkSays(afterWork("200"), "At last the thread is free");
}

TEST_CASE("what Node itself sends to a port is not called the program's message") {
  const std::string story = storyOf(example("node/close-phase.js"));
  checkSays(story, "The news that the other end of port2 has closed joins the message queue");
  CHECK(timesSaid(story, "The message") == 0);
}

TEST_CASE("a write is called a lost update outright only if it replaces another value") {
  const auto raceOf = [](const std::string& value) {
    Program program = programOf(R"(const a = new Int32Array(new SharedArrayBuffer(4));
      for (const id of [1, 2]) new Worker('w.js').postMessage({ a, id });)");
    program.files["w.js"] =
        "onmessage = ({ data: { a, id } }) => { const seen = a[0], end = Date.now() + 50;"
        "while (Date.now() < end); a[0] = " +
        value + "; };";
    return storyOf(program);
  };
  checkSays(raceOf("seen + id"), "A lost update:");
  const std::string flagged = raceOf("1");
  checkSays(flagged, "wrote the same there");
  CHECK(timesSaid(flagged, "A lost update:") == 0);
}

TEST_CASE("a line that is printed before a job exists is not said to hold that job up") {
  for (const char* later : {"setTimeout(b)", "Promise.resolve().then(b)"}) {
    const Program program =
        programOf(std::string("function b() { console.log('b'); } console.log('a'); ") + later);
    checkSays(grade(runnerOf(program), {"b", "a"}).reason,
              "The script prints first, and only then schedules b().");
  }
}

TEST_CASE("a literal with a set operation is refused as the constructor's is, at its line") {
  const trace::Trace trace = hosts::simulate(programOf("console.log(/[a-c]/v.test('b'));\n/[\\w--x]/v;"));
  CHECK(trace::output(trace) == Lines{"true"});
  checkSays(describeOutcome(trace, Catalogue::english()), "A set operation");
  CHECK(trace.ranges[trace.outcome.range].line == 2);
}

}  // namespace
}  // namespace loopscope::teach
