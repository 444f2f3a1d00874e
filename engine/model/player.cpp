#include "model/player.h"

#include <algorithm>

#include "model/input_answer.h"
#include "trace/quiet.h"

namespace loopscope::model {
namespace {

using trace::Event;
using trace::EventKind;

// How long a step stays on the screen at speed 1. A wait takes its real time, within these bounds.
constexpr double kStepMs = 900;
constexpr double kQuietStepMs = 400;  // For Node's own ticks and microtasks.
constexpr double kLongestWaitMs = 3000;
constexpr double kDashMs = 700;  // For all the steps from a click to its paint.

trace::Trace blankTrace() {
  trace::Trace blank;
  blank.events.push_back(trace::Event::ofEnd());
  blank.steps.push_back(0);
  blank.threads.emplace_back();
  return blank;
}

int depthChange(const Event& event) {
  if (event.kind == EventKind::Call || event.kind == EventKind::Resume) return 1;
  return event.kind == EventKind::Return || event.kind == EventKind::Suspend ? -1 : 0;
}

// The step of `after` that is `step` of `before`. The two runs have the same past, but breakpoints may have
// added or removed steps in it. Only a step that is new has no twin, and the one before it stands in.
std::size_t sameStep(const trace::Trace& before, std::size_t step, const trace::Trace& after) {
  const Event& wanted = before.stepEvent(step);
  const auto isTwin = [&](const trace::Trace& trace, std::size_t at) {
    const Event& event = trace.stepEvent(at);
    return event.time == wanted.time && event.kind == wanted.kind && event.thread == wanted.thread &&
           trace.ranges[event.range].begin == before.ranges[wanted.range].begin;
  };
  std::size_t earlierTwins = 0;
  for (std::size_t at = 0; at < step; ++at) earlierTwins += isTwin(before, at) ? 1 : 0;

  std::size_t nearest = 0;
  for (std::size_t at = 0; at < after.steps.size() && after.stepEvent(at).time <= wanted.time; ++at) {
    if (isTwin(after, at) && earlierTwins-- == 0) return at;
    nearest = at;
  }
  return nearest;
}

}  // namespace

Player::Player(Clock clock) : realTime_(std::move(clock)) {
  load(blankTrace());
}

void Player::load(trace::Trace trace, bool keepPlace) {
  const std::size_t place = keepPlace ? sameStep(*trace_, step(), trace) : 0;
  const bool hadEnded = keepPlace && step() == lastStep();
  const std::optional<Input> input = std::exchange(latestInput_, std::nullopt);
  const std::optional<Dash> dash = std::exchange(dash_, std::nullopt);
  const bool wasBusy = keepPlace && !hadEnded && !dash && !state().threads.front().running.empty();

  replay_.reset();
  trace_ = std::make_unique<trace::Trace>(std::move(trace));
  names_ = std::make_unique<teach::CardNames>(*trace_);
  replay_ = std::make_unique<trace::Replay>(*trace_);
  replay_->seek(place);
  stops_ = findStops(*trace_, breakpoints_);
  progress_ = 0;
  selection_ = {};
  isPlaying_ = keepPlace && isPlaying_ && !(dash && dash->pausesThere);

  if (keepPlace && input) {
    isPlaying_ = isPlaying_ || hadEnded;  // An idle page answers a click at once.
    showInput(*input, wasBusy);
  } else {
    inputTiming_.forget();
  }
  if (loadListener_) loadListener_();
}

void Player::showInput(const Input& input, bool wasBusy) {
  const std::optional<InputAnswer> answer = answerTo(*trace_, input.time);
  if (!answer) return;
  ++moves_;
  replay_->seek(answer->arrival);
  // A page in mid-task is frozen, and the learner is to see the input wait.
  if (wasBusy && !isContinuous(input.kind)) return;

  const std::size_t paint = answer->paint.value_or(0);
  const auto stop = std::upper_bound(stops_.steps.begin(), stops_.steps.end(), answer->arrival);
  const bool passesBreakpoint = stop != stops_.steps.end() && *stop <= std::max(paint, answer->handled);
  const bool isQuick = isContinuous(input.kind) || input.kind == InputKind::Press;
  const bool isKey = input.kind == InputKind::Type || input.kind == InputKind::Key;
  if (!passesBreakpoint && (isQuick || (isKey && answer->isPrompt)))
    return replay_->seek(answer->isPrompt ? paint : answer->handled);
  if (!answer->paint) return;
  const bool hurries = answer->isPrompt && !answer->isUnseen;
  dash_ = {paint, hurries ? kDashMs / static_cast<double>(paint - answer->arrival) : kStepMs, !isPlaying_};
  isPlaying_ = true;
}

trace::PaintId Player::painted() const {
  const double now = clock();
  const auto first = trace_->events.begin() + trace_->steps[step()];
  const auto next = trace_->events.begin() + trace_->steps[std::min(step() + 1, lastStep())];
  auto event = std::partition_point(first, next, [&](const Event& each) { return each.time <= now; });
  while (event != first) {
    if ((--event)->is(EventKind::Paint)) return event->paint();
  }
  return state().painted;
}

double Player::gapAfter(std::size_t step) const {
  return step < lastStep() ? trace_->stepEvent(step + 1).time - trace_->stepEvent(step).time : 0;
}

double Player::dwell(std::size_t step) const {
  const bool isQuiet = trace::isQuiet(trace_->jobs[trace_->stepEvent(step).job()]);
  const double usual = isQuiet ? kQuietStepMs : kStepMs;
  return std::clamp(gapAfter(step), dash_ ? std::min(dash_->stepMs, usual) : usual, kLongestWaitMs);
}

double Player::clock() const {
  // The microseconds that a statement costs would only flicker.
  const double gap = gapAfter(step());
  return replay_->event().time + (gap >= 1 ? gap * progress_ : 0);
}

void Player::seek(std::size_t step) {
  replay_->seek(step);
  dash_.reset();
  inputTiming_.forget();
  ++moves_;
  progress_ = 0;
  isPlaying_ = false;
}

void Player::setSpeed(double speed) {
  speed_ = std::clamp(speed, 0.05, 1000.0);
}

void Player::tick(double elapsedMs) {
  if (!isPlaying_) return;
  std::size_t at = step();
  double spent = progress_ * dwell(at) + std::max(elapsedMs, 0.0) * speed_;
  while (isPlaying_ && at < lastStep() && spent >= dwell(at)) {
    spent -= dwell(at++);
    const bool endsDash = dash_ && at >= dash_->paint;
    isPlaying_ = !isStop(at) && !(endsDash && dash_->pausesThere);
    if (endsDash || !isPlaying_) dash_.reset();
  }
  isPlaying_ = isPlaying_ && at < lastStep();
  progress_ = isPlaying_ ? spent / dwell(at) : 0;
  if (at == step()) return;
  replay_->seek(at);
  ++moves_;
}

void Player::setBreakpoints(std::set<Breakpoint> breakpoints) {
  breakpoints_ = std::move(breakpoints);
  stops_ = findStops(*trace_, breakpoints_);
}

bool Player::isStop(std::size_t step) const {
  return std::binary_search(stops_.steps.begin(), stops_.steps.end(), step);
}

// The nearest step that way which qualifies, or else that end of the run.
template <typename Predicate>
std::size_t Player::find(Direction direction, Predicate stopsAt) const {
  const bool isForward = direction == Direction::Forward;
  const std::size_t end = isForward ? lastStep() : 0;
  for (std::size_t at = step(); at != end;) {
    at = isForward ? at + 1 : at - 1;
    if (stopsAt(at)) return at;
  }
  return end;
}

// The nearest step at which this thread has left the top frame, or else starts another statement in it.
std::size_t Player::findByDepth(Direction direction, bool mustLeaveFrame) const {
  const trace::ThreadId thread = replay_->event().thread;
  if (thread >= state().threads.size() || state().threads[thread].stack.empty()) {
    return find(direction, [](std::size_t) { return true; });
  }

  int depth = 0;
  std::size_t previous = trace_->steps[step()];
  return find(direction, [&](std::size_t at) {
    const std::size_t reached = trace_->steps[at];
    for (std::size_t i = std::min(previous, reached) + 1; i <= std::max(previous, reached); ++i) {
      const Event& passed = trace_->events[i];
      if (passed.thread == thread)
        depth += direction == Direction::Forward ? depthChange(passed) : -depthChange(passed);
    }
    previous = reached;
    const Event& event = trace_->events[reached];
    const bool isNextStatement = !mustLeaveFrame && depth == 0 && event.kind == EventKind::Statement;
    return isStop(at) || (event.thread == thread && (depth < 0 || isNextStatement));
  });
}

void Player::run(Command command) {
  const auto startsJob = [this](std::size_t at) { return trace_->stepEvent(at).kind == EventKind::Start; };
  const auto breaks = [this](std::size_t at) { return isStop(at); };
  switch (command) {
    case Command::Play:
      if (step() == lastStep()) seek(0);
      isPlaying_ = lastStep() > 0;
      return;
    case Command::Pause: isPlaying_ = false; return dash_.reset();
    case Command::Toggle: return run(isPlaying_ ? Command::Pause : Command::Play);
    case Command::Restart: return seek(0);
    case Command::End: return seek(lastStep());
    case Command::Forward: return seek(step() + 1);
    case Command::Back: return seek(std::max<std::size_t>(step(), 1) - 1);
    case Command::NextJob: return seek(find(Direction::Forward, startsJob));
    case Command::PreviousJob: return seek(find(Direction::Back, startsJob));
    case Command::Over: return seek(findByDepth(Direction::Forward, false));
    case Command::OverBack: return seek(findByDepth(Direction::Back, false));
    case Command::Out: return seek(findByDepth(Direction::Forward, true));
    case Command::Continue: return seek(find(Direction::Forward, breaks));
    case Command::ContinueBack: return seek(find(Direction::Back, breaks));
  }
}

void Player::giveInput(InputKind kind, std::string_view selector, std::string_view text) {
  const double nextStepTime = step() < lastStep() ? trace_->stepEvent(step() + 1).time : trace::kNever;
  const auto isIdle = [this](std::size_t at) {
    return trace_->stepEvent(at).is(EventKind::Sleep) && trace_->stepEvent(at).thread == 0;
  };
  const double busyUntil = trace_->stepEvent(isIdle(step()) ? step() : find(Direction::Forward, isIdle)).time;
  const double time = inputTiming_.stamp(kind, {clock(), nextStepTime, busyUntil, isPlaying_}, realTime_());
  latestInput_ = inputs_.emplace_back(Input{kind, time, std::string(selector), std::string(text)});
}

}  // namespace loopscope::model
