#include "tutor/beliefs/belief.h"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "teach/words/wording.h"
#include "tutor/beliefs/believed_run.h"

namespace loopscope::tutor {
namespace {

using trace::JobKind;
using trace::Trace;

// With a wrong rule, an interval that is soon cleared may never be.
constexpr std::uint32_t kMostBelievedTasks = 2000;

// The engine gives a believed run this part of the usual work: see runtime/belief/believer.cpp.
constexpr std::uint32_t kBelievedRunsPerAllowance = 10;

// A loop of arithmetic counts as much work, but takes no time once the engine remembers its result.
bool hasLongLoop(const Trace& trace) {
  constexpr std::uint32_t kLongLoop = 1'000'000;
  return std::ranges::any_of(trace.events, [](const trace::Event& event) {
    return event.is(trace::EventKind::Fold) && event.count() >= kLongLoop;
  });
}

template <JobKind... Kinds>
bool hasJob(const Trace& trace) {
  return std::ranges::any_of(trace.jobs.rows,
                             [](const trace::Job& job) { return ((job.kind == Kinds) || ...); });
}

bool hasMicrotask(const Trace& trace) {
  return std::ranges::any_of(trace.jobs.rows, teach::runsAsMicrotask);
}

bool hasExecutor(const Trace& trace) {
  return std::ranges::any_of(trace.promises.rows, [&](const trace::Promise& promise) {
    return trace.text(promise.origin) == "new Promise";
  });
}

bool hasAsyncCall(const Trace& trace) {
  return std::ranges::any_of(trace.promises.rows, &trace::Promise::isOfAsyncFunction);
}

bool mentions(const Trace& trace, std::string_view word) {
  return std::ranges::any_of(trace.files.rows, [&](const trace::SourceFile& file) {
    return trace.text(file.text).find(word) != std::string_view::npos;
  });
}

struct KnownBelief {
  Belief belief;
  bool (*isAbout)(const Trace& truth);
};

constexpr std::array<KnownBelief, 12> kKnownBeliefs{{
    {{"promises-are-tasks", "microtasks"}, hasMicrotask},
    {{"zero-delay-runs-now", "zero-delay"}, hasJob<JobKind::Timeout>},
    {{"executor-is-deferred", "executor"}, hasExecutor},
    {{"async-call-is-deferred", "await"}, hasAsyncCall},
    {{"await-blocks", "await"}, hasJob<JobKind::Await>},
    {{"chain-runs-at-once", "promise-chains"}, hasJob<JobKind::Reaction>},
    {{"timers-ignore-delay", "delays"}, hasJob<JobKind::Timeout, JobKind::Interval>},
    {{"timers-interrupt", "run-to-completion"}, hasJob<JobKind::Timeout, JobKind::Interval>},
    {{"microtasks-wait-for-all-tasks", "between-tasks"}, hasMicrotask},
    {{"foreach-awaits", "foreach-await"}, [](const Trace& truth) { return mentions(truth, "forEach"); }},
    {{"var-per-iteration", "timers-in-a-loop"}, [](const Trace& truth) { return mentions(truth, "var"); }},
    {{"promises-before-ticks", "node-queues"}, hasJob<JobKind::NextTick>},
}};

// The first line of each: the stack below it depends on who called.
std::set<std::string> uncaughtIn(const Trace& trace) {
  std::set<std::string> errors;
  for (const trace::ConsoleLine& line : trace::consoleLines(trace)) {
    if (line.level == trace::LogLevel::Uncaught) errors.insert(line.text.substr(0, line.text.find('\n')));
  }
  return errors;
}

}  // namespace

std::span<const Belief> beliefs() {
  static constexpr auto kBeliefs = [] {
    std::array<Belief, kKnownBeliefs.size()> all;
    std::ranges::transform(kKnownBeliefs, all.begin(), &KnownBelief::belief);
    return all;
  }();
  return kBeliefs;
}

Program underBelief(Program program, std::string_view belief, const Trace& truth) {
  program.belief = belief;
  program.breakpoints.clear();
  program.limits.tasks = std::min(program.limits.tasks, kMostBelievedTasks);
  if (hasLongLoop(truth)) program.limits.workPercent *= kBelievedRunsPerAllowance;
  return program;
}

std::vector<Belief> beliefsAbout(const Trace& truth) {
  // A belief may cut short a run that does not end. It would only repeat the work of one that does.
  const bool isTooHeavy =
      trace::exitStatus(truth.outcome) <= 1 && truth.outcome.workUsed * kBelievedRunsPerAllowance > 1;
  if (isTooHeavy) return {};
  std::vector<Belief> found;
  for (const KnownBelief& known : kKnownBeliefs) {
    if (known.isAbout(truth)) found.push_back(known.belief);
  }
  return found;
}

bool isSettled(const Trace& believed, const Trace& truth) {
  const int status = trace::exitStatus(believed.outcome);
  return status == 0 || (status == 1 && std::ranges::includes(uncaughtIn(truth), uncaughtIn(believed)));
}

std::vector<BelievedOutput> believedOutputs(const Context& context, const Program& program,
                                            const std::vector<std::string>& truth) {
  const Trace trueRun = context.simulate(program);
  std::vector<BelievedOutput> outputs;
  for (const Belief& belief : beliefsAbout(trueRun)) {
    const Trace believed = context.simulate(underBelief(program, belief.id, trueRun));
    if (!isSettled(believed, trueRun)) continue;
    std::vector<std::string> lines = trace::output(believed);
    if (lines != truth) outputs.push_back({std::string(belief.id), std::move(lines)});
  }
  return outputs;
}

}  // namespace loopscope::tutor
