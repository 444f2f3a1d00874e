#include "teach/orders/choices.h"

#include <algorithm>
#include <array>

#include "teach/history.h"
#include "teach/orders/races.h"
#include "teach/words/job_names.h"
#include "teach/words/wording.h"

namespace loopscope::teach {
namespace {

using trace::ChoiceKind;
using trace::JobKind;

constexpr std::size_t kMostChoicesTold = 3;

// A job of 0 stands for the end of the process.
std::string_view keyOfTimerRace(const trace::Choice& choice, const trace::Job& usual,
                                const trace::Job& chosen) {
  if (choice.usual == 0) return "orders.why.dueBeforeExit";
  if (choice.chosen == 0) return "orders.why.exitBeforeDue";
  if (!isTimer(chosen)) return usual.delay <= 1 ? "orders.why.notElapsed" : "orders.why.notDue";
  if (isTimer(usual)) return "orders.why.timerOrder";
  return chosen.delay <= 1 ? "orders.why.elapsed" : "orders.why.due";
}

std::string_view keyOf(const trace::Trace& trace, const trace::Choice& choice) {
  const trace::Job& usual = trace.jobs[choice.usual];
  const trace::Job& chosen = trace.jobs[choice.chosen];
  switch (choice.kind) {
    case ChoiceKind::NextTask: return "orders.why.queue";
    case ChoiceKind::RenderNow:
      if (choice.chosen == 0) return "orders.why.frameBeforeTask";
      if (choice.usual == 0) return "orders.why.taskBeforeFrame";
      return chosen.queue == trace::Queue::Frame ? "orders.why.frameFirst" : "orders.why.frameLater";
    case ChoiceKind::TimerElapsed:
      if (trace.setup.host == trace::Host::Browser)
        return usual.created >= choice.time ? "orders.why.late" : "orders.why.quickWake";
      return keyOfTimerRace(choice, usual, chosen);
    case ChoiceKind::NextThread: return "orders.why.switch";
    case ChoiceKind::AnswerOrder: break;
  }
  if (usual.kind == JobKind::PoolWork) return "orders.why.pool";
  if (chosen.kind == JobKind::PoolWork) return "orders.why.poolQuick";
  return chosen.kind == JobKind::Request ? "orders.why.network" : "orders.why.thread";
}

std::string describeChoice(const trace::Trace& trace, const History& history, const trace::Choice& choice,
                           const Catalogue& words) {
  const Wording name(trace, words);
  if (choice.kind == ChoiceKind::NextThread) {
    const auto point = std::ranges::find_if(trace.events, [&](const trace::Event& event) {
      return event.is(trace::EventKind::SwitchPoint) && &trace.choices[event.choice()] == &choice;
    });
    return words.text(keyOf(trace, choice),
                      {name.thread("thread", choice.thread), name.thread("other", choice.favoured()),
                       name.place("place", point == trace.events.end() ? 0 : point->range)});
  }
  const auto mention = [&](std::string_view placeholder, trace::JobId id) -> Mention {
    return {name.job(placeholder, id), id, std::string(trace.text(history.job(id).firstLine))};
  };
  std::array jobs{mention("chosen", choice.chosen), mention("usual", choice.usual)};
  tellFromAllOthers(jobs, trace, words);
  return words.text(keyOf(trace, choice), {jobs[0].name, jobs[1].name, name.thread("thread", choice.thread)});
}

}  // namespace

trace::Trace BoundedRunner::run(const ChoiceScript& script) {
  trace::Trace trace = run_(script);
  if (sharesMemory(trace)) bound_.runs = bound_.interleavings;
  count(trace.events.size(), workOf(trace));
  return trace;
}

double workOf(const trace::Trace& trace) {
  constexpr double kWorkPerPack = 0.03;
  return trace.outcome.workUsed + kWorkPerPack * static_cast<double>(trace.libraryPacks.size());
}

void BoundedRunner::count(std::size_t events, double work) {
  ++runs_;
  events_ += events;
  work_ += work;
}

std::size_t BoundedRunner::runsLeft() const {
  return events_ < bound_.events && work_ < bound_.work && runs_ < bound_.runs ? bound_.runs - runs_ : 0;
}

std::vector<Branch> branchesOf(const ChoiceScript& script, const trace::Trace& trace, double until) {
  std::vector<Branch> branches;
  for (std::size_t index = script.size(); index < trace.choices.size(); ++index) {
    const trace::Choice& choice = trace.choices[index];
    if (choice.time > until || choice.kind == ChoiceKind::NextThread) continue;
    for (std::uint16_t option = 1; option < choice.optionCount; ++option) branches.push_back({index, option});
  }
  if (!sharesMemory(trace)) return branches;
  for (const KeyedBranch& race : interleavingOf(trace).races) {
    if (race.branch.choice >= script.size()) branches.push_back(race.branch);
  }
  return branches;
}

ChoiceScript follow(ChoiceScript script, Branch branch) {
  script.resize(branch.choice);
  script.push_back(branch.option);
  return script;
}

std::string describeUsualChoices(trace::Host host, const Catalogue& words) {
  return words.text(host == trace::Host::Node ? "orders.why.usualNode" : "orders.why.usual");
}

std::string describeChoices(const trace::Trace& trace, const Catalogue& words) {
  const History history(trace);
  std::vector<std::string> sentences;
  std::size_t untold = 0;
  for (const trace::Choice& choice : trace.choices) {
    if (choice.taken == 0 || (choice.kind == ChoiceKind::NextThread && choice.favoured() == choice.thread))
      continue;
    if (sentences.size() == kMostChoicesTold) {
      ++untold;
    } else if (std::string sentence = describeChoice(trace, history, choice, words);
               std::find(sentences.begin(), sentences.end(), sentence) == sentences.end()) {
      sentences.push_back(std::move(sentence));
    }
  }
  if (sentences.empty()) sentences.push_back(describeUsualChoices(trace.setup.host, words));
  if (untold > 0) sentences.push_back(words.text("orders.why.more", {{"count", untold}}));
  if (std::ranges::count(trace.accesses.rows, 1, &trace::SharedAccess::isLoss) != 0)
    sentences.push_back(words.text("orders.why.loses"));
  if (!trace.circle.empty()) sentences.push_back(words.text("orders.why.deadlocks"));
  std::string told;
  for (const std::string& sentence : sentences) told = words.join(std::move(told), sentence);
  return told;
}

}  // namespace loopscope::teach
