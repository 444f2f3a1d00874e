#include "teach/prediction.h"

#include <algorithm>
#include <map>
#include <random>
#include <utility>

#include "base/json.h"
#include "teach/precedence.h"
#include "teach/wording.h"

namespace loopscope::teach {
namespace {

// Putting more lines than this in order is a chore, not an exercise.
constexpr std::size_t kMostLines = 20;

std::vector<trace::ConsoleLine> printedLines(const trace::Trace& trace) {
  std::vector<trace::ConsoleLine> lines = trace::consoleLines(trace);
  std::erase_if(lines,
                [](const trace::ConsoleLine& line) { return line.level == trace::LogLevel::Uncaught; });
  return lines;
}

// One legal run, measured against the prediction.
struct Attempt {
  Attempt(ChoiceScript choices, trace::Trace run, const std::vector<std::string>& prediction)
      : script(std::move(choices)), trace(std::move(run)), lines(printedLines(trace)) {
    while (matched < std::min(asked(), prediction.size()) && lines[matched].text == prediction[matched])
      ++matched;
    isRight = matched == asked() && matched == prediction.size();
  }

  std::size_t asked() const { return std::min(lines.size(), kMostLines); }
  std::uint32_t partingStep() const {
    return matched < lines.size() ? lines[matched].step : static_cast<std::uint32_t>(trace.steps.size() - 1);
  }

  ChoiceScript script;
  trace::Trace trace;
  std::vector<trace::ConsoleLine> lines;
  std::size_t matched = 0;
  bool isRight = false;
};

struct Closest {
  Attempt attempt;
  bool isCertain = true;  // No untried run could be closer.
};

// Goes on from whichever run has matched most, and only at choices made before its first wrong line, the
// latest first. So it finds a legal order even among more than could ever be listed.
Closest findClosest(const Runner& run, const std::vector<std::string>& prediction) {
  BoundedRunner runner(run, {});
  std::multimap<std::size_t, ChoiceScript> untried;
  bool leftOut = false;
  const auto attempt = [&](const ChoiceScript& script) {
    Attempt made(script, runner.run(script), prediction);
    const double until = made.trace.stepEvent(made.partingStep()).time;
    const std::vector<Branch> branches = branchesOf(script, made.trace, until);
    const std::size_t first = branches.size() - std::min(branches.size(), runner.runsLeft());
    leftOut = leftOut || first > 0;
    for (std::size_t i = first; i < branches.size(); ++i)
      untried.emplace(made.matched, follow(script, branches[i]));
    return made;
  };

  Attempt best = attempt({});
  while (!best.isRight && !untried.empty() && runner.runsLeft() > 0) {
    Attempt next = attempt(untried.extract(std::prev(untried.end())).mapped());
    if (next.isRight || next.matched > best.matched) best = std::move(next);
  }
  return {std::move(best), untried.empty() && !leftOut};
}

std::string whyWrong(const Attempt& closest, const std::vector<std::string>& prediction,
                     const Catalogue& words) {
  if (closest.matched == closest.asked()) return words.text("predict.nothingMore");
  const auto printed = closest.lines.begin() + static_cast<std::ptrdiff_t>(closest.matched);
  const Argument actual("first", excerpt(printed->text));
  if (closest.matched == prediction.size()) return words.text("predict.missing", {actual});

  const std::string& guess = prediction[closest.matched];
  const Argument guessed("second", excerpt(guess));
  const auto later = std::find_if(printed, closest.lines.end(),
                                  [&](const trace::ConsoleLine& line) { return line.text == guess; });
  if (later == closest.lines.end()) return words.text("predict.neverPrinted", {actual, guessed});
  return words.join(words.text("predict.comesFirst", {actual, guessed}),
                    explainPrecedence(closest.trace, printed->step, later->step, words));
}

}  // namespace

Exercise makeExercise(const trace::Trace& trace) {
  std::vector<std::string> printed = trace::output(trace);
  const bool isShortened = printed.size() > kMostLines;
  if (isShortened) printed.resize(kMostLines);

  // Sorting first keeps the shuffle from giving the answer away. std::shuffle differs between libraries.
  std::vector<std::string> lines = printed;
  std::sort(lines.begin(), lines.end());
  std::minstd_rand random;
  for (std::size_t left = lines.size(); left > 1; --left) std::swap(lines[left - 1], lines[random() % left]);
  if (lines == printed && !lines.empty()) std::rotate(lines.begin(), lines.begin() + 1, lines.end());
  return {std::move(lines), isShortened};
}

Grade grade(const Runner& run, const std::vector<std::string>& prediction, const Catalogue& words) {
  const auto [closest, isCertain] = findClosest(run, prediction);
  Grade result;
  result.isRight = closest.isRight;
  result.matched = closest.matched;
  result.total = closest.asked();
  result.choices = closest.script;
  result.step = closest.partingStep();
  if (closest.isRight) {
    result.verdict = words.text(closest.script.empty() ? "predict.right" : "predict.rightButUnusual");
    if (!closest.script.empty()) result.reason = describeChoices(closest.trace, words);
    return result;
  }
  result.verdict = words.text(closest.matched == 0 ? "predict.wrongAtOnce" : "predict.wrong",
                              {{"count", closest.matched}, {"total", result.total}});
  result.reason =
      words.join(whyWrong(closest, prediction, words), isCertain ? "" : words.text("predict.cutShort"));
  return result;
}

std::vector<std::string> predictionFromJson(std::string_view json) {
  const json::Document document(json);
  std::vector<std::string> lines;
  for (const json::Value& line : document.root().items()) lines.emplace_back(line.string());
  return lines;
}

std::string toJson(const Exercise& exercise) {
  json::Writer out;
  out.beginObject().field("lines", exercise.lines).field("shortened", exercise.isShortened);
  return out.endObject().text();
}

std::string toJson(const Grade& result) {
  json::Writer out;
  out.beginObject()
      .field("right", result.isRight)
      .field("matched", result.matched)
      .field("total", result.total);
  out.field("verdict", result.verdict).field("reason", result.reason);
  return out.field("choices", result.choices).field("step", result.step).endObject().text();
}

}  // namespace loopscope::teach
