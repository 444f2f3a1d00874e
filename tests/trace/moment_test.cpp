#include "trace/moment.h"

#include <doctest/doctest.h>

#include <map>
#include <string>

#include "base/text.h"
#include "trace/recorder.h"

using namespace loopscope;
using namespace loopscope::trace;

namespace {

// How one release records the run.
struct Release {
  double cost = 1;
  bool hasMoreSteps = false;
  bool stopsAtStatements = true;
  bool recordsCalls = true;
  int foldedTurns = 0;
};

// An interval whose three turns each call console.log, beside a worker that runs the same file.
class Run {
 public:
  explicit Run(const Release& release) : release_(release) {
    Trace& tables = recorder_.trace();
    const std::uint32_t file = recorder_.addFile("lib/a.js", "");
    const RangeId site = tables.ranges.add({.file = file, .line = 1, .column = 1});
    const RangeId body = tables.ranges.add({.file = file, .line = 2, .column = 3});
    add("first", Event::ofPhase(Phase::Idle));
    for (int turn = 0; turn < 3; ++turn) {
      const auto named = [&](const char* name) { return text::concat(name, ' ', turn); };
      if (release.hasMoreSteps) add(named("style"), Event::ofPhase(Phase::Idle));
      add(named("start"), Event::ofJob(EventKind::Start, tables.jobs.add({.site = site})));
      add(named("worker"), Event::ofStatement(body).on(1, 0));
      if (turn >= release.foldedTurns) {
        add(named("statement"), Event::ofStatement(body).asStep(release.stopsAtStatements));
      }
      if (release.recordsCalls) add(named("call"), Event::ofCall(0, body));
      if (release.hasMoreSteps) add(named("inner call"), Event::ofCall(0, body));
      add(named("log"), Event::ofLog(LogLevel::Log, 0));
      add(named("phase"), Event::ofPhase(Phase::Idle));
      if (release.hasMoreSteps) add(named("note"), Event::ofNote(0));
      add(named("next phase"), Event::ofPhase(Phase::Idle));
      add(named("paint"), Event::ofPaint(0));
    }
    steps["end"] = recorder_.stepCount();
    trace = recorder_.finish(0);
  }

  std::size_t find(const Run& earlier, const std::string& name) const {
    const auto moment = parseMoment(toText(momentOf(earlier.trace, earlier.steps.at(name))));
    return stepOf(trace, moment.value_or(Moment()));
  }

  Trace trace;
  std::map<std::string, std::size_t> steps;

 private:
  void add(const std::string& name, Event event) {
    event.time = static_cast<double>(steps.size()) * release_.cost;
    steps[name] = recorder_.stepCount();
    recorder_.record(event);
  }

  Release release_;
  Recorder recorder_;
};

}  // namespace

TEST_CASE("a moment finds its own step, also after steps were added and the costs changed") {
  const Run before({});
  const Run after({.cost = 7, .hasMoreSteps = true});
  REQUIRE(after.trace.steps.size() > before.trace.steps.size());
  for (const auto& entry : before.steps) {
    CAPTURE(entry.first);
    CHECK(before.find(before, entry.first) == entry.second);
    CHECK(after.find(before, entry.first) == after.steps.at(entry.first));
  }
}

TEST_CASE("a moment whose step was taken away finds the nearest one") {
  const Run before({.hasMoreSteps = true});
  const Run fewer({.stopsAtStatements = false});
  CHECK(fewer.find(before, "statement 1") == fewer.steps.at("call 1"));
  CHECK(fewer.find(before, "inner call 1") == fewer.steps.at("call 1"));
  CHECK(fewer.find(before, "note 1") == fewer.steps.at("log 1"));
  CHECK(fewer.find(before, "paint 2") == fewer.steps.at("paint 2"));

  const Run folded({.foldedTurns = 1});
  CHECK(folded.find(before, "statement 1") == folded.steps.at("statement 1"));
}

TEST_CASE("a moment whose place is gone finds the step that had printed as much") {
  const Run before({});
  const Run after({.recordsCalls = false});
  CHECK(after.find(before, "call 0") == 0);
  CHECK(after.find(before, "call 2") == after.steps.at("log 1"));
}

TEST_CASE("a moment's text stays as links hold it") {
  const Run run({});
  CHECK(toText(momentOf(run.trace, run.steps.at("call 1"))) == "0.call.2//1/2/3/lib/a.js");
  CHECK(toText(momentOf(run.trace, run.steps.at("next phase 2"))) == "0.log.3/0.phase.2/3/0/0/");
  CHECK(toText(momentOf(run.trace, run.steps.at("end"))) == "/0.end.1/0/0/0/");
  for (const char* text :
       {"", "7", "0.call.0//1/2/3/a.js", "0.call//1/2/3/a.js", "//-1/2/3/a.js", "//1/2/3"}) {
    CHECK_FALSE(parseMoment(text));
  }
}
