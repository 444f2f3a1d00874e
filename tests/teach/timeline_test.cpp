#include <set>

#include "base/json.h"
#include "teach/export/trace_events.h"
#include "teach/support.h"
#include "teach/timeline/span_words.h"
#include "teach/timeline/time_axis.h"

namespace loopscope::teach {
namespace {

Lines labelsOf(const trace::Trace& trace, const Row& row) {
  Lines labels;
  for (const Span& span : row) labels.push_back(labelOf(trace, span, Catalogue::english()));
  return labels;
}

double roomOf(const TimeAxis& axis, const Span& span) {
  return axis.positionOf(span.end) - axis.positionOf(span.begin);
}

constexpr const char* kTimer = R"(function inner() {}
function tick() { inner(); queueMicrotask(function soon() {}); }
setTimeout(tick, 1000);)";

TEST_CASE("jobs are at the top of the flame, and their calls below") {
  const trace::Trace trace = run(kTimer);
  const Track main = Tracks(trace).threads.at(0);
  CHECK(labelsOf(trace, main.flame.at(0)) ==
        Lines{"script main.js", "setTimeout 1000 ms: tick", "queueMicrotask: soon"});
  CHECK(labelsOf(trace, main.flame.at(1)) == Lines{"setTimeout", "inner", "queueMicrotask"});
}

TEST_CASE("a timer waits, and then stands in its queue") {
  const trace::Trace trace = run(kTimer);
  const Tracks tracks(trace);
  Row spans = tracks.threads.at(0).waiting.at(0);
  std::erase_if(spans, [&](const Span& span) { return span.job() != jobLabelled(trace, "tick"); });
  REQUIRE(spans.size() == 2);
  CHECK(spans[0].kind == SpanKind::Waiting);
  CHECK(trace.events[spans[0].end].time - trace.events[spans[0].begin].time == doctest::Approx(1000));
  CHECK(spans[1].kind == SpanKind::Queued);
}

TEST_CASE("a blocked page shows its input, its dropped frames and its paint") {
  const trace::Trace trace = run(R"(// click: #go @ 100
    go.onclick = () => { go.textContent = 'Busy'; const end = Date.now() + 200; while (Date.now() < end); };)",
                                 "<button id=go>Go</button>");
  const Tracks tracks(trace);
  CHECK(tracks.inputs.size() == 1);
  REQUIRE(tracks.frames.size() >= 2);
  const Span& dropped = tracks.frames.at(tracks.frames.size() - 2);
  CHECK(dropped.kind == SpanKind::Dropped);
  CHECK(dropped.framesDropped() >= 10);
  CHECK(tracks.frames.back().kind == SpanKind::Painted);
}

TEST_CASE("each worker and each pool thread has a track") {
  Program program = programOf("new Worker('w.js');");
  program.files["w.js"] = "function work() {} work();";
  const trace::Trace page = hosts::simulate(program);
  CHECK(labelsOf(page, Tracks(page).threads.at(1).flame.at(1)) == Lines{"work"});

  const Tracks node(
      run("// host: node\nfor (let i = 0; i < 5; i++) require('crypto').pbkdf2('a', 'b', 9999, 8, 'sha1', () "
          "=> {});"));
  REQUIRE(node.pool.size() == 4);
  CHECK(node.pool[0].size() == 2);
  CHECK(node.pool[1].size() == 1);
}

TEST_CASE("an idle hour is compressed, and busy time is to scale") {
  const trace::Trace trace =
      run(R"(const spin = (ms) => { const end = Date.now() + ms; while (Date.now() < end); };
    setTimeout(() => spin(100)); setTimeout(() => spin(400)); setTimeout(() => {}, 3600000);)");
  const TimeAxis axis(trace);
  const Row jobs = Tracks(trace).threads.at(0).flame.at(0);
  REQUIRE(axis.idleGaps().size() == 1);
  CHECK(roomOf(axis, axis.idleGaps()[0]) < axis.length() / 5);
  CHECK(roomOf(axis, jobs.at(2)) > 1.5 * roomOf(axis, jobs.at(1)));
  const Span& gap = axis.idleGaps()[0];
  CHECK(axis.timeAt(axis.positionOf(gap.end)) == doctest::Approx(3'600'000));
}

TEST_CASE("every step can be reached on the axis") {
  const trace::Trace trace = run(kTimer);
  const TimeAxis axis(trace);
  for (std::size_t step = 0; step < trace.steps.size(); ++step) {
    CHECK(axis.nearestStep(axis.positionOf(trace.steps[step]) + 0.3) == step);
  }
  CHECK(axis.nearestStep(-5) == 0);
  CHECK(axis.nearestStep(axis.length() * 2) == trace.steps.size() - 1);
}

