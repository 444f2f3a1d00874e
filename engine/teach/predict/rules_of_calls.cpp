// The rules that need no queue: the order of calls, and of an event's listeners.
#include <algorithm>

#include "teach/predict/rule_finder.h"

namespace loopscope::teach {

using trace::FrameKind;
using trace::JobKind;

// Both steps lie in the journey of one event, at different listeners.
std::optional<Rule> RuleFinder::ofOneEvent() {
  const auto [early, late] =
      std::mismatch(first_.deliveries.begin(), first_.deliveries.end(), second_.deliveries.begin(),
                    second_.deliveries.end(), [](const Delivery& left, const Delivery& right) {
                      return left.reachedListener == right.reachedListener;
                    });
  if (early == first_.deliveries.end() || late == second_.deliveries.end() || early->began != late->began) {
    return std::nullopt;
  }
  if (life(first_.job).started > early->began) return Rule::MicrotaskBetweenListeners;
  if (life(second_.job).created < late->reachedListener && second_.job != first_.job) return std::nullopt;

  const trace::Dispatch& dispatch = trace_.dispatches[early->dispatch];
  const auto node = [&](std::string_view placeholder, const Delivery& delivery) {
    return name_.text(placeholder, trace_.pathEntries[dispatch.path.first + delivery.pathIndex].label);
  };
  const auto isCapturing = [&](const Delivery& delivery) { return delivery.stops <= dispatch.path.count; };
  const Rule rule = early->stops == late->stops ? Rule::ListenersInOrder
                    : isCapturing(*late)        ? Rule::CaptureGoesDown
                    : isCapturing(*early)       ? Rule::CaptureFirst
                                                : Rule::BubblesUp;
  return with(rule, {node("node", *early), node("laterNode", *late), name_.text("type", dispatch.type)});
}

// What surprises here is a call that looks as if it would happen later.
Rule RuleFinder::withinOneJob() {
  if (first_.outermost() != second_.outermost()) return ofSeparateEntries();
  trace::FrameId plainCall = 0;
  for (std::size_t depth = 1; depth < first_.stack.size(); ++depth) {
    const trace::FrameId id = first_.stack[depth].frame;
    const trace::Frame& frame = trace_.frames[id];
    if (second_.isInside(id)) continue;
    const Argument named = name_.frame("name", id);
    if (frame.isAsync != 0 && frame.isGenerator == 0) return with(Rule::AsyncStartsNow, {named});
    if (frame.kind == FrameKind::Function && frame.isGenerator == 0 && plainCall == 0) plainCall = id;
    if (frame.kind != FrameKind::Api || depth + 1 == first_.stack.size()) continue;

    const trace::Frame& callback = trace_.frames[first_.stack[depth + 1].frame];
    if (job(callback.job).kind == JobKind::Listener) return with(Rule::ListenersRunNow, {named});
    if (frame.role == trace::ApiRole::CallsBack && (callback.isAsync != 0 || callback.isGenerator != 0))
      continue;
    return with(frame.role == trace::ApiRole::NewPromise ? Rule::ExecutorRunsNow : Rule::CallbackRunsNow,
                {named});
  }
  if (plainCall != 0) return with(Rule::CallReturnsFirst, {name_.frame("name", plainCall)});
  const trace::Range& early = trace_.ranges[first_.position];
  const trace::Range& late = trace_.ranges[second_.position];
  const bool isOneLine = early.file == late.file && early.line == late.line;
  return with(isOneLine ? Rule::SameLine : Rule::InOrder, {name_.place("where", first_.position)});
}

// The host called into the program twice for one job.
Rule RuleFinder::ofSeparateEntries() {
  const auto isScript = [&](const StepContext& step) {
    return !step.stack.empty() && trace_.frames[step.outermost()].kind == FrameKind::Script;
  };
  if (isScript(first_) && isScript(second_)) return Rule::ScriptsInOrder;
  if (first_.stack.empty() || second_.stack.empty()) return Rule::None;
  if (first_.deliveries.empty() || second_.deliveries.empty()) {
    const bool isOneFunction =
        trace_.frames[first_.outermost()].body == trace_.frames[second_.outermost()].body;
    return isOneFunction ? Rule::None : Rule::RunsToEnd;
  }
  const trace::TextId type = trace_.dispatches[first_.deliveries.front().dispatch].type;
  const trace::TextId laterType = trace_.dispatches[second_.deliveries.front().dispatch].type;
  if (type == laterType) return Rule::None;
  return with(Rule::EventsInOrder, {name_.text("type", type), name_.text("laterType", laterType)});
}

// One step is in a listener, and the other in a microtask of the same task.
std::optional<Rule> RuleFinder::ofListenerAndMicrotask() {
  const JobHistory& later = life(second_.job);
  if (later.started < life(first_.job).started) return Rule::MicrotaskOnEmptyStack;
  if (first_.deliveries.empty() || !isMicro(job(second_.job).queue)) return std::nullopt;

  const Delivery& delivery = first_.deliveries.back();
  const auto listener = std::find_if(first_.stack.begin(), first_.stack.end(), [&](const auto& entry) {
    return delivery.listener != 0 && trace_.frames[entry.frame].job == delivery.listener;
  });
  if (listener == first_.stack.end()) return std::nullopt;
  const Argument type = name_.text("type", trace_.dispatches[delivery.dispatch].type);
  const bool isQueuedByThisJob = later.queuedBy == first_.job;
  if (listener != first_.stack.begin()) {
    if (!isQueuedByThisJob || later.queued < delivery.began) return std::nullopt;
    return with(Rule::NoMicrotaskInScriptedEvent, {type});
  }
  if (later.queued < delivery.reachedListener) return with(Rule::EventBeforeMicrotasks, {type});
  const bool isFromThisListener = later.queued < history_.leftAt(listener->frame, first_.index);
  return isFromThisListener ? std::optional(Rule::MicrotaskWaitsForListener) : std::nullopt;
}

}  // namespace loopscope::teach
