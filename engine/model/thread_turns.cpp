#include "model/thread_turns.h"

#include <algorithm>
#include <span>

namespace loopscope::model {
namespace {

using trace::Event;
using trace::EventKind;

// It is asked for each frame.
constexpr std::size_t kLookAhead = 20'000;

// From the next switch point on, for as long as threads race with that.
std::span<const Event> eventsAhead(const trace::Replay& replay) {
  const trace::Trace& trace = replay.trace();
  if (trace.cells.rows.size() == 1) return {};
  std::span<const Event> ahead = std::span(trace.events).subspan(trace.steps[replay.step()] + 1);
  ahead = ahead.first(std::min(ahead.size(), kLookAhead));
  const auto point = std::ranges::find(ahead, EventKind::SwitchPoint, &Event::kind);
  if (point == ahead.end()) return {};
  const double until = replay.event().time + trace::kRaceWindowMs;
  return {point, std::find_if(point, ahead.end(), [&](const Event& event) { return event.time > until; })};
}

bool isFree(const trace::Replay& replay, std::size_t id) {
  const trace::ThreadState& thread = replay.state().threads[id];
  if (thread.blockedBy == 0) {
    // A listener alone gives it nothing to do until another thread has answered.
    const auto isComing = [&](trace::JobId job) { return replay.trace().jobs[job].due < trace::kNever; };
    return !thread.running.empty() || std::ranges::any_of(thread.waiting, isComing) ||
           std::ranges::any_of(thread.queues, [](const auto& queue) { return !queue.empty(); });
  }
  const trace::SharedAccess& block = replay.trace().accesses[thread.blockedBy];
  const trace::SharedAccess& latest = replay.trace().accesses[replay.state().cells[block.cell].latest];
  return block.operation == trace::SharedOperation::Spin ? latest.after != block.after
                                                         : latest.operation == trace::SharedOperation::Notify;
}

bool isMove(trace::ThreadId thread, const Event& event) {
  return event.thread == thread && event.is(EventKind::Statement, EventKind::SharedAccess, EventKind::Finish);
}

}  // namespace

std::vector<trace::ThreadId> threadsThatCanGo(const trace::Replay& replay) {
  std::vector<bool> goesOn(replay.state().threads.size());
  for (const Event& event : eventsAhead(replay)) {
    if (event.is(EventKind::SwitchPoint, EventKind::SharedAccess)) goesOn[event.thread] = true;
  }
  std::vector<trace::ThreadId> threads;
  for (std::size_t id = 0; id < goesOn.size(); ++id) {
    if (goesOn[id] && isFree(replay, id)) threads.push_back(static_cast<trace::ThreadId>(id));
  }
  return threads;
}

std::optional<teach::ChoiceScript> scriptWithTurnOf(trace::ThreadId thread, const trace::Replay& replay) {
  const std::span<const Event> ahead = eventsAhead(replay);
  if (ahead.empty() || thread >= replay.state().threads.size()) return std::nullopt;
  teach::ChoiceScript script;
  for (const trace::Choice& choice : std::span(replay.trace().choices).first(ahead.front().choice()))
    script.push_back(choice.taken);
  script.push_back(thread + 1);
  return script;
}

std::size_t movesOf(trace::ThreadId thread, const trace::Replay& replay) {
  std::size_t moves = 0;
  for (std::size_t step = 0; step <= replay.step(); ++step)
    moves += isMove(thread, replay.trace().stepEvent(step)) ? 1 : 0;
  return moves;
}

std::optional<std::size_t> stepOfMove(trace::ThreadId thread, const trace::Trace& trace,
                                      std::size_t movesBefore) {
  for (std::size_t step = 0; step < trace.steps.size(); ++step) {
    if (isMove(thread, trace.stepEvent(step)) && movesBefore-- == 0) return step;
  }
  return std::nullopt;
}

bool hasChosenThreads(const trace::Trace& trace) {
  return std::ranges::any_of(trace.choices, [](const trace::Choice& choice) {
    return choice.kind == trace::ChoiceKind::NextThread && choice.taken != 0;
  });
}

std::size_t stepBeforeThreadChoices(const trace::Trace& trace) {
  std::size_t steps = 0;
  for (const Event& event : trace.events) {
    if (event.is(EventKind::SwitchPoint) && trace.choices[event.choice()].taken != 0) break;
    steps += event.isStep;
  }
  return std::max<std::size_t>(steps, 1) - 1;
}

}  // namespace loopscope::model