constexpr const char* kSpin =
    "function spin(ms) { const end = performance.now() + ms; while (performance.now() < end); }\n";

Lines descriptionsOf(const trace::Trace& trace, const Row& row) {
  const CardNames names(trace);
  Lines lines;
  for (const Span& span : row) lines.push_back(describe(trace, names, span, Catalogue::english()));
  return lines;
}

TEST_CASE("in true time, a bar is as wide as it is long") {
  const trace::Trace trace = run(std::string(kSpin) + "setTimeout(() => spin(90), 10);");
  const TimeAxis axis(trace, TimeScale::TrueTime);
  const Row jobs = Tracks(trace).threads.at(0).flame.at(0);
  CHECK(roomOf(axis, jobs.at(0)) < 0.1);
  CHECK(roomOf(axis, jobs.at(1)) == doctest::Approx(90).epsilon(0.02));
  CHECK(axis.positionOf(jobs.at(1).begin) == doctest::Approx(10).epsilon(0.02));
}

TEST_CASE("a task is long if it takes over 50 ms with its microtasks") {
  const trace::Trace trace = run(std::string(kSpin) + R"(setTimeout(function short() { spin(40); });
    setTimeout(function next() { spin(40); });
    setTimeout(function whole() { spin(60); });
    setTimeout(function split() { spin(30); queueMicrotask(() => spin(30)); });)");
  const Tracks tracks(trace);
  Lines names;
  for (const Span& span : tracks.threads.at(0).longTasks) {
    names.push_back(nameOf(trace, CardNames(trace), span, Catalogue::english()).title);
    CHECK(lengthOf(trace, span) == doctest::Approx(60).epsilon(0.05));
  }
  CHECK(names == Lines{"whole", "split"});
}

TEST_CASE("a cancelled timer is marked, and a skipped catch is not") {
  const trace::Trace trace = run(R"(const id = setTimeout(function never() {}, 500);
    setTimeout(() => clearTimeout(id), 200);
    new Promise((resolve) => setTimeout(resolve)).catch(() => {});)");
  const Tracks tracks(trace);
  Row cancelled;
  for (const Row& row : tracks.threads.at(0).waiting) {
    std::ranges::copy_if(row, std::back_inserter(cancelled), &Span::isCancelled);
  }
  CHECK(descriptionsOf(trace, cancelled) == Lines{"never · cancelled after 200 ms"});
}

TEST_CASE("no label of the ruler repeats, on either scale and at any zoom") {
  const trace::Trace trace =
      run(std::string(kSpin) + R"(for (let i = 0; i < 9; i++) setTimeout(() => {}, 1000);
    setTimeout(() => spin(80), 5); setTimeout(() => { for (let i = 0; i < 20; i++) i; }, 3600000);)");
  for (const TimeScale scale : {TimeScale::Steps, TimeScale::TrueTime}) {
    const TimeAxis axis(trace, scale);
    CHECK(axis.ticks(0, axis.length(), axis.length() / 8).size() >= 3);
    for (double length = axis.length(); length > 0.005; length /= 3) {
      for (const double share : {0.0, 0.3, 1.0}) {
        const double from = (axis.length() - length) * share;
        std::set<std::string> labels;
        for (const Tick& tick : axis.ticks(from, from + length, length / 8)) {
          CHECK_MESSAGE(labels.insert(tick.label).second, tick.label);
        }
      }
    }
  }
}

TEST_CASE("a length has three digits, and more where the ruler needs them") {
  CHECK(briefTime(0) == "0 ms");
  CHECK(briefTime(0.08) == "0.08 ms");
  CHECK(briefTime(90.04) == "90 ms");
  CHECK(briefTime(1504) == "1.5 s");
  CHECK(briefTime(3'600'000) == "60 min");
  CHECK(briefTime(1000.02, 0.01) == "1000.02 ms");
}

TEST_CASE("trace events are in microseconds, on named threads") {
  const json::Document document(traceEventJson(run(kTimer)));
  Lines names;
  for (const json::Value& event : document.root()["traceEvents"].items()) {
    if (event["ph"].string() == "M") names.emplace_back(event["args"]["name"].string());
    if (event["name"].string() != "setTimeout 1000 ms: tick") continue;
    names.emplace_back(event["cat"].string());
    CHECK(event["ph"].string() == "X");
    CHECK(event["ts"].number() == doctest::Approx(1e6).epsilon(0.001));
    CHECK(event["dur"].number() > 0);
    CHECK(event["args"]["line"].integer() == 3);
  }
  CHECK(names == Lines{"Browser", "main", "task"});
}

}  // namespace
}  // namespace loopscope::teach
