#include "ui/views/stack_cards.h"

#include <algorithm>

namespace loopscope::ui {
namespace {

VariableRow remarkOn(const Scene& scene, trace::VariablesLeftOut leftOut) {
  switch (leftOut.why) {
    case trace::Omission::TooDeep: return {.value = scene.say("ui.variables.tooDeep")};
    case trace::Omission::Folded: return {.value = scene.say("ui.variables.folded")};
    case trace::Omission::LongRun: return {.value = scene.say("ui.variables.longRun")};
    default:
      return {.value = scene.say("ui.variables.more", {{"count", leftOut.count}}),
              .standsFor = leftOut.count};
  }
}

}  // namespace

StackCards::StackCards(const Scene& scene, const trace::ThreadState& thread)
    : scene_(&scene), thread_(&thread) {
  if (thread.running.empty()) return;
  Card job = jobCard(scene, thread.running.back());
  const std::size_t near = std::min<std::size_t>(thread.stack.size(), 4);  // A job's own frame is a low one.
  for (std::size_t i = 0; i < near; ++i) {
    if (frameCard(scene, thread.stack[i].frame).key == job.key) return;
  }
  job.isHollow = true;
  hollow_ = std::move(job);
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
  for (const trace::VariableState& state : variables) {
    const trace::Variable& variable = trace.variables[state.variable];
    const bool isUnset = state.preview == 0;
    rows.push_back(
        {.name = std::string(trace.text(variable.name)),
         .value = isUnset ? scene.say("ui.variables.unset") : std::string(trace.text(state.preview)),
         .scope = variable.group == trace::VariableGroup::Closure ? scene.say("ui.variables.closure") : "",
         .isUnset = isUnset,
         .justChanged = state.justChanged && !isUnset});
  }
  if (leftOut.why != trace::Omission::None) rows.push_back(remarkOn(scene, leftOut));
  return rows;
}

void shorten(const Scene& scene, std::vector<VariableRow>& rows, std::size_t count) {
  if (rows.size() <= count) return;
  if (count == 0) return rows.clear();

  const std::size_t kept = std::max<std::size_t>(count - 1, 1);
  const auto lastKept = rows.begin() + static_cast<std::ptrdiff_t>(kept) - 1;
  const auto changed =
      std::find_if(lastKept, rows.end(), [](const VariableRow& row) { return row.justChanged; });
  if (changed != rows.end()) std::iter_swap(lastKept, changed);

  const std::size_t rest = rows.size() - kept - 1 + rows.back().standsFor;
  const std::string more = scene.say("ui.variables.more", {{"count", rest}});
  rows.resize(kept);
  if (count == 1) {
    rows.back().scope = more;
  } else {
    rows.emplace_back().value = more;
  }
}

}  // namespace loopscope::ui
