// Finds the rule that puts one step before another. The sentences are in strings/predict.*.json.
//
// The later step's job often has nothing to do with the earlier one: it waits for a job that waits for a
// job. So the finder goes back along what it waits for, to the job that really stood against the earlier
// one, and names the rule between those two.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "teach/history.h"
#include "teach/predict/precedence.h"
#include "teach/predict/step_context.h"
#include "teach/words/wording.h"

namespace loopscope::teach {

class RuleFinder {
 public:
  RuleFinder(const trace::Trace& trace, std::size_t earlierStep, std::size_t laterStep,
             const Catalogue& words);

  Precedence find();

 private:
  // precedence.cpp
  Rule decide();
  std::string describe(Rule rule) const;
  Argument nameAt(const StepContext& step, std::string_view placeholder) const;

  // rules_of_calls.cpp
  std::optional<Rule> ofOneEvent();
  Rule withinOneJob();
  Rule ofSeparateEntries();
  std::optional<Rule> ofListenerAndMicrotask();

  // rules_of_jobs.cpp
  Rule acrossJobs();
  trace::JobId findWhatHoldsItUp();
  bool cameUpDuring(trace::JobId task) const;
  bool findLockHolder();
  Rule whileWinnerRuns();
  Rule neverInterrupts(bool isItsOwn) const;
  Rule betweenMicrotasks();
  Rule microtaskAgainstTask();
  Rule outsideAnyJob() const;
  bool passesThroughAdoption(trace::JobId id) const;

  // rules_of_tasks.cpp
  Rule betweenTasks();
  Rule betweenTimers();
  bool areStepsOfOneFrame() const;
  bool areMessagesToOneListener() const;
  Rule bothWereQueued() const;
  Rule wasNotReady();

  const trace::Job& job(trace::JobId id) const { return trace_.jobs[id]; }
  const JobHistory& life(trace::JobId id) const { return history_.job(id); }
  bool waitsForPromise(trace::JobId id) const {
    return job(id).promise != 0 && life(id).created < first_.index;
  }
  // A reply that only settles a promise is said to come, and not to run or to wait.
  bool isLoserAReply() const {
    return loser_ != second_.job && job(loser_).kind == trace::JobKind::Request && job(loser_).callback == 0;
  }
  bool isNode() const { return trace_.setup.host == trace::Host::Node; }

  // Gives the rule's sentence more placeholders.
  Rule with(Rule rule, Arguments details) {
    details_.insert(details_.end(), details);
    return rule;
  }

  const trace::Trace& trace_;
  const Catalogue& words_;
  Wording name_;
  History history_;
  trace::Replay replay_;
  StepContext first_;
  StepContext second_;

  // The two jobs between which the rule decides: {other} and {job} in its sentence.
  trace::JobId winner_;
  trace::JobId loser_;
  trace::JobId third_ = 0;  // {third}: who holds the lock, or who settled the loser's promise.
  std::vector<Argument> details_;
};

}  // namespace loopscope::teach
