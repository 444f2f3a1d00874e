#include "teach/predict/prediction.h"

#include <algorithm>
#include <map>
#include <random>
#include <utility>

#include "teach/predict/precedence.h"
#include "teach/words/wording.h"

namespace loopscope::teach {
namespace {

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

  std::size_t asked() const { return std::min(lines.size(), kMostAskedLines); }
  std::uint32_t partingStep() const {
    return matched < lines.size() ? lines[matched].step : static_cast<std::uint32_t>(trace.steps.size() - 1);
  }

  // Where that line is first printed from the parting on, or the number of lines.
  std::size_t placeOf(const std::string& text) const {
    std::size_t place = matched;
    while (place < lines.size() && lines[place].text != text) ++place;
    return place;
  }

  // Whether this run shows that the line at which `other` parts need not come before the predicted one.
  bool refutes(const Attempt& other, const std::vector<std::string>& prediction) const {
    if (matched != other.matched || matched >= std::min(other.asked(), prediction.size())) return false;
    return placeOf(prediction[matched]) < placeOf(other.lines[matched].text);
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
    if (next.isRight || next.matched > best.matched || next.refutes(best, prediction)) best = std::move(next);
  }
  return {std::move(best), untried.empty() && !leftOut};
}

Precedence whyWrong(const Attempt& closest, const std::vector<std::string>& prediction,
                    const Catalogue& words) {
  if (closest.matched == closest.asked()) return {.reason = words.text("predict.nothingMore")};
  const trace::ConsoleLine& printed = closest.lines[closest.matched];
  const Argument actual("first", excerpt(printed.text));
  if (closest.matched == prediction.size()) return {.reason = words.text("predict.missing", {actual})};

  const std::string& guess = prediction[closest.matched];
  const Argument guessed("second", excerpt(guess));
  const std::size_t later = closest.placeOf(guess);
  if (later == closest.lines.size()) return {.reason = words.text("predict.neverPrinted", {actual, guessed})};
  const auto [rule, reason] = findPrecedence(closest.trace, printed.step, closest.lines[later].step, words);
  return {rule, words.join(words.text("predict.comesFirst", {actual, guessed}), reason)};
}

}  // namespace

Exercise makeExercise(const trace::Trace& trace) {
  std::vector<std::string> printed = trace::output(trace);
  const bool isShortened = printed.size() > kMostAskedLines;
  if (isShortened) printed.resize(kMostAskedLines);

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
  const auto [rule, reason] = whyWrong(closest, prediction, words);
  result.rule = rule;
  result.reason = words.join(reason, isCertain ? "" : words.text("predict.cutShort"));
  return result;
}

}  // namespace loopscope::teach
