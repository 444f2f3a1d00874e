#include <doctest/doctest.h>

#include <algorithm>

#include "support/running.h"
#include "support/sharing.h"

using namespace loopscope;
using trace::Ending;
using trace::EventKind;
using trace::SharedOperation;

namespace {

std::size_t countOf(const trace::Trace& trace, SharedOperation operation) {
  return std::ranges::count(trace.accesses.rows, operation, &trace::SharedAccess::operation);
}

// When each worker's script of 100 ms ends, on that many cores.
std::string endsOfHeavyWorkers(int cores, int workers) {
  return printed(run(text::concat("// cores: ", cores, "\n// cost: heavy 100\nfor (let i = 0; i < ", workers,
                                  "; i++) new Worker('w.js').onmessage = () => "
                                  "console.log(Math.round((performance.now() - 27) / 50) * 50);"),
                     {{"w.js", "function heavy() {} heavy(); postMessage(0)"}}));
}

}  // namespace

TEST_CASE("unguarded increments lose updates, and atomic ones do not") {
  const trace::Trace racing = hosts::simulate(twoWorkers("for (let i = 0; i < 50000; i++) a[0]++;"));
  const double total = *text::parseNumber(printed(racing));
  CHECK(total >= 50'000);
  CHECK(total < 100'000);
  const auto loss = std::ranges::find_if(
      racing.events, [&](const trace::Event& event) { return racing.accesses[event.access()].isLoss != 0; });
  REQUIRE(loss != racing.events.end());
  CHECK(loss->isStep == 1);
  CHECK(printed(hosts::simulate(twoWorkers("for (let i = 0; i < 20000; i++) Atomics.add(a, 0, 1);"))) ==
        "40000");
}

TEST_CASE("in the trace, each access finds what the one before it left") {
  const trace::Trace trace = hosts::simulate(twoWorkers("for (let i = 0; i < 200; i++) a[i % 2] += id + 1;"));
  std::vector<std::uint64_t> cells(trace.cells.rows.size());
  for (const trace::Event& event : trace.events) {
    const trace::SharedAccess& access = trace.accesses[event.access()];
    REQUIRE(access.before == cells[access.cell]);
    cells[access.cell] = access.after;
  }
  CHECK(trace.accesses.rows.size() > 800);
}

TEST_CASE("a spin costs virtual time and no work, however it is written") {
  for (const char* spin :
       {"while (a[0] === 0) {}", "while (Atomics.compareExchange(a, 0, 1, 2) !== 1) Atomics.pause();",
        "const isSet = () => Atomics.load(a, 0) > 0; while (!isSet());",
        "let seen; do { seen = Atomics.load(a, 0); } while (!seen);",
        "let rounds = 0; for (;;) { if (a[0]) break; rounds++; }"}) {
    CAPTURE(spin);
    const trace::Trace trace =
        run(R"js(
      const a = new Int32Array(new SharedArrayBuffer(4)), worker = new Worker('w.js');
      worker.postMessage(a);
      worker.onmessage = () => console.log(Math.round(performance.now() / 1000));
      setTimeout(() => { a[0] = 1; }, 3_600_000);)js",
            {{"w.js", text::concat("onmessage = ({ data: a }) => {", spin, "; postMessage(0) }")}});
    CHECK(printed(trace) == "3600");
    CHECK(countOf(trace, SharedOperation::Spin) == 1);
    CHECK(trace.outcome.workUsed < 0.05);
  }
}

TEST_CASE("a loop that reads shared memory and ends by itself is no spin") {
  const trace::Trace trace =
      hosts::simulate(twoWorkers("let i = 0; while (!a[1] && i < 30000) i++; Atomics.add(a, 0, i);"));
  CHECK(printed(trace) == "60000");
  CHECK(countOf(trace, SharedOperation::Spin) == 0);
}

TEST_CASE("terminate() ends a worker that sleeps or spins") {
  for (const char* wait : {"Atomics.wait(a, 0, 0)", "while (!a[0]);"}) {
    const trace::Trace trace = run(R"js(
      const a = new Int32Array(new SharedArrayBuffer(4)), worker = new Worker('w.js');
      worker.postMessage(a);
      setTimeout(() => worker.terminate(), 100);
      setTimeout(() => console.log(Atomics.notify(a, 0)), 200);)js",
                                   {{"w.js", text::concat("onmessage = ({ data: a }) => { try {", wait,
                                                          "} finally { console.log('no') } }")}});
    CHECK(trace.outcome.ending == Ending::Finished);
    CHECK(printed(trace) == "0");
  }
}

