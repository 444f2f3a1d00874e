#include "teach/choices.h"

#include <algorithm>

#include "teach/wording.h"

namespace loopscope::teach {
namespace {

using trace::ChoiceKind;
using trace::JobKind;

constexpr std::size_t kMostChoicesTold = 3;

std::string_view keyOf(const trace::Trace& trace, const trace::Choice& choice) {
  const trace::Job& usual = trace.jobs[choice.usual];
  const trace::Job& chosen = trace.jobs[choice.chosen];
  switch (choice.kind) {
    case ChoiceKind::NextTask: return "orders.why.queue";
    case ChoiceKind::RenderNow:
      return chosen.kind == JobKind::AnimationFrame ? "orders.why.frameFirst" : "orders.why.frameLater";
    case ChoiceKind::TimerElapsed: return isTimer(chosen) ? "orders.why.elapsed" : "orders.why.notElapsed";
    case ChoiceKind::AnswerOrder: break;
  }
  if (usual.kind == JobKind::PoolWork) return "orders.why.pool";
  return chosen.kind == JobKind::Request ? "orders.why.network" : "orders.why.thread";
}

}  // namespace

trace::Trace BoundedRunner::run(const ChoiceScript& script) {
  trace::Trace trace = run_(script);
  ++runs_;
  events_ += trace.events.size();
  work_ += trace.outcome.workUsed;
  return trace;
}

std::size_t BoundedRunner::runsLeft() const {
  return events_ < bound_.events && work_ < bound_.work && runs_ < bound_.runs ? bound_.runs - runs_ : 0;
}

std::vector<Branch> branchesOf(const ChoiceScript& script, const trace::Trace& trace, double until) {
  std::vector<Branch> branches;
  for (std::size_t index = script.size(); index < trace.choices.size(); ++index) {
    const trace::Choice& choice = trace.choices[index];
    if (choice.time > until) continue;
    for (std::uint16_t option = 1; option < choice.optionCount; ++option) branches.push_back({index, option});
  }
  return branches;
}

ChoiceScript follow(ChoiceScript script, Branch branch) {
  script.resize(branch.choice);
  script.push_back(branch.option);
  return script;
}

std::string describeChoices(const trace::Trace& trace, const Catalogue& words) {
  const Wording name(trace, words);
  std::vector<std::string> sentences;
  for (const trace::Choice& choice : trace.choices) {
    if (choice.taken == 0) continue;
    std::string sentence = words.text(keyOf(trace, choice),
                                      {name.job("chosen", choice.chosen), name.job("usual", choice.usual)});
    if (std::find(sentences.begin(), sentences.end(), sentence) == sentences.end()) {
      sentences.push_back(std::move(sentence));
    }
  }
  if (sentences.empty()) {
    return words.text(trace.setup.host == trace::Host::Node ? "orders.why.usualNode" : "orders.why.usual");
  }
  if (sentences.size() > kMostChoicesTold) {
    sentences[kMostChoicesTold] =
        words.text("orders.why.more", {{"count", sentences.size() - kMostChoicesTold}});
    sentences.resize(kMostChoicesTold + 1);
  }
  std::string told;
  for (const std::string& sentence : sentences) told = words.join(std::move(told), sentence);
  return told;
}

}  // namespace loopscope::teach
