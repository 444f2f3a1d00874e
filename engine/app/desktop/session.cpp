#include "app/desktop/session.h"

#include <algorithm>
#include <exception>
#include <limits>
#include <memory>
#include <utility>

#include "hosts/simulate.h"

namespace loopscope::app {
namespace {

using Errand = EngineThread::Errand;

constexpr std::chrono::milliseconds kTypingPause{200};
constexpr std::chrono::milliseconds kRereadInterval{400};

struct Run {
  trace::Trace trace;
  std::vector<std::string> filesRead;
};

Run simulateNotingFiles(Program program) {
  Run run;
  if (program.readMissingFile) {
    program.readMissingFile = [&run, read = program.readMissingFile](const std::string& name) {
      run.filesRead.push_back(name);
      return read(name);
    };
  }
  run.trace = hosts::simulate(std::move(program));
  return run;
}

InputKind kindOf(const model::PageInput& input) {
  if (input.kind == model::PageInput::Kind::Click) return InputKind::Click;
  return input.kind == model::PageInput::Kind::Type ? InputKind::Type : InputKind::Key;
}

}  // namespace

void Session::open(Workspace workspace, std::size_t step, std::optional<trace::Host> host) {
  workspace_ = std::move(workspace);
  knownTexts_ = texts();
  inputs_.clear();
  host_ = host;
  problem_.clear();
  furtherRuns_ = 0;
  staysAtEnd_ = false;
  ++opening_;
  player().run(model::Command::Pause);
  changeProgram();
  run(step);
}

void Session::reopen() {
  knownTexts_ = texts();
  ++opening_;
  changeProgram();
  run(player().step());
}

bool Session::update() {
  bool hasChanged = false;
  const Clock::time_point now = Clock::now();
  if (now >= rereadAt_) {
    rereadAt_ = now + kRereadInterval;
    const auto conflicts = [this] {
      const auto& tabs = workspace_.documents();
      return std::count_if(tabs.begin(), tabs.end(), [](const Document& tab) { return tab.hasConflict(); });
    };
    const auto before = conflicts();
    hasChanged = !attempt([this] { workspace_.rereadChangedFiles(); }) || conflicts() != before;
  }
  hasChanged |= noteEdits();
  hasChanged |= takePageInputs();
  if (runAt_ && now >= *runAt_) run(staysAtEnd_ ? std::numeric_limits<std::size_t>::max() : 0);
  if (!attempt([&] { hasChanged |= engine_.deliver(); })) hasChanged = true;
  giveBreakpoints();
  return hasChanged;
}

int Session::millisecondsUntilUpdate() const {
  const auto wait = std::min(runAt_.value_or(rereadAt_), rereadAt_) - Clock::now();
  return std::max(0, static_cast<int>(std::chrono::ceil<std::chrono::milliseconds>(wait).count()));
}

std::vector<std::string> Session::texts() const {
  std::vector<std::string> all;
  for (const Document& document : workspace_.documents()) all.push_back(document.text());
  return all;
}

// Runs the new text once typing pauses. Whoever was looking at the end sees the new end.
bool Session::noteEdits() {
  const auto& tabs = workspace_.documents();
  const auto isSame = [](const Document& tab, const std::string& text) { return tab.text() == text; };
  if (std::equal(tabs.begin(), tabs.end(), knownTexts_.begin(), knownTexts_.end(), isSame)) return false;
  knownTexts_ = texts();

  // A half-typed program has one step, which is no sign of where the learner wants to be.
  if (player().lastStep() > 0) staysAtEnd_ = player().step() == player().lastStep();
  player().run(model::Command::Pause);
  changeProgram();
  engine_.cancel(Errand::Run);
  runAt_ = Clock::now() + kTypingPause;
  return true;
}

// The run's past stays the same, so the player keeps its place.
bool Session::takePageInputs() {
  const std::vector<model::PageInput> given = player().takeInputs();
  if (given.empty()) return false;
  for (const model::PageInput& input : given)
    inputs_.push_back({kindOf(input), input.time, input.selector, input.text});
  std::stable_sort(inputs_.begin(), inputs_.end(),
                   [](const auto& a, const auto& b) { return a.time < b.time; });
  ++edition_;
  run(std::nullopt);
  return true;
}

void Session::giveBreakpoints() {
  const trace::Trace& trace = player().trace();
  model::Breakpoints& breakpoints = player().breakpoints();
  breakpoints.clear();
  for (const trace::SourceFile& file : trace.files.rows) {
    const std::optional<std::size_t> tab = workspace_.tabOf(trace.text(file.name));
    if (!tab) continue;
    for (const std::uint32_t line : workspace_.documents()[*tab].breakpoints()) {
      breakpoints.emplace(trace.text(file.name), line);
    }
  }
}

Program Session::program() const {
  Program program = workspace_.program();
  program.host = host_;
  program.inputs = inputs_;
  program.choices = choices_;
  program.limits.tasks *= furtherRuns_ + 1;
  return program;
}

teach::Runner Session::runner() const {
  return [original = program()](const teach::ChoiceScript& choices) {
    Program program = original;
    program.choices = choices;
    return hosts::simulate(std::move(program));
  };
}

void Session::changeProgram() {
  choices_.clear();
  ++edition_;
}

void Session::run(std::optional<std::size_t> step) {
  runAt_.reset();
  engine_.ask(Errand::Run, [this, step, wanted = program()](const auto& /*isWanted*/) {
    const auto result = std::make_shared<Run>(simulateNotingFiles(wanted));
    return [this, step, result] { show(std::move(result->trace), result->filesRead, step); };
  });
}

void Session::show(trace::Trace trace, const std::vector<std::string>& filesRead,
                   std::optional<std::size_t> step) {
  console_ = trace::consoleLines(trace);
  stage_.load(std::move(trace), !step);
  if (step) player().seek(*step);
  if (std::exchange(playsOnArrival_, false)) player().run(model::Command::Play);
  ++runNumber_;
  workspace_.noteRun(player().trace(), filesRead);
  knownTexts_ = texts();
}

void Session::replay(teach::ChoiceScript choices, std::size_t step) {
  choices_ = std::move(choices);
  run(step);
}

void Session::command(model::Command command) {
  playsOnArrival_ = command == model::Command::Toggle && !isCurrent() && !player().isPlaying();
  if (!playsOnArrival_) player().run(command);
}

void Session::setHost(trace::Host host) {
  host_ = host;
  changeProgram();
  run(0);
}

void Session::runFurther() {
  ++furtherRuns_;
  ++edition_;
  run(std::nullopt);
}

void Session::removeInputs(std::size_t first, std::size_t count) {
  const auto begin = inputs_.begin() + static_cast<std::ptrdiff_t>(first);
  inputs_.erase(begin, begin + static_cast<std::ptrdiff_t>(count));
  changeProgram();
  run(std::nullopt);
}

bool Session::attempt(const std::function<void()>& action) {
  try {
    action();
    return true;
  } catch (const std::exception& error) {
    problem_ = error.what();
    return false;
  }
}

}  // namespace loopscope::app