TEST_CASE("of two busy workers, the one that loses is terminated in mid-task") {
  const trace::Trace trace =
      run(R"js(
    const slow = new Worker('slow.js');
    new Worker('quick.js').onmessage = () => slow.terminate();)js",
          {{"quick.js", "const end = Date.now() + 250; while (Date.now() < end); postMessage(0)"},
           {"slow.js",
            "for (let i = 0; ; i++) { const end = Date.now() + 100;"
            "while (Date.now() < end); console.log(i) }"}});
  CHECK(trace.outcome.ending == Ending::Finished);
  CHECK(printed(trace) == "0 1");
}

TEST_CASE("a wait that nothing can end is told apart from a worker that only sleeps") {
  const trace::Trace sleeping = hosts::simulate(twoWorkers("Atomics.wait(a, 1, 0);"));
  CHECK(sleeping.outcome.ending == Ending::Finished);
  const trace::Trace spinning = hosts::simulate(twoWorkers("while (!a[1]);"));
  CHECK(spinning.outcome.ending == Ending::EndlessLoop);
  CHECK(spinning.outcome.culprit == trace::Culprit::SharedWait);
  const trace::Trace hung = runInNode("Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0)");
  CHECK(trace::exitStatus(hung.outcome) == 3);
}

TEST_CASE("a deadlock of Atomics ends the run with its circle") {
  const trace::Trace trace = hosts::simulate(twoWorkers(R"js(
    const lock = (at) => { while (Atomics.exchange(a, at, 1)) Atomics.wait(a, at, 1); };
    lock(1 + id); Atomics.wait(a, 0, 0, 5); lock(2 - id);)js"));
  CHECK(trace.outcome.ending == Ending::Deadlock);
  REQUIRE(trace.circle.size() == 2);
  CHECK(trace.circle[0].thread == 1);
  CHECK(trace.cells[trace.circle[0].cell].offset == 8);
  CHECK(trace.cells[trace.circle[1].cell].offset == 4);
}

TEST_CASE("a deadlock of Web Locks has its circle too, and a lock that is only kept has none") {
  const std::string take = "const take = (name, then) => navigator.locks.request(name, then);";
  const trace::Trace crossed =
      run(take + "take('a', () => take('b', () => {})); take('b', () => take('a', () => {}));");
  REQUIRE(crossed.circle.size() == 2);
  CHECK(crossed.text(crossed.circle[0].lockName) == "b");
  CHECK(trace::exitStatus(crossed.outcome) == 0);
  CHECK(run(take + "take('a', async () => { await 0; await take('a', () => {}); });").circle.size() == 1);
  CHECK(run(take + "take('a', () => new Promise(() => {})); take('a', () => {});").outcome.ending ==
        Ending::Finished);
}

TEST_CASE("threads beyond the cores take time slices") {
  CHECK(endsOfHeavyWorkers(4, 2) == "100 100");
  CHECK(endsOfHeavyWorkers(1, 2) == "200 200");
  CHECK(endsOfHeavyWorkers(2, 3) == "150 150 150");
  CHECK(printed(run("// cores: 3\nconsole.log(navigator.hardwareConcurrency)")) == "3");
  CHECK(reasonNames(run("// cores: 0\n"), "cores"));
}

TEST_CASE("the pool's threads need cores too, and the loop still wakes on time") {
  const auto endsOn = [](int cores) {
    return printed(runInNode(text::concat("// cores: ", cores, R"js(
      const log = () => console.log(Math.round(performance.now() / 50) * 50);
      for (let i = 0; i < 4; i++) require('crypto').pbkdf2('a', 'b', 200000, 32, 'sha256', log);
      setTimeout(log, 50);)js")));
  };
  CHECK(endsOn(4) == "50 100 100 100 100");
  CHECK(endsOn(2) == "50 200 200 200 200");
}

TEST_CASE("on one core, a spinner's slice ends so that the lock's holder can go on") {
  Program program = twoWorkers(R"js(
    while (Atomics.exchange(a, 1, 1));
    const seen = a[0], end = Date.now() + 20;
    while (Date.now() < end);
    a[0] = seen + 1;
    Atomics.store(a, 1, 0);)js");
  program.cores = 1;
  const trace::Trace trace = hosts::simulate(program);
  CHECK(printed(trace) == "2");
  CHECK(std::ranges::count(trace.events, EventKind::CoreWait, &trace::Event::kind) > 2);
}
