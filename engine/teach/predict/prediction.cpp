#include "teach/predict/prediction.h"

#include <algorithm>
#include <map>
#include <utility>

#include "base/text.h"
#include "teach/predict/precedence.h"
#include "teach/predict/typed_lines.h"
#include "teach/words/wording.h"

namespace loopscope::teach {
namespace {

// What was predicted, and of how much of the output.
struct Guess {
  Guess(const std::vector<std::string>& prediction, std::size_t most) : mostCalls(most) {
    for (const std::string& line : prediction) {
      lines.push_back(asSeen(line));
      isByCall = isByCall || lines.back().find('\n') != std::string::npos;
    }
    while (!lines.empty() && lines.back().empty()) lines.pop_back();
  }

  std::vector<std::string> lines;
  std::size_t mostCalls;
  bool isByCall = false;
};

// One legal run, measured against the prediction.
struct Attempt {
  Attempt(ChoiceScript choices, trace::Trace run, const Guess& guess)
      : script(std::move(choices)), trace(std::move(run)) {
    std::size_t calls = 0;
    for (const trace::ConsoleLine& call : trace::consoleLines(trace)) {
      if (call.level == trace::LogLevel::Uncaught) continue;
      const std::string seen = asSeen(call.text);
      const std::vector<std::string_view> parts =
          guess.isByCall ? std::vector<std::string_view>{seen} : text::split(seen, '\n');
      ++calls;
      for (const std::string_view part : parts) {
        lines.push_back({.text = std::string(part), .step = call.step});
        if (calls <= guess.mostCalls && !part.empty()) asked = lines.size();
      }
    }
    isShortened = calls > guess.mostCalls;
    while (matched < std::min(asked, guess.lines.size()) && lines[matched].text == guess.lines[matched])
      ++matched;
    isRight = matched == asked && matched == guess.lines.size();
  }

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
    if (matched != other.matched || matched >= std::min(other.asked, prediction.size())) return false;
    return placeOf(prediction[matched]) < placeOf(other.lines[matched].text);
  }

  ChoiceScript script;
  trace::Trace trace;
  std::vector<trace::ConsoleLine> lines;
  std::size_t asked = 0;  // So many of them.
  std::size_t matched = 0;
  bool isShortened = false;
  bool isRight = false;
};

struct Closest {
  Attempt attempt;
  bool isCertain = true;  // No untried run could be closer.
};

// Goes on from whichever run has matched most, and only at choices made before its first wrong line, the
// latest first. So it finds a legal order even among more than could ever be listed.
Closest findClosest(const Runner& run, const Guess& guess, SearchBound bound) {
  BoundedRunner runner(run, bound);
  std::multimap<std::size_t, ChoiceScript> untried;
  bool leftOut = false;
  const auto attempt = [&](const ChoiceScript& script) {
    Attempt made(script, runner.run(script), guess);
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
    if (next.isRight || next.matched > best.matched || next.refutes(best, guess.lines))
      best = std::move(next);
  }
  return {std::move(best), untried.empty() && !leftOut};
}

// Two long lines that start alike would read the same, so then both are shown from near where they differ.
std::pair<std::string, std::string> excerptsOf(std::string_view first, std::string_view second) {
  constexpr std::size_t kContextBytes = 12;
  if (excerpt(first) != excerpt(second)) return {excerpt(first), excerpt(second)};
  auto from = static_cast<std::size_t>(std::ranges::mismatch(first, second).in1 - first.begin());
  const std::size_t lineStart = first.substr(0, from).rfind('\n') + 1;
  from = std::max(lineStart, from - std::min(from, kContextBytes));
  const auto isInsideCharacter = [](char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
  };
  while (from > 0 && from < first.size() && isInsideCharacter(first[from])) --from;
  return {"…" + excerpt(first.substr(from)), "…" + excerpt(second.substr(from))};
}

std::string whyTooLong(const Attempt& closest, const std::string& extra, const Catalogue& words) {
  if (closest.isShortened) return words.text("predict.nothingMore");
  const bool hasError = closest.trace.outcome.hadUncaught != 0;
  return words.join(words.text("predict.extra", {{"second", excerpt(extra)}}),
                    hasError ? words.text("predict.errorsLeftOut") : "");
}

Precedence whyWrong(const Attempt& closest, const std::vector<std::string>& prediction,
                    const Catalogue& words) {
  if (closest.matched == closest.asked)
    return {.reason = whyTooLong(closest, prediction[closest.matched], words)};
  const trace::ConsoleLine& printed = closest.lines[closest.matched];
  if (closest.matched == prediction.size())
    return {.reason = words.text("predict.missing", {{"first", excerpt(printed.text)}})};

  const std::string& guess = prediction[closest.matched];
  const auto [first, second] = excerptsOf(printed.text, guess);
  const auto told = [&, actual = Argument("first", first),
                     guessed = Argument("second", second)](std::string_view key) {
    return words.text(key, {actual, guessed});
  };
  const std::size_t later = closest.placeOf(guess);
  if (later == closest.lines.size()) return {.reason = told("predict.neverPrinted")};
  if (closest.lines[later].step == printed.step) return {.reason = told("predict.comesFirst")};
  const auto [rule, reason] = findPrecedence(closest.trace, printed.step, closest.lines[later].step, words);
  return {rule, words.join(told("predict.comesFirst"), reason)};
}

std::string_view verdictOnWrong(const Attempt& closest, const Guess& guess) {
  if (closest.matched == closest.asked) return "predict.tooLong";
  if (closest.matched == guess.lines.size()) return "predict.tooShort";
  return closest.matched == 0 ? "predict.wrongAtOnce" : "predict.wrong";
}

}  // namespace

Grade grade(const Runner& run, const std::vector<std::string>& prediction, const Catalogue& words,
            std::size_t mostLines) {
  const Guess guess(prediction, mostLines);
  const auto [closest, isCertain] = findClosest(run, guess, {});
  Grade result;
  result.isRight = closest.isRight;
  result.matched = closest.matched;
  result.total = closest.asked;
  result.choices = closest.script;
  result.step = closest.partingStep();
  if (closest.isRight) {
    result.verdict = words.text(closest.script.empty() ? "predict.right" : "predict.rightButUnusual");
    if (!closest.script.empty()) result.reason = describeChoices(closest.trace, words);
    return result;
  }
  result.verdict =
      words.text(verdictOnWrong(closest, guess), {{"count", closest.matched}, {"total", result.total}});
  if (closest.matched < guess.lines.size()) {
    const std::size_t later = closest.placeOf(guess.lines[closest.matched]);
    if (later < closest.lines.size()) result.guessedStep = closest.lines[later].step;
  }
  const auto [rule, reason] = whyWrong(closest, guess.lines, words);
  result.rule = rule;
  result.reason = words.join(reason, isCertain ? "" : words.text("predict.cutShort"));
  return result;
}

std::optional<LegalRun> findRunThatPrints(const Runner& run, const std::vector<std::string>& prediction,
                                          std::size_t mostLines, SearchBound bound) {
  Attempt closest = findClosest(run, Guess(prediction, mostLines), bound).attempt;
  if (!closest.isRight) return std::nullopt;
  return LegalRun{std::move(closest.script), std::move(closest.trace)};
}

}  // namespace loopscope::teach
