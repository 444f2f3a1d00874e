#include "teach/words/card_names.h"

#include <map>

#include "teach/support.h"
#include "teach/words/job_labels.h"

namespace loopscope::teach {
namespace {

using trace::JobKind;

// In order of creation.
Lines titlesOf(const trace::Trace& trace, JobKind kind, bool isWaiting = false) {
  const CardNames names(trace);
  Lines titles;
  for (trace::JobId id = 1; id < trace.jobs.rows.size(); ++id) {
    if (trace.jobs[id].kind != kind) continue;
    titles.push_back(
        (isWaiting ? names.waiting(id, Catalogue::english()) : names.job(id, Catalogue::english())).title);
  }
  return titles;
}

void checkCardsDiffer(const trace::Trace& trace) {
  const CardNames names(trace);
  trace::Replay replay(trace);
  for (std::size_t step = 0; step < trace.steps.size(); ++step) {
    replay.seek(step);
    const trace::Event& event = replay.event();
    if (!event.is(trace::EventKind::Wait, trace::EventKind::Enqueue)) continue;
    const trace::ThreadState& thread = replay.state().threads[event.thread];
    std::map<std::string, trace::JobId> shown;
    const auto show = [&](trace::JobId id, const CardName& name) {
      if (!shown.emplace(name.title, id).second || name.title.empty())
        FAIL("at step " << step << ": " << name.title);
    };
    for (const trace::JobId id : thread.waiting) show(id, names.waiting(id, Catalogue::english()));
    for (const trace::Queue queue : enums::kAll<trace::Queue>) {
      for (const trace::JobId id : thread.queue(queue)) show(id, names.job(id, Catalogue::english()));
    }
  }
}

TEST_CASE("a card goes by its function's name, else by what it prints, else by its role and line") {
  const trace::Trace trace = run(R"(setTimeout(function tick() { console.log('tock'); });
    setTimeout(() => console.log('hello'), 5);
    setTimeout(() => {});
    for (const n of [1, 2]) setTimeout(() => {});
    setTimeout(() => console.log('a line that is far too long for any card'));)");
  CHECK(titlesOf(trace, JobKind::Timeout) == Lines{"tick", "“hello”", "timer, line 3", "timer, line 4 #1",
                                                   "timer, line 4 #2", "“a line that is far…”"});
  const CardName name = CardNames(trace).job(jobLabelled(trace, "hello"), Catalogue::english());
  CHECK(name.detail == "setTimeout 5 ms · line 2");
  CHECK(trace.ranges[name.source].line == 2);
}

TEST_CASE("namesakes that never meet have no number") {
  const trace::Trace trace = run("let n = 0; function again() { if (n++ < 2) setTimeout(again); } again();");
  CHECK(titlesOf(trace, JobKind::Timeout) == Lines{"again", "again"});
}

TEST_CASE("listeners name their element and phase, and then their line") {
  const trace::Trace trace = run(R"(// click: #go @ 100
    function log() {}
    outer.addEventListener('click', log, true);
    outer.addEventListener('click', log);
    go.addEventListener('click', () => {});
    go.addEventListener('click', () => {});
    outer.addEventListener('keydown', () => {});)",
                                 "<div id=outer><button id=go>Go</button></div>");
  CHECK(titlesOf(trace, JobKind::Listener) ==
        Lines{"log #outer ↓", "log #outer", "click #go, line 5", "click #go, line 6", "keydown #outer"});
  CHECK(titlesOf(trace, JobKind::Input) == Lines{"user's click #go"});
  CHECK(CardNames(trace).job(2, Catalogue::english()).detail == "click on div#outer · capture · line 3");
}

TEST_CASE("the links of a chain differ, and each call of an async function keeps its number") {
  const trace::Trace chain =
      run("Promise.resolve().then((x) => x).then((x) => x)\n.then(() => console.log('end'));");
  CHECK(titlesOf(chain, JobKind::Reaction) == Lines{"then, line 1 #1", "then, line 1 #2", "“end”"});
  const trace::Trace calls = run("async function load() { await 1; await 2; } load(); load();");
  CHECK(titlesOf(calls, JobKind::Await) == Lines{"load #1", "load #2", "load #1", "load #2"});
}

TEST_CASE("a pool thread shows its operation, and the queue shows the callback") {
  const trace::Trace trace = runInNode(R"(function done() {}
    for (const n of [1, 2]) require('crypto').pbkdf2('a', 'b', 99, 8, 'sha1', done);)");
  CHECK(titlesOf(trace, JobKind::PoolWork, true) == Lines{"pbkdf2 #1", "pbkdf2 #2"});
  CHECK(titlesOf(trace, JobKind::PoolWork) == Lines{"done #1", "done #2"});
}

TEST_CASE("scripts go by their files once there are several") {
  Program program = programOf("for (const n of [1, 2]) new Worker('w.js').onmessage = () => {};");
  program.files["w.js"] = "postMessage('same');";
  const trace::Trace trace = hosts::simulate(program);
  CHECK(titlesOf(trace, JobKind::Script) == Lines{"main.js", "w.js", "w.js"});
  CHECK(titlesOf(trace, JobKind::Listener) == Lines{"message worker #1", "message worker #2"});
  checkCardsDiffer(trace);
}

TEST_CASE("a frame has its job's title, and an anonymous one says what it was given to") {
  const trace::Trace trace = run("setTimeout(() => [1].map((x) => new Promise(() => {})));");
  const CardNames names(trace);
  Lines titles;
  for (trace::FrameId id = 1; id < trace.frames.rows.size(); ++id) {
    if (trace.frames[id].kind == trace::FrameKind::Function)
      titles.push_back(names.frame(id, Catalogue::english()).title);
  }
  CHECK(titles == Lines{"timer, line 1", "map callback", "Promise executor"});
}

TEST_CASE("an await goes by its function, not by the job of Node's own that called it") {
  const trace::Trace trace = runInNode(R"(// request: GET /a @ 10
    require('http').createServer(async function handle(req, res) { await 0; res.end(); }).listen(3000);)");
  CHECK(titlesOf(trace, JobKind::Await) == Lines{"handle"});
}

TEST_CASE("a Persian title runs from right to left, around its code") {
  const trace::Trace trace = runInNode("require('http').createServer().listen(3000);");
  const std::string title =
      CardNames(trace).waiting(jobLabelled(trace, "server.listen :3000"), Catalogue("fa")).title;
  CHECK(title.starts_with("\u2067"));
  CHECK(title.ends_with("\u2066:3000\u2069\u2069"));
}

TEST_CASE("the English that a host writes on a card is translated") {
  const trace::Trace trace = run(R"(addEventListener('x', () => {}, true);
    requestIdleCallback(() => {}, { timeout: 100 });
    fetch('https://a.example/b');
    navigator.locks.request('door', () => {});)");
  for (const char* english : {"capture", "within", "released", "simulated"}) {
    const trace::JobId id = jobLabelled(trace, english);
    CHECK(spokenLabel(trace, id, Catalogue::english()) == trace.label(id));
    for (const char* language : {"fa", "zh-Hant"}) {
      const Catalogue words(language);
      const CardName name = CardNames(trace).job(id, words);
      const std::string shown = name.title + name.detail + spokenLabel(trace, id, words);
      CHECK_MESSAGE(shown.find(english) == std::string::npos, shown);
    }
  }
}

TEST_CASE("in no lesson do two cards that wait together read the same") {
  for (const CourseEntry& lesson : courseEntries()) {
    INFO(lesson.program);
    checkCardsDiffer(hosts::simulate(app::loadProgram(sourcePath("examples/" + lesson.program))));
  }
}

}  // namespace
}  // namespace loopscope::teach
