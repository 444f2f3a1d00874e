#include "teach/predict/precedence.h"

#include <array>

#include "base/text.h"
#include "teach/predict/rule_finder.h"
#include "teach/words/job_names.h"

namespace loopscope::teach {

using trace::JobId;

RuleFinder::RuleFinder(const trace::Trace& trace, std::size_t earlierStep, std::size_t laterStep,
                       const Catalogue& words)
    : trace_(trace),
      words_(words),
      name_(trace, words),
      history_(trace),
      replay_(trace),
      first_(replay_, history_, earlierStep),
      second_(replay_, history_, laterStep),
      winner_(first_.job),
      loser_(second_.job) {}

Precedence RuleFinder::find() {
  const Rule rule = decide();
  return {rule, rule == Rule::None ? "" : describe(rule)};
}

Rule RuleFinder::decide() {
  if (first_.event.thread != second_.event.thread) return acrossJobs();
  if (const auto rule = ofOneEvent()) return *rule;
  if (first_.job == second_.job && (first_.job != 0 || first_.outermost() == second_.outermost())) {
    return withinOneJob();
  }
  if (first_.job == 0 || second_.job == 0) return outsideAnyJob();
  if (const auto rule = ofListenerAndMicrotask()) return *rule;
  return acrossJobs();
}

// A learner knows an event's task by the listener that it calls.
Argument RuleFinder::nameAt(const StepContext& step, std::string_view placeholder) const {
  const trace::Job& running = job(step.job);
  const trace::Frame& outermost = trace_.frames[step.outermost()];
  const bool isItsCallback = running.kind == trace::JobKind::Await ||
                             outermost.kind == trace::FrameKind::Script ||
                             (running.callback != 0 && running.body == outermost.body);
  if (step.stack.empty() || (step.job != 0 && isItsCallback)) return name_.job(placeholder, step.job);
  return name_.frame(placeholder, step.outermost());
}

std::string RuleFinder::describe(Rule rule) const {
  const auto mention = [&](std::string_view placeholder, JobId id) -> Mention {
    for (const StepContext* step : {&first_, &second_}) {
      if (step->job == id)
        return {nameAt(*step, placeholder), id, std::string(trace_.text(step->event.text()))};
    }
    return {name_.job(placeholder, id), id, std::string(trace_.text(life(id).firstLine))};
  };
  const auto ofStep = [&](std::string_view placeholder, const StepContext& step) -> Mention {
    return {nameAt(step, placeholder), step.job, std::string(trace_.text(step.event.text()))};
  };
  std::array mentions{ofStep("earlier", first_), ofStep("later", second_), mention("other", winner_),
                      loser_ == second_.job ? ofStep("job", second_) : mention("job", loser_),
                      mention("third", third_)};
  tellApart(mentions, trace_, words_);

  std::vector<Argument> arguments = details_;
  for (const Mention& each : mentions) arguments.push_back(each.name);
  const trace::Job& loser = job(loser_);
  arguments.insert(arguments.end(),
                   {name_.place("place", loser.site), name_.queue("queue", loser.queue), name_.host("host"),
                    name_.promise("promise", loser.promise), name_.duration("delay", loser.delay),
                    name_.promise("laterPromise", job(second_.job).promise)});

  // The way from the two lines to the two jobs that the rule is about.
  std::string told;
  const auto tell = [&](std::string_view key) { told = words_.join(told, words_.text(key, arguments)); };
  if (loser_ != second_.job) {
    tell(text::concat(waitsForPromise(second_.job) ? "predict.link.pending" : "predict.link.unscheduled",
                      isLoserAReply() ? "Reply" : ""));
  }
  if (winner_ != first_.job) tell("predict.link.follows");
  if (rule == Rule::QueuedFirst && third_ != 0) tell("predict.link.settled");
  tell(text::concat("predict.why.", enums::name(rule)));
  return told;
}

Precedence findPrecedence(const trace::Trace& trace, std::size_t earlierStep, std::size_t laterStep,
                          const Catalogue& words) {
  return RuleFinder(trace, earlierStep, laterStep, words).find();
}

std::string explainPrecedence(const trace::Trace& trace, std::size_t earlierStep, std::size_t laterStep,
                              const Catalogue& words) {
  return findPrecedence(trace, earlierStep, laterStep, words).reason;
}

}  // namespace loopscope::teach
