#include <doctest/doctest.h>

#include <random>

#include "support/running.h"

using namespace loopscope;
using trace::Ending;
using trace::EventKind;

namespace {

constexpr const char* kBusy =
    "function busy(ms) { const end = Date.now() + ms; while (Date.now() < end); }\n";

// Passes each message on, after a while, until its count runs out.
std::string randomRelay(std::mt19937& random, const std::string& post) {
  const auto ms = [&] { return random() % 3 == 0 ? random() % 400 : random() % 4; };
  return text::concat("({ data }) => { busy(", ms(), "); if (data > 0) setTimeout(() => { ", post,
                      "(data - 1); busy(", ms(), "); }, ", ms(), "); }");
}

trace::Trace runRandomConversation(unsigned seed) {
  std::mt19937 random(seed);
  std::string page = text::concat(kBusy, "const workers = [new Worker('a.js'), new Worker('b.js')];\n");
  for (int worker = 0; worker < 2; ++worker) {
    page += text::concat("workers[", worker, "].onmessage = ",
                         randomRelay(random, text::concat("workers[", random() % 2, "].postMessage")), ";\n");
    page += text::concat("workers[", worker, "].postMessage(", 1 + random() % 6, ");\n");
  }
  if (random() % 2 == 0)
    page += text::concat("setTimeout(() => workers[0].terminate(), ", random() % 600, ");");
  const auto worker = [&] { return text::concat(kBusy, "onmessage = ", randomRelay(random, "postMessage")); };
  return run(page, {{"a.js", worker()}, {"b.js", worker()}});
}

}  // namespace

TEST_CASE("no message arrives before it was sent, or runs before it arrived") {
  for (unsigned seed = 1; seed <= 25; ++seed) {
    CAPTURE(seed);
    const trace::Trace trace = runRandomConversation(seed);
    REQUIRE(trace.outcome.ending == Ending::Finished);
    std::map<trace::JobId, EventKind> latest;
    int delivered = 0;
    for (const trace::Event& event : trace.events) {
      if (event.kind < EventKind::Wait || event.kind > EventKind::Start) continue;
      const trace::Job& job = trace.jobs[event.job()];
      if (job.kind != trace::JobKind::Message) continue;
      REQUIRE(event.time >= job.created);
      if (event.kind == EventKind::Enqueue) REQUIRE(latest[event.job()] == EventKind::Wait);
      if (event.kind == EventKind::Start) REQUIRE(latest[event.job()] == EventKind::Enqueue);
      latest[event.job()] = event.kind;
      delivered += static_cast<int>(event.kind == EventKind::Start);
    }
    CHECK(delivered > 0);
  }
}

TEST_CASE("the page keeps painting while a worker is busy") {
  const trace::Trace trace = run(R"js(
    let frames = 0;
    let isDone = false;
    requestAnimationFrame(function draw() { frames++; if (!isDone) requestAnimationFrame(draw); });
    new Worker('w.js').onmessage = () => { isDone = true; console.log(frames >= 60 && frames < 66); };
  )js",
                                 {{"w.js", text::concat(kBusy, "busy(1000); postMessage(1)")}});
  CHECK(printed(trace) == "true");
}

TEST_CASE("terminate() cuts an endless loop at that moment") {
  const trace::Trace trace =
      run("const worker = new Worker('w.js'); setTimeout(() => worker.terminate(), 5000)",
          {{"w.js", "for (;;);"}});
  CHECK(trace.outcome.ending == Ending::Finished);
  trace::Event last;
  for (const trace::Event& event : trace.events) {
    if (event.thread == 1) last = event;
  }
  CHECK(last.kind == EventKind::ThreadEnd);
  CHECK(last.time == doctest::Approx(5000).epsilon(0.001));
}

TEST_CASE("an endless worker that nobody terminates stops the run, after the page's own work") {
  const trace::Trace trace =
      run("new Worker('w.js'); setTimeout(() => console.log('page'), 100)", {{"w.js", "while (true) {}"}});
  CHECK(trace.outcome.ending == Ending::EndlessLoop);
  CHECK(printed(trace) == "page");
}

TEST_CASE("the seventeenth worker stops the run") {
  const trace::Trace trace = run("for (let i = 0; i < 17; i++) new Worker('w.js')", {{"w.js", ""}});
  CHECK(trace.outcome.ending == Ending::TooManyWorkers);
}
