#include "tutor/checks/checks.h"

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "teach/orders/orders.h"
#include "tutor/checks/judge.h"
#include "tutor/checks/measures.h"
#include "tutor/checks/messages.h"
#include "tutor/checks/plan.h"

namespace loopscope::tutor {
namespace {

// The mistakes that only a run brings out. The learner's program has no part in them.
teach::FileError mistakeShownBy(const trace::Trace& trace, const CheckPlan& plan) {
  const trace::Range& range = trace.ranges[trace.outcome.range];
  if (trace.text(trace.files[range.file].name) == kHarnessFile && !plan.codeLines.empty()) {
    const std::size_t line = std::clamp<std::size_t>(range.line, 1, plan.codeLines.size());
    return {std::string(trace.text(trace.outcome.message)), plan.codeLines[line - 1]};
  }
  const std::vector<std::size_t> notes = findNotes(trace, harness_note::kBroken);
  if (notes.empty()) return {};
  return {std::string(trace.text(trace.events[notes.front()].noteDetail())), plan.line};
}

class CheckRunner {
 public:
  CheckRunner(const Context& context, Program program, const CheckPlan& plan)
      : context_(context), program_(std::move(program)), plan_(plan) {
    program_.belief.clear();
    program_.harness = toJson(plan.harness);
    result_ = {.title = plan.title, .passed = true, .harness = program_.harness};
  }

  CheckResult run() {
    if (!plan_.wants(Expectation::Kind::EveryOrder)) {
      runOnce({});
      return result_;
    }
    // Every run is judged, so the number of different outputs is no reason to stop.
    teach::OrderSearch search([this](const teach::ChoiceScript& choices) { return runOnce(choices); },
                              context_.words, {.orders = Expectation::kAny});
    while (search.advance() && result_.passed) {
    }
    if (result_.passed && !search.result().complete)
      result_.reason = context_.words.text("check.cutShort", {{"count", search.result().runs}});
    return result_;
  }

  const teach::FileError& mistake() const { return mistake_; }

 private:
  trace::Trace runOnce(const teach::ChoiceScript& choices) {
    const teach::Catalogue& words = context_.words;
    program_.choices = choices;
    trace::Trace trace = context_.simulate(program_);
    mistake_ = mistakeShownBy(trace, plan_);
    if (mistake_) {
      result_.passed = false;
    } else if (CheckVerdict failure = judgeRun(plan_, trace, words)) {
      result_.passed = false;
      result_.reason = std::move(failure->reason);
      if (failure->isTranslated) {
        // The narration of the failing step quotes the message.
        Harness harness = plan_.harness;
        harness.failure = result_.reason;
        result_.harness = toJson(harness);
      }
      result_.choices = choices;
      result_.step = failure->step;
      if (!choices.empty()) {
        result_.reason = words.join(words.join(result_.reason, words.text("check.otherOrder")),
                                    teach::describeChoices(trace, words));
      }
    }
    return trace;
  }

  const Context& context_;
  Program program_;
  const CheckPlan& plan_;
  CheckResult result_;
  teach::FileError mistake_;
};

CheckReport reportMistake(const teach::FileError& mistake, const teach::Catalogue& words) {
  return {.error = words.text("check.mistake", {{"line", text::concat(mistake.line)},
                                                words.message("message", mistake.message)})};
}

}  // namespace

CheckReport runChecks(const Context& context, const Program& program, const teach::Lesson& lesson) {
  const teach::Catalogue& words = context.words;
  if (lesson.error) return reportMistake(lesson.error, words);
  std::vector<CheckPlan> plans;
  for (const teach::CheckText& check : lesson.checks) {
    plans.push_back(planCheck(lesson.checkSetup, check));
    if (plans.back().error) return reportMistake(plans.back().error, words);
    plans.back().messages = phrasebookOf(lesson, words);
  }

  CheckReport report;
  for (const CheckPlan& plan : plans) {
    CheckRunner runner(context, program, plan);
    report.checks.push_back(runner.run());
    if (runner.mistake()) return reportMistake(runner.mistake(), words);
  }
  const auto passed = std::ranges::count(report.checks, true, &CheckResult::passed);
  report.summary =
      words.text(std::cmp_equal(passed, plans.size()) ? "check.summary.all" : "check.summary.some",
                 {{"passed", passed}, {"count", plans.size()}});
  return report;
}

}  // namespace loopscope::tutor
