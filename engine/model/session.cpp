#include "model/session.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "model/thread_turns.h"
#include "program/header_comments.h"
#include "teach/narration/outcome_notice.h"
#include "trace/ending.h"

namespace loopscope::model {
namespace {

constexpr double kTypingPauseMs = 200;
constexpr double kSlowRunMs = 300;
constexpr double kSlowFirstRunMs = 2000;  // That one also starts the engine.
constexpr std::uint32_t kFurtherWork =
    4;  // Times as much. The run starts over, so a small step would be wasted.
constexpr std::size_t kLastStep = std::numeric_limits<std::size_t>::max();

bool hasFold(const trace::Trace& trace) {
  return std::any_of(trace.events.begin(), trace.events.end(),
                     [](const trace::Event& event) { return event.is(trace::EventKind::Fold); });
}

// A stop is a step of its own, so its number may be that of an earlier moment in a longer run.
Place notBefore(std::size_t step, double time) {
  return [=](const trace::Trace& trace) {
    std::size_t found = step;
    while (found < trace.steps.size() && trace.events[trace.steps[found]].time < time) ++found;
    return found;
  };
}

}  // namespace

Place atStep(std::size_t step) {
  return [step](const trace::Trace& /*trace*/) { return step; };
}

void Session::open(Program program, Place place) {
  program_ = std::move(program);
  readHeader();
  ++edition_;
  isOutdated_ = true;
  isAwaitingEdit_ = staysAtEnd_ = false;
  command(Command::Pause);
  player_.takeInputs();
  player_.setBreakpoints(program_.breakpoints);
  await(std::move(place));
}

void Session::readHeader() {
  Program bare{.code = program_.code};
  applyHeaderComments(bare);
  header_ = {bare.host, bare.poolSize, bare.inputs};
}

void Session::edit(const Program& edited) {
  takeTexts(edited);
  changeProgram();
  await(place_, kTypingPauseMs);
}

void Session::relocate(const Program& moved) {
  takeTexts(moved);
  ++edition_;
  await(place_.value_or(atStep(player_.step())));
}

void Session::takeTexts(const Program& edited) {
  program_.name = edited.name;
  program_.code = edited.code;
  program_.html = edited.html;
  program_.files = edited.files;
  program_.readMissingFile = edited.readMissingFile;
  program_.listMissingFiles = edited.listMissingFiles;
  program_.isModule = edited.isModule;
  program_.isMarkupOnly = edited.isMarkupOnly;

  // A header comment that was just typed or pasted is a later choice than the toolbar's.
  const Header before = header_;
  readHeader();
  if (before.host != header_.host) program_.host.reset();
  if (before.poolSize != header_.poolSize) program_.poolSize.reset();
}

void Session::chooseHost(std::optional<trace::Host> host) {
  if (status_ == RunStatus::Empty) return;
  if (host == this->host() || std::exchange(program_.host, host) == host) return;
  changeProgram();
  await(place_);
}

void Session::choosePoolSize(int size) {
  if (std::exchange(program_.poolSize, size) == size) return;
  changeProgram();
  await(place_);
}

// Whoever was looking at the end sees the new end.
void Session::changeProgram() {
  // A half-typed program has one step, which is no sign of where the learner wants to be.
  if (!isOutdated_ && player_.lastStep() > 0) staysAtEnd_ = player_.step() == player_.lastStep();
  place_ = atStep(staysAtEnd_ ? kLastStep : 0);
  command(Command::Pause);
  program_.choices.clear();
  program_.limits = {};
  program_.harness.clear();
  ++edition_;
  isOutdated_ = isAwaitingEdit_ = true;
}

void Session::setBreakpoints(std::set<Breakpoint> breakpoints) {
  if (breakpoints == program_.breakpoints) return;
  program_.breakpoints = breakpoints;
  player_.setBreakpoints(breakpoints);

  // The steps at which they stop may be folded away, and only a new run has them.
  const bool isUnderWay = isAwaited() && !runAt_;
  if (!isUnderWay && !(isCurrent() && hasFold(player_.trace()))) {
    shownSetup_.breakpoints = std::move(breakpoints);
    return;
  }
  holdsCommands_ = true;
  await(place_);
}

void Session::removeInputs(std::size_t first, std::size_t count) {
  std::vector<Input>& inputs = program_.inputs;
  if (first >= inputs.size()) return;
  const auto begin = inputs.begin() + static_cast<std::ptrdiff_t>(first);
  inputs.erase(begin, begin + static_cast<std::ptrdiff_t>(std::min(count, inputs.size() - first)));
  program_.choices.clear();
  ++edition_;
  await(place_);
}

void Session::replay(teach::ChoiceScript choices, std::size_t step) {
  program_.choices = std::move(choices);
  await(atStep(step));
}

void Session::showCheck(std::string harness, teach::ChoiceScript choices, std::size_t step) {
  command(Command::Pause);
  program_.harness = std::move(harness);
  ++edition_;
  replay(std::move(choices), step);
}

void Session::leaveCheck() {
  if (showsCheck()) showCheck({}, {}, 0);
}

void Session::giveTurn(std::optional<trace::ThreadId> thread) {
  player_.run(Command::Pause);
  if (!thread) return replay({}, std::min(player_.step(), stepBeforeThreadChoices(player_.trace())));
  std::optional<teach::ChoiceScript> script = scriptWithTurnOf(*thread, player_.replay());
  if (!script) return;
  program_.choices = std::move(*script);
  await([step = player_.step(), id = *thread, moves = movesOf(*thread, player_.replay())](
            const trace::Trace& trace) { return stepOfMove(id, trace, moves).value_or(step); });
}

bool Session::canRunFurther() const {
  const trace::Ending ending = player_.trace().outcome.ending;
  const bool hasRoom = shownSetup_.limits.workPercent / 100 * kFurtherWork <= kMostWorkLimit;
  return ending == trace::Ending::Paused || (ending == trace::Ending::TooMuchWork && hasRoom);
}

void Session::runFurther() {
  if (isOutdated_ || !canRunFurther()) return;
  if (player_.trace().outcome.ending == trace::Ending::Paused) {
    program_.limits.tasks += loop::Limits().tasks;
  } else {
    program_.limits.workPercent = shownSetup_.limits.workPercent * kFurtherWork;
  }
  ++edition_;
  const bool isAtStop = !place_ && player_.step() == player_.lastStep();
  await(isAtStop ? notBefore(player_.step(), player_.clock()) : place_);
}

void Session::stop() {
  if (!isAwaited()) return;
  engine_->cancel(RequestKind::Run);
  if (isOutdated_ || program_.breakpoints != shownSetup_.breakpoints) return giveUp(RunStatus::Stopped);

  program_.inputs = shownSetup_.inputs;
  program_.choices = shownSetup_.choices;
  program_.limits = shownSetup_.limits;
  program_.harness = shownSetup_.harness;
  ++edition_;
  slowAt_.reset();
  place_.reset();
  heldCommands_.clear();
  status_ = RunStatus::Current;
}

void Session::giveUp(RunStatus status) {
  status_ = status;
  runAt_ = slowAt_ = std::nullopt;
  isOutdated_ = isHidden_ = true;
  command(Command::Pause);
}

void Session::runAgain() {
  await(place_);
}

void Session::command(Command command) {
  if (command == Command::Pause) {
    heldCommands_.clear();
  } else if (isAwaited() && (place_ || holdsCommands_)) {
    return heldCommands_.push_back(command);
  } else if (isOutdated_) {
    return;
  }
  player_.run(command);
}

void Session::showOutcome() {
  player_.seek(kLastStep);
  movesAtOutcome_ = player_.moves();
}

trace::RangeId Session::spotlight() const {
  if (isOutdated_ || player_.moves() == movesAtEdit_) return 0;
  return player_.moves() == movesAtOutcome_ ? fault() : player_.replay().position();
}

std::set<Breakpoint> Session::unreachedBreakpoints() const {
  // A program that is half typed has no run to speak of.
  const bool isKnown = isCurrent() && !trace::isRefused(player_.trace().outcome);
  return isKnown ? player_.unreachedBreakpoints() : std::set<Breakpoint>();
}

bool Session::update() {
  const RunStatus before = status_;
  const std::vector<Input> given = player_.takeInputs();
  // The run's past stays the same, so the choices hold and the player keeps its place.
  for (const Input& input : given) {
    const auto isEarlier = [&](const Input& other) { return other.time <= input.time; };
    program_.inputs.insert(std::find_if_not(program_.inputs.begin(), program_.inputs.end(), isEarlier),
                           input);
  }
  if (!given.empty()) {
    if (!std::exchange(program_.harness, {}).empty()) program_.choices.clear();
    ++edition_;
    await(place_);
  }
  if (const auto wish = player_.takeThreadWish(); wish && isCurrent()) giveTurn(wish->thread);
  if (runAt_ && clock_() >= *runAt_) askEngine();
  const auto progressBefore =
      std::exchange(progress_, isAwaited() && !runAt_ ? engine_->progress() : std::nullopt);
  // The engine has started, so the wait is the program's doing.
  if (slowAt_ && progress_) slowAt_ = askedAt_ + kSlowRunMs;
  if (slowAt_ && clock_() >= *slowAt_) {
    slowAt_.reset();
    status_ = RunStatus::Slow;
    isHidden_ = isOutdated_;
  }
  return !given.empty() || status_ != before || progress_ != progressBefore;
}

std::optional<double> Session::nextUpdateTime() const {
  return runAt_ ? runAt_ : slowAt_;
}

void Session::await(std::optional<Place> place, double delayMs) {
  place_ = std::move(place);
  // While a heavy program is being typed, its banner does not blink.
  if (status_ != RunStatus::Slow) status_ = RunStatus::Awaited;
  if (delayMs == 0) return askEngine();
  engine_->cancel(RequestKind::Run);
  runAt_ = clock_() + delayMs;
  slowAt_.reset();
}

void Session::askEngine() {
  runAt_.reset();
  askedAt_ = clock_();
  slowAt_ = askedAt_ + (runNumber_ == 0 ? kSlowFirstRunMs : kSlowRunMs);
  engine_->run(program_, [this](std::optional<trace::Trace> trace) {
    if (!trace) return giveUp(RunStatus::Failed);
    slowAt_.reset();
    status_ = RunStatus::Current;
    show(std::move(*trace));
    for (const Command command : std::exchange(heldCommands_, {})) player_.run(command);
  });
}

void Session::show(trace::Trace trace) {
  const std::optional<Place> place = std::exchange(place_, std::nullopt);
  console_ = trace::consoleLines(trace);
  const bool wentWrong =
      trace::exitStatus(trace.outcome) != 0 || trace::hasLoadFailure(trace.outcome) || !trace.circle.empty();
  fault_ = wentWrong ? teach::outcomeNotice(trace).range : trace.outcome.deafListener.range;
  player_.load(std::move(trace), !place);
  if (place) player_.seek((*place)(player_.trace()));
  if (std::exchange(isAwaitingEdit_, false)) movesAtEdit_ = player_.moves();
  shownSetup_ = {program_.inputs, program_.choices, program_.breakpoints, program_.limits, program_.harness};
  isOutdated_ = isHidden_ = holdsCommands_ = false;
  ++runNumber_;
}

}  // namespace loopscope::model
