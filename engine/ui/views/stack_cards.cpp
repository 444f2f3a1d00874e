#include "ui/views/stack_cards.h"

#include <string>
#include <utility>

#include "base/text.h"
#include "ui/usage/stack_usage.h"

namespace loopscope::ui {
namespace {

VariableRow remarkOn(const Scene& scene, trace::VariablesLeftOut leftOut) {
  switch (leftOut.why) {
    case trace::Omission::TooDeep: return {.value = scene.say("ui.variables.tooDeep")};
    case trace::Omission::Folded: return {.value = scene.say("ui.variables.folded")};
    case trace::Omission::LongRun: return {.value = scene.say("ui.variables.longRun")};
    default: return {.value = scene.say("ui.variables.unlisted", {{"count", leftOut.count}})};
  }
}

}  // namespace

StackCards::StackCards(const Scene& scene, trace::ThreadId id)
    : scene_(&scene), thread_(&scene.state().threads[id]) {
  if (!hasHollowJob(scene.trace(), *thread_) || isJobOver(scene.player.replay(), id)) return;
  hollow_ = jobCard(scene, thread_->running.back());
  hollow_->isHollow = true;
}

Card StackCards::at(std::size_t index) const {
  if (hollow_ && index == 0) return *hollow_;
  const trace::StackEntry& entry = thread_->stack[hollow_ ? index - 1 : index];
  Card card = frameCard(*scene_, entry.frame);
  card.isRunning = index + 1 == size();
  if (index == 0 && !thread_->running.empty()) card.job = thread_->running.back();
  if (scene_->trace().frames[entry.frame].kind == trace::FrameKind::Api) return card;

  const std::uint32_t line = scene_->trace().ranges[entry.position].line;
  if (line != 0) card.aside = scene_->say("ui.line", {{"line", line}});
  const trace::Replay& replay = scene_->player.replay();
  card.variables = variableRows(*scene_, replay.variables(entry.frame), replay.variablesLeftOut(entry.frame));
  return card;
}

std::vector<VariableRow> variableRows(const Scene& scene, const std::vector<trace::VariableState>& variables,
                                      trace::VariablesLeftOut leftOut) {
  std::vector<VariableRow> rows;
  if (!scene.showsVariables) return rows;
  const trace::Trace& trace = scene.trace();
  std::vector<std::string> functions;
  for (const trace::VariableState& state : variables) {
    const trace::Variable& variable = trace.variables[state.variable];
    if (isPlainFunction(trace.text(variable.name), trace.text(state.preview))) {
      functions.emplace_back(trace.text(variable.name));
      continue;
    }
    const bool isUnset = state.preview == 0;
    rows.push_back(
        {.name = std::string(trace.text(variable.name)),
         .value = isUnset ? scene.say("ui.variables.unset") : std::string(trace.text(state.preview)),
         .scope = variable.group == trace::VariableGroup::Closure ? scene.say("ui.variables.closure") : "",
         .isUnset = isUnset,
         .justChanged = state.justChanged && !isUnset,
         .opens = state.holdsObject && scene.values != nullptr ? state.variable : 0});
  }
  if (!functions.empty())
    rows.push_back({.name = std::string(kFunctionsName), .value = text::join(functions, ", ")});
  if (leftOut.why != trace::Omission::None) rows.push_back(remarkOn(scene, leftOut));
  return rows;
}

}  // namespace loopscope::ui
