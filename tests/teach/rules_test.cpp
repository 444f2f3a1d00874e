// The rule that a wrong prediction is given.
#include <map>
#include <regex>
#include <set>

#include "base/text.h"
#include "teach/predict/precedence.h"
#include "teach/predict/prediction.h"
#include "teach/support.h"

namespace loopscope::teach {
namespace {

// The program prints a and then b, and the learner expects b first.
void checkRule(Rule rule, const std::string& code, std::string_view says = {}, const char* html = "") {
  INFO(code);
  Program program =
      programOf(code + "\nfunction a() { console.log('a'); }\nfunction b() { console.log('b'); }", html);
  program.files["echo.js"] = "onmessage = ({ data }) => postMessage(data);";
  program.files["print.js"] = "setTimeout(() => console.log('b'), 500);";
  const Grade result = grade(runnerOf(program), {"b", "a"});
  CHECK(enums::name(result.rule) == enums::name(rule));
  checkSays(result.reason, "“a” comes before “b”.");
  checkSays(result.reason, says);
}

void checkNodeRule(Rule rule, const std::string& code, std::string_view says = {}) {
  checkRule(rule, "// host: node\n" + code, says);
}

void checkClickRule(Rule rule, const std::string& code, std::string_view says = {}) {
  checkRule(rule, "// click: #go @ 100\n" + code, says, "<div id=box><button id=go>Go</button></div>");
}

TEST_CASE("the rules within one job") {
  checkRule(Rule::InOrder, "console.log('a');\nconsole.log('b');", "reaches line 1 first");
  checkRule(Rule::SameLine, "for (const text of 'ab') console.log(text);");
  checkRule(Rule::CallReturnsFirst, "a(); b();");
  checkRule(Rule::CallbackRunsNow, "[1].forEach(a); b();");
  checkRule(Rule::ExecutorRunsNow, "new Promise(a); b();");
  checkRule(Rule::AsyncStartsNow, "async function f() { a(); await 0; } f(); b();", "f() is async");
  checkRule(Rule::CallbackRunsNow, "Promise.try(a); b();");
  checkRule(Rule::ListenersRunNow, "addEventListener('x', a); dispatchEvent(new Event('x')); b();");
}

TEST_CASE("the rules of an event's journey") {
  checkClickRule(Rule::ListenersInOrder, "go.addEventListener('click', a); go.addEventListener('click', b);");
  checkClickRule(Rule::CaptureFirst,
                 "go.addEventListener('click', b); go.addEventListener('click', a, true);");
  checkClickRule(Rule::CaptureFirst,
                 "go.addEventListener('click', b); box.addEventListener('click', a, true);");
  checkClickRule(Rule::CaptureGoesDown,
                 "go.addEventListener('click', b, true); box.addEventListener('click', a, true);");
  checkClickRule(Rule::BubblesUp, "box.onclick = b; go.onclick = a;", "button#go before div#box");
  checkClickRule(Rule::EventsInOrder, "go.onclick = b; go.onmouseup = a;", "mouseup before click");
  checkClickRule(Rule::MicrotaskWaitsForListener, "go.onclick = () => { queueMicrotask(b); a(); };");
  checkClickRule(Rule::MicrotaskBetweenListeners, "go.onclick = () => queueMicrotask(a); box.onclick = b;");
  checkRule(Rule::NoMicrotaskInScriptedEvent,
            "addEventListener('x', () => queueMicrotask(b)); addEventListener('x', a); dispatchEvent(new "
            "Event('x'));");
  checkRule(Rule::EventBeforeMicrotasks, "addEventListener('error', a); queueMicrotask(b); throw 1;");
}

TEST_CASE("running code is never interrupted") {
  checkRule(Rule::TimerWaits, "setTimeout(b, 0); a();");
  checkRule(Rule::ThenWaits, "Promise.resolve().then(b); a();");
  checkRule(Rule::AwaitWaits, "(async () => { await 0; b(); })(); a();");
  checkRule(Rule::FrameWaits, "setTimeout(() => { requestAnimationFrame(b); a(); });");
  checkRule(Rule::RunsToEnd, "const w = new Worker('echo.js'); w.onmessage = b; w.postMessage(1); a();");
  checkClickRule(Rule::RunsToEnd,
                 "go.onclick = b; setTimeout(() => { while (performance.now() < 200); a(); }, 50);");
}

TEST_CASE("one job leads to the other") {
  checkRule(Rule::SameCall, "(async () => { a(); await 0; b(); })();");
  checkRule(Rule::ScheduledByIt, "setTimeout(() => { a(); setTimeout(b); });");
  checkRule(Rule::SettledByIt, "Promise.resolve().then(a).then(b);");
  checkRule(
      Rule::IntervalRepeats,
      "const next = [b, a], id = setInterval(() => { next.pop()(); if (!next[0]) clearInterval(id); }, 50);");
}

TEST_CASE("the rules of microtasks and ticks") {
  checkRule(Rule::MicrotaskBeforeTask, "setTimeout(b); queueMicrotask(a);");
  checkRule(Rule::MicrotaskBeforeFrame, "requestAnimationFrame(b); queueMicrotask(a);");
  checkRule(Rule::QueuedFirst, "queueMicrotask(a); queueMicrotask(b);");
  checkRule(Rule::QueuedFirst,
            "Promise.resolve().then(function step() {}).then(b); Promise.resolve().then(a);",
            "b() is queued only when step() settles its promise.");
  checkRule(Rule::ExtraTicks,
            "new Promise((done) => done(Promise.resolve())).then(b); Promise.resolve().then(a);");
  checkNodeRule(Rule::TickBeforeMicrotask, "queueMicrotask(b); process.nextTick(a);");
  checkNodeRule(Rule::TickBeforeTask, "setImmediate(b); process.nextTick(a);");
  checkNodeRule(Rule::MicrotasksDrainFirst,
                "queueMicrotask(() => { process.nextTick(b); queueMicrotask(a); });");
  checkNodeRule(Rule::ModuleIsMicrotask, "export {}; process.nextTick(b); queueMicrotask(a);");
}

TEST_CASE("the rules of timers") {
  checkRule(Rule::EqualTimers, "setTimeout(a, 100); setTimeout(b, 100);");
  checkNodeRule(Rule::EqualTimers, "setTimeout(a, 100); setTimeout(b, 100);");
  checkNodeRule(Rule::NodeEqualisesTimers, "setTimeout(a, 1); setTimeout(b, 0);");
  checkRule(Rule::ShorterDelay, "setTimeout(b, 200); setTimeout(a, 100);");
  checkRule(Rule::TimerDueFirst, "setTimeout(() => setTimeout(b, 80), 50); setTimeout(a, 100);",
            "30 ms later");
  checkRule(Rule::ZeroTimerOvertakes, "setTimeout(b, 5); while (performance.now() < 50); setTimeout(a);");
  checkRule(Rule::TimerClamped,
            "(function hop(n) { setTimeout(n < 8 ? () => hop(n + 1) : b); })(0);\n"
            "setTimeout(a, 2);");
}

TEST_CASE("the rule is found behind the promises and the jobs that lead to the two lines") {
  checkRule(
      Rule::EqualTimers, "for (const f of [a, b]) new Promise((go) => setTimeout(go, 100)).then(f);",
      "b() waits for the promise from new Promise() on line 1, which is not settled until resolve() (no. 2) "
      "runs. a() runs straight after resolve() (no. 1)");
  checkRule(Rule::ShorterDelay, "setTimeout(function outer() { setTimeout(b); }, 100); setTimeout(a, 10);",
            "b() is not even scheduled until outer() runs.");
  checkRule(Rule::LockHeld,
            "navigator.locks.request('x', () => new Promise((go) => setTimeout(go, 100)));\n"
            "navigator.locks.request('x', b); setTimeout(a, 50);");
}

TEST_CASE("the rules by which a task is taken, or is not ready") {
  checkRule(Rule::HigherPriority,
            "scheduler.postTask(b, { priority: 'background' }); scheduler.postTask(a);");
  checkRule(Rule::HigherPriority,
            "scheduler.postTask(a); scheduler.postTask(b, { priority: 'background' });");
  checkRule(Rule::MessagesInOrder,
            "const w = new Worker('echo.js'); w.onmessage = ({ data }) => console.log(data);\n"
            "w.postMessage('a'); w.postMessage('b');");
  checkRule(Rule::FrameFinishesFirst,
            "requestAnimationFrame(() => setTimeout(b)); requestAnimationFrame(a);");
  checkRule(Rule::NextFrame,
            "requestAnimationFrame(() => requestAnimationFrame(b)); requestAnimationFrame(a);");
  checkRule(Rule::IdleLast, "requestIdleCallback(b); setTimeout(a);");
  checkRule(Rule::ReplyNotArrived, "// network: x latency 500\nfetch('x').then(b); setTimeout(a, 100);",
            "until the reply from x has come. The reply from x does not come until 500 ms");
  checkRule(Rule::ScheduledByIt, "fetch('x').then((reply) => (a(), reply.text())).then(b);",
            "until the result of response.text() has come");
  checkRule(Rule::ParallelThreads, "new Worker('print.js'); setTimeout(a, 100);");
  checkClickRule(Rule::TimerNotDue, "setTimeout(b, 500); go.onclick = a;");
  checkClickRule(Rule::UserActsLater, "go.onclick = b; setTimeout(a, 10);");
  checkNodeRule(Rule::NodePhases, "setTimeout(() => { setTimeout(b); setImmediate(a); });");
  checkNodeRule(Rule::ProcessEndsLast, "process.on('exit', b); setTimeout(a);");
  checkNodeRule(Rule::RejectionsAfterMicrotasks,
                "process.on('unhandledRejection', b); Promise.reject(); queueMicrotask(a);");
}

TEST_CASE("no rule is claimed where the browser has a choice") {
  const trace::Trace trace = run(R"(const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => console.log('b'); setTimeout(() => console.log('a')); port2.postMessage(1);)");
  const Precedence found = findPrecedence(trace, stepOfLog(trace, "a"), stepOfLog(trace, "b"));
  CHECK(found.rule == Rule::None);
  CHECK(found.reason.empty());
}

TEST_CASE("two runs of one function are told apart") {
  checkRule(Rule::EqualTimers, "function tick(f) { f(); } setTimeout(tick, 5, a); setTimeout(tick, 5, b);",
            "the one for tick() (which prints “a”) was set first");
  checkRule(Rule::QueuedFirst,
            "function tick(f) { f(); } for (const f of [a, b]) Promise.resolve(f).then(tick);",
            ". tick() (which prints “a”) joined the microtask queue before tick() (which prints “b”) did");
}

TEST_CASE("every rule has a sentence") {
  for (const Rule rule : enums::kAll<Rule>) {
    INFO(enums::name(rule));
    CHECK(Catalogue::english().has(text::concat("predict.why.", enums::name(rule))) == (rule != Rule::None));
  }
}

// What a learner who has not yet grasped the lesson puts too early, and the line that it must follow.
struct Mistake {
  const char* first;
  const char* tooEarly;
  Rule rule;
};

const std::map<std::string, std::vector<Mistake>> kMistakes{
    {"nested-calls", {{"squaring 4", "result is 16", Rule::CallReturnsFirst}}},
    {"stack-overflow", {{"RangeError: Maximum call stack size exceeded", "after", Rule::InOrder}}},
    {"sync-callbacks", {{"painting red", "after", Rule::CallbackRunsNow}}},
    {"timer", {{"fetch a cup", "the water boils", Rule::TimerWaits}}},
    {"zero-delay", {{"end", "timer", Rule::TimerWaits}}},
    {"delays", {{"egg", "bread", Rule::ShorterDelay}}},
    {"run-to-completion", {{"work done", "the 100 ms timer rings", Rule::TimerWaits}}},
    {"timers-in-a-loop", {{"loops done", "var 2", Rule::TimerWaits}, {"let 0", "let 1", Rule::EqualTimers}}},
    {"intervals", {{"tick at second 1", "tick at second 2", Rule::IntervalRepeats}}},
    {"chunks", {{"other work", "chunk 2 done", Rule::EqualTimers}}},
    {"microtasks", {{"promise", "timer", Rule::MicrotaskBeforeTask}}},
    {"between-tasks", {{"follow-up", "second timer", Rule::MicrotaskBeforeTask}}},
    {"executor",
     {{"in the executor", "after", Rule::ExecutorRunsNow}, {"after", "got seat 7", Rule::ThenWaits}}},
    {"foreach-await",
     {{"all done", "video loaded", Rule::AwaitWaits},
      {"photo loaded", "video loaded", Rule::ReplyNotArrived}}},
    {"promise-chains", {{"B1", "A2", Rule::QueuedFirst}, {"executor", "end", Rule::ExecutorRunsNow}}},
    {"timer-chain", {{"other task", "link 2", Rule::EqualTimers}}},
    {"starvation", {{"link 2", "other task", Rule::MicrotaskBeforeTask}}},
    {"await", {{"after", "got tea", Rule::AwaitWaits}, {"ordering", "after", Rule::AsyncStartsNow}}},
    {"await-together",
     {{"rice ready", "egg ready", Rule::SettledByIt}, {"toast ready", "soup ready", Rule::ShorterDelay}}},
    {"uncaught-errors",
     {{"error event", "microtask", Rule::EventBeforeMicrotasks},
      {"microtask", "unhandledrejection event", Rule::MicrotaskBeforeTask}}},
    {"two-buttons", {{"fast: click 2", "slow: click 1", Rule::TimerNotDue}}},
    {"capture-and-bubble",
     {{"capture inner", "bubble inner", Rule::CaptureFirst},
      {"bubble inner", "bubble outer", Rule::BubblesUp}}},
    {"real-click",
     {{"user listener A", "user microtask A", Rule::MicrotaskWaitsForListener},
      {"user microtask A", "user listener B", Rule::MicrotaskBetweenListeners},
      {"script listener B", "script microtask A", Rule::NoMicrotaskInScriptedEvent}}},
    {"click-overtakes", {{"timer 2", "click", Rule::RunsToEnd}}},
    {"script-before-content",
     {{"script above finds: nothing", "script below finds: Hello", Rule::ScriptsInOrder}}},
    {"debounce-and-throttle", {{"throttle: call 3", "debounce: rests at 600", Rule::NextFrame}}},
    {"layout-thrashing",
     {{"in turn: the last bar is 80px", "in batches: the last bar is 100px", Rule::ShorterDelay}}},
    {"two-frames", {{"at once is wide", "one frame is wide", Rule::FrameWaits}}},
    {"frozen-spinner", {{"work done", "the frame shows Saved", Rule::FrameWaits}}},
    {"animation", {{"timer step 4", "frame step 1", Rule::FrameWaits}}},
    {"three-requests", {{"script ends", "fetched all three", Rule::ThenWaits}}},
    {"polling", {{"notified: a book", "polled: a book", Rule::TimerDueFirst}}},
    {"no-promised-order", {{"microtask", "timer", Rule::MicrotaskBeforeTask}}},
    {"heavy-job",
     {{"one task - job done", "one task - page answers", Rule::TimerWaits},
      {"worker - page answers", "worker - job done", Rule::NotArrived}}},
    {"worker-has-no-dom",
     {{"the worker has coffee, but document is not defined", "the page still has tea", Rule::InOrder}}},
    {"worker-start-and-stop", {{"script ends", "page got reply 1", Rule::RunsToEnd}}},
    {"lost-update",
     {{"Bob reads 100", "Ada writes 110", Rule::AwaitWaits},
      {"Ada writes 110", "Bob writes 120", Rule::EqualTimers}}},
    {"lock", {{"Ada writes 110", "Bob reads 110", Rule::LockHeld}}},
    {"node-queues",
     {{"nextTick", "promise", Rule::TickBeforeMicrotask}, {"immediate", "timeout", Rule::NodePhases}}},
    {"node-module", {{"top level: promise", "top level: nextTick", Rule::ModuleIsMicrotask}}},
    {"two-hosts", {{"0 ms timer", "1 ms timer", Rule::ShorterDelay}}},
    {"thread-pool", {{"4 of 5 finished", "5 of 5 finished", Rule::PoolFull}}},
    {"execution-contexts", {{"out 200", "out 100", Rule::CallReturnsFirst}}},
    {"scope-chain", {{"order coffee", "pour water", Rule::InOrder}}},
    {"closures", {{"dogs 1", "pets 2", Rule::InOrder}}},
    {"kept-alive", {{"shared", "showing beach", Rule::TimerWaits}}},
    {"four-priorities",
     {{"tick A", "microtask A", Rule::TickBeforeMicrotask},
      {"microtask B", "tick B", Rule::MicrotasksDrainFirst}}},
    {"lighter-tasks", {{"microtasks 3", "tasks 1", Rule::ShorterDelay}}},
    {"render-after-every-task", {{"gold", "green", Rule::TimerNotDue}}},
    {"timer-threads", {{"work done", "egg", Rule::TimerWaits}, {"toast", "egg", Rule::ZeroTimerOvertakes}}},
    {"frame-steps",
     {{"set to 100", "set to 300", Rule::FrameWaits}, {"set to 300", "set to 200", Rule::StepsOfFrame}}},
    {"responsiveness", {{"tidying done", "buying done", Rule::RunsToEnd}}},
    {"react-batching", {{"DOM: 0 figs, 0 eggs", "render: 2 figs, 6 eggs", Rule::MicrotaskWaitsForListener}}},
    {"vue-batching", {{"DOM before 0", "render 2", Rule::ThenWaits}}},
    {"retry", {{"script ends", "status 503", Rule::AwaitWaits}}},
    {"timeout", {{"time is up", "showing old prices", Rule::SettledByIt}}},
    {"cancellation", {{"the user leaves", "map AbortError", Rule::ThenWaits}}},
    {"promise-pool", {{"got note3", "got book", Rule::ReplyNotArrived}}},
    {"close-phase", {{"sweep", "goodbye", Rule::NodePhases}, {"goodbye", "mop", Rule::NodePhases}}},
    {"staying-alive", {{"bread", "exit", Rule::ProcessEndsLast}}},
    {"blocked-server", {{"answered /hello", "answered /nap", Rule::TimerNotDue}}},
    {"server-in-slices", {{"answered /hello", "answered /report", Rule::NodePhases}}},
    {"worker-threads", {{"answered /hello", "answered /report", Rule::NotArrived}}},
    {"backpressure", {{"soup false", "saved tea", Rule::TimerWaits}}},
};

void checkMistakes(const Runner& runner, const trace::Trace& trace, const std::vector<Mistake>& mistakes) {
  for (const Mistake& mistake : mistakes) {
    Lines prediction = trace::output(trace);
    const auto first = std::find(prediction.begin(), prediction.end(), mistake.first);
    const auto early = std::find(first, prediction.end(), mistake.tooEarly);
    REQUIRE(early != prediction.end());
    std::rotate(first, early, early + 1);
    const Grade result = grade(runner, prediction);
    CHECK_MESSAGE(enums::name(result.rule) == enums::name(mistake.rule), result.reason);
  }
}

// "tick() is not even scheduled when tick() starts"
bool namesTwoJobsAlike(const std::string& sentence) {
  static const std::regex kName(
      R"((the rest of )?(\w+\(\)|the (callback|listener) on line \d+)( \((which|no\.)[^)]*\))?)",
      std::regex::icase);
  std::set<std::string> names;
  for (std::sregex_iterator name(sentence.begin(), sentence.end(), kName), end; name != end; ++name) {
    if (!names.insert(name->str().substr(1)).second) return true;
  }
  return false;
}

// Only where the host has a choice is there no rule, and then the swap is right.
void checkEverySwap(const Runner& runner, const trace::Trace& trace) {
  const std::vector<trace::ConsoleLine> lines = trace::consoleLines(trace);
  for (std::size_t i = 1; i < lines.size(); ++i) {
    const Precedence found = findPrecedence(trace, lines[i - 1].step, lines[i].step);
    INFO(lines[i].text << ": " << found.reason);
    if (found.rule == Rule::None) {
      Lines swapped = trace::output(trace);
      std::swap(swapped[i - 1], swapped[i]);
      CHECK(grade(runner, swapped).isRight);
    }
    const std::regex fullStop(R"(\. (?!\d))");
    for (std::sregex_token_iterator sentence(found.reason.begin(), found.reason.end(), fullStop, -1), end;
         sentence != end; ++sentence) {
      CHECK_FALSE(namesTwoJobsAlike(*sentence));
    }
    for (const Language& language : languages()) {
      const std::string reason =
          explainPrecedence(trace, lines[i - 1].step, lines[i].step, Catalogue(language.tag));
      CHECK_MESSAGE(reason.find_first_of("{}") == std::string::npos, reason);
    }
  }
}

TEST_CASE("each swap of neighbours in the course has a rule, and each lesson's mistake has its own") {
  std::size_t lessons = 0;
  for (const CourseEntry& entry : courseEntries()) {
    const std::filesystem::path file = sourcePath("examples") / entry.program;
    // These print one line.
    if (entry.id == "busy-waiting" || entry.program.starts_with("threads/")) continue;
    // An exercise's program is unfinished.
    if (!lessonOf(entry).checks.empty()) continue;
    INFO(entry.program);
    const Runner runner = runnerOf(app::loadProgram(file));
    const trace::Trace trace = runner({});
    checkEverySwap(runner, trace);
    checkMistakes(runner, trace, kMistakes.at(entry.id));
    ++lessons;
  }
  CHECK(lessons == kMistakes.size());
}

}  // namespace
}  // namespace loopscope::teach
