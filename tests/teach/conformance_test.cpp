// What must hold for any program, tried on every conformance case.
#include "base/text.h"
#include "teach/narration/narration.h"
#include "teach/orders/orders.h"
#include "teach/predict/precedence.h"
#include "teach/support.h"
#include "teach/timeline/tracks.h"
#include "teach/why/causes.h"

namespace loopscope::teach {
namespace {

constexpr std::size_t kMostSampled = 300;
constexpr std::size_t kMostExplained = 25;
// Under the sanitizers, running each case once is slow enough.
constexpr std::size_t kMostRuns = LOOPSCOPE_IS_SANITIZED ? 1 : 4;

// A placeholder that was not filled, or a key that has no text.
void checkIsFinished(const std::string& sentence) {
  REQUIRE_FALSE(sentence.empty());
  for (const char* mistake : {"say.", "why.", "word.", "predict.", "orders.", "{job}", "{place}", "{name}",
                              "{time}", "{other}", "unknown line", "the  ", " ()"}) {
    const bool quotesCode = sentence.starts_with("Next is") || sentence.find("“") != std::string::npos;
    if (!quotesCode && sentence.find(mistake) != std::string::npos)
      FAIL_CHECK(std::string(mistake) << " in: " << sentence);
  }
}

void checkEveryStepIsTold(const trace::Trace& trace) {
  trace::Replay replay(trace);
  for (std::size_t step = 0; step < replay.stepCount(); step += 1 + replay.stepCount() / kMostSampled) {
    replay.seek(step);
    checkIsFinished(narrate(replay));
  }
}

void checkEveryCardAndLineIsExplained(const trace::Trace& trace) {
  const auto check = [&](const Explanation& explanation) {
    for (const Cause& cause : explanation.causes) {
      checkIsFinished(cause.text);
      CHECK(cause.step < trace.steps.size());
    }
  };
  for (trace::JobId id = 1; id < std::min(trace.jobs.rows.size(), kMostExplained); ++id)
    check(explainJob(trace, id));
  for (trace::FrameId id = 1; id < std::min(trace.frames.rows.size(), kMostExplained); ++id)
    check(explainFrame(trace, id));
  const std::vector<trace::ConsoleLine> lines = trace::consoleLines(trace);
  for (std::size_t i = 0; i < std::min(lines.size(), kMostExplained); ++i) {
    check(explainStep(trace, lines[i].step));
    if (i == 0) continue;
    const Precedence found = findPrecedence(trace, lines[i - 1].step, lines[i].step);
    if (found.rule != Rule::None) checkIsFinished(found.reason);
  }
}

void checkSpansNest(const trace::Trace& trace) {
  const auto isInOrder = [](const Row& row) {
    return std::adjacent_find(row.begin(), row.end(), [](const Span& first, const Span& second) {
             return first.end > second.begin;
           }) == row.end();
  };
  for (const Track& track : Tracks(trace).threads) {
    CHECK(std::all_of(track.flame.begin(), track.flame.end(), isInOrder));
    CHECK(std::all_of(track.waiting.begin(), track.waiting.end(), isInOrder));
  }
}

void checkRecordedOutputIsFound(const Runner& runner, std::filesystem::path file) {
  const std::string recorded = app::readText(file.replace_extension(".out"));
  const Orders found =
      findOrders(runner, Catalogue::english(), {.runs = kMostRuns, .interleavings = kMostRuns});
  CHECK(std::any_of(found.orders.begin(), found.orders.end(),
                    [&](const Order& order) { return text::join(order.output, "\n") + "\n" == recorded; }));
  for (const Order& order : found.orders) checkIsFinished(order.why);
}

TEST_CASE("every conformance case is told, explained, charted and among its orders") {
  std::size_t cases = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(sourcePath("tests/conformance"))) {
    std::filesystem::path file = entry.path();
    if (file.extension() != ".out" || file.parent_path().filename() == "heavy") continue;
    for (const char* extension : {".js", ".mjs", ".ts", ".mts", ".jsx", ".tsx"}) {
      if (std::filesystem::exists(file.replace_extension(extension))) break;
    }
    INFO(file.string());
    const Runner runner = runnerOf(app::loadProgram(file));
    const trace::Trace trace = runner({});
    checkEveryStepIsTold(trace);
    checkEveryCardAndLineIsExplained(trace);
    checkSpansNest(trace);
    checkRecordedOutputIsFound(
        [&](const ChoiceScript& choices) { return choices.empty() ? trace : runner(choices); }, file);
    ++cases;
  }
  CHECK(cases > 100);
}

}  // namespace
}  // namespace loopscope::teach
