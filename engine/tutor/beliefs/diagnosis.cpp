#include "tutor/beliefs/diagnosis.h"

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "tutor/beliefs/believed_run.h"
#include "tutor/beliefs/parting.h"

namespace loopscope::tutor {
namespace {

using Prediction = std::vector<std::string>;

// There is one search for each belief, so each is short.
constexpr teach::SearchBound kShortSearch{.runs = 8, .interleavings = 8, .events = 100'000, .work = 0.25};
constexpr teach::SearchBound kOneRun{.runs = 1, .interleavings = 1};

struct Case {
  const Context& context;
  const Program& program;
  const Prediction& prediction;
  std::size_t mostLines;
  trace::Trace truth;  // The legal run that is closest to the prediction.

  bool isPrintedBy(const trace::Trace& run) const {
    const auto same = [&](const teach::ChoiceScript& /*choices*/) { return run; };
    return teach::findRunThatPrints(same, prediction, mostLines, kOneRun).has_value();
  }

  bool isExplainedBy(const Belief& belief) const {
    const auto found = teach::findRunThatPrints(context.runnerOf(underBelief(program, belief.id, truth)),
                                                prediction, mostLines, kShortSearch);
    if (!found || !isSettled(found->trace, truth)) return false;
    // If the search among the true orders was cut short, these choices may do it without any belief.
    return found->choices.empty() || !isPrintedBy(context.runnerOf(program)(found->choices));
  }

  // A belief that leads to another legal order would have gone unnoticed.
  bool isSpoiledBy(const Belief& belief) const {
    const trace::Trace believed = context.runnerOf(underBelief(program, belief.id, truth))({});
    if (!isSettled(believed, truth) || isPrintedBy(believed)) return false;
    Prediction lines = trace::output(believed);
    lines.resize(std::min(lines.size(), mostLines));
    return truth.choices.empty() ||
           !teach::findRunThatPrints(context.runnerOf(program), lines, mostLines, kShortSearch);
  }
};

}  // namespace

Judgement judge(const Context& context, const Program& program, const std::vector<std::string>& prediction,
                std::size_t mostLines) {
  const teach::Runner run = context.runnerOf(program);
  Judgement judgement{teach::grade(run, prediction, context.words, mostLines)};
  const teach::Grade& grade = judgement.grade;
  const Case given{context, program, prediction, mostLines, run(grade.choices)};
  for (const Belief& belief : beliefsAbout(given.truth)) {
    if (grade.isRight) {
      if (given.isSpoiledBy(belief)) judgement.avoided.emplace_back(belief.id);
    } else if (given.isExplainedBy(belief)) {
      Parting parting = findParting(given.truth, grade, belief.id, context.words);
      judgement.beliefs.push_back(
          {.belief = std::string(belief.id),
           .statement = context.words.text(text::concat("belief.", belief.id, ".statement")),
           .truth = std::move(parting.truth),
           .step = parting.step,
           .lesson = std::string(belief.lesson)});
    }
  }
  return judgement;
}

}  // namespace loopscope::tutor
