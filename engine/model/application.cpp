#include "model/application.h"

#include <algorithm>
#include <set>
#include <utility>

#include "model/memory_store.h"
#include "model/opened_values.h"

namespace loopscope::model {
namespace {

constexpr double kLongestFrameMs = 100;  // After a stall, playback goes on from where it was.

bool usesPool(const trace::Trace& trace) {
  return std::any_of(trace.events.begin(), trace.events.end(),
                     [](const trace::Event& event) { return event.is(trace::EventKind::PoolTake); });
}

bool takesInput(const trace::Setup& setup) {
  return setup.hasPage != 0 || setup.takesRequests != 0 || setup.readsStdin != 0 ||
         setup.has(trace::Interest::Messages);
}

Score scoreOf(const GradedPrediction& result, const std::string& puzzle) {
  const std::string unnumbered = puzzle.empty() ? std::string(kOutputQuestion) : puzzle;
  return {.question = result.question ? LessonGuide::idOfQuestion(*result.question) : unnumbered,
          .kind = std::string(enums::name(result.kind)),
          .isRight = result.grade.isRight,
          .matched = result.grade.matched,
          .total = result.grade.total,
          .answer = result.answer,
          .beliefs = tutor::idsOf(result.beliefs),
          .avoided = result.avoided};
}

Score scoreOf(const tutor::CheckReport& report) {
  const std::string name(kChecksQuestion);
  const std::size_t total = report.checks.size();
  const auto passed =
      static_cast<std::size_t>(std::ranges::count(report.checks, true, &tutor::CheckResult::passed));
  return {.question = name, .kind = name, .isRight = passed == total, .matched = passed, .total = total};
}

}  // namespace

Application::Application(Engine& engine, const Clock& clock)
    : clock_(clock),
      session_(engine, clock),
      prediction_(session_, guide_, engine),
      checks_(session_, guide_, engine),
      practice_(engine),
      orders_(session_, engine, clock),
      memory_(std::make_unique<MemoryStore>(session_, engine)),
      values_(std::make_unique<OpenedValues>(session_, *memory_)) {}

Application::~Application() = default;

bool Application::update() {
  bool hasChanged = session_.update();
  if (std::exchange(knownRun_, session_.runNumber()) != session_.runNumber()) {
    why_.clear();
    usesPool_ = usesPool(player().trace());
  }
  updateTutor();
  if (why_.followSelection(*words_)) {
    pane_ = Pane::Why;
    hasChanged = true;
  }
  orders_.update(*words_);
  if (values_->update(*words_)) hasChanged = true;
  if (memory_->update()) hasChanged = true;
  if (!hasTab(pane_)) pane_ = Pane::Console;
  return hasChanged;
}

void Application::updateTutor() {
  const auto record = [this](Score score, bool isEdited) {
    score.isEdited = isEdited;
    scores_.record(std::move(score));
  };
  guide_.update();
  if (prediction_.update(*words_) && prediction_.result()) {
    pane_ = Pane::Grade;
    record(scoreOf(*prediction_.result(), puzzle_), guide_.isChanged());
  }
  guide_.setAsking(prediction_.isOpen());
  if (checks_.update(*words_) && checks_.report()) {
    show(Pane::Checks);
    if (checks_.report()->error.empty()) record(scoreOf(*checks_.report()), checks_.wasEdited());
  }
  if (guide_.isChallengeWon() && !scores_.isPassed(kChallengeQuestion)) {
    const std::string name(kChallengeQuestion);
    record({.question = name, .kind = name, .isRight = true, .matched = 1, .total = 1}, guide_.isChanged());
  }
}

std::optional<double> Application::millisecondsUntilUpdate() const {
  const double time = std::min(session_.nextUpdateTime().value_or(trace::kNever),
                               orders_.nextUpdateTime().value_or(trace::kNever));
  return time == trace::kNever ? std::nullopt : std::optional(std::max(time - clock_(), 0.0));
}

void Application::tick(double elapsedMs) {
  player().tick(std::min(elapsedMs, kLongestFrameMs));
}

void Application::open(Opening opening) {
  lessonShowsMemory_ = opening.lesson && opening.lesson->showsMemory;
  guide_.open(std::move(opening.lesson), opening.lessonProgram.value_or(opening.program));
  session_.open(std::move(opening.program), std::move(opening.place));
  puzzle_ = std::move(opening.puzzle);
  scores_.turnPage();
  checks_.clear();
  practice_.cancel();
  prediction_.startOver(opening.predictsFirst);
  values_->closeAll();
  show(Pane::Console);
}

void Application::perform(Action action) {
  if (prediction_.isOpen() && action != Action::Faster && action != Action::Slower) return;
  switch (action) {
    case Action::Toggle: return session_.command(Command::Toggle);
    case Action::Forward: return session_.command(Command::Forward);
    case Action::Back: return session_.command(Command::Back);
    case Action::NextJob: return session_.command(Command::NextJob);
    case Action::PreviousJob: return session_.command(Command::PreviousJob);
    case Action::Restart: return session_.command(Command::Restart);
    case Action::End: return session_.command(Command::End);
    case Action::Over: return session_.command(Command::Over);
    case Action::OverBack: return session_.command(Command::OverBack);
    case Action::Out: return session_.command(Command::Out);
    case Action::Continue: return session_.command(Command::Continue);
    case Action::ContinueBack: return session_.command(Command::ContinueBack);
    case Action::Faster: return changeSpeed(1);
    case Action::Slower: return changeSpeed(-1);
    case Action::Why: return explainStep(player().step());
    case Action::Predict: return startPrediction();
    case Action::Memory:
      wantsMemory_ = !showsMemory();
      lessonShowsMemory_ = false;
      return;
  }
}

void Application::setSpeed(double wanted) {
  for (const double speed : kSpeeds) {
    if (speed >= wanted) return player().setSpeed(speed);
  }
  player().setSpeed(1);
}

void Application::changeSpeed(int notches) {
  const auto now = std::lower_bound(kSpeeds.begin(), kSpeeds.end(), player().speed()) - kSpeeds.begin();
  player().setSpeed(kSpeeds[std::clamp<std::ptrdiff_t>(now + notches, 0, kSpeeds.size() - 1)]);
}

void Application::speak(const teach::Catalogue& words) {
  if (std::exchange(words_, &words) != &words) why_.reword(words);
}

void Application::show(Pane pane) {
  pane_ = pane;
  if (pane != Pane::Why) why_.clear();
}

bool Application::hasTab(Pane pane) const {
  if (prediction_.isOpen()) return pane == Pane::Console;
  switch (pane) {
    case Pane::Console: return true;
    case Pane::Inputs:
      return takesInput(session_.player().trace().setup) || !session_.program().inputs.empty() ||
             !session_.scriptedInputs().empty();
    case Pane::Why: return why_.explanation() != nullptr && session_.showsRun();
    case Pane::Grade: return prediction_.result().has_value();
    case Pane::Orders: return orders_.view().has_value();
    case Pane::Checks: return checks_.isOffered();
  }
  return false;
}

trace::RangeId Application::runningRange() const {
  return session_.isOutdated() || hidesStep() ? 0 : session_.player().replay().position();
}

std::vector<ThreadMark> Application::threadMarks() const {
  const trace::Trace& trace = session_.player().trace();
  std::vector<ThreadMark> marks;
  if (trace.threads.size() < 2 || session_.isOutdated() || prediction_.isOpen()) return marks;
  for (std::size_t id = 0; id < trace.threads.size(); ++id) {
    const std::vector<trace::StackEntry>& stack = session_.player().state().threads[id].stack;
    if (stack.empty() || stack.back().position == 0) continue;
    const trace::Range& range = trace.ranges[stack.back().position];
    const std::string_view name = trace.text(trace.threads[id].name);
    const auto shared = std::ranges::find_if(marks, [&](const ThreadMark& mark) {
      return trace.ranges[mark.range].file == range.file && trace.ranges[mark.range].line == range.line;
    });
    if (shared == marks.end()) {
      marks.push_back({stack.back().position, std::string(name)});
    } else {
      shared->label.append(" · ").append(name);
    }
  }
  return marks;
}

std::span<const trace::ConsoleLine> Application::printedLines() const {
  if (hidesStep() || !session_.showsRun()) return {};
  const std::vector<trace::ConsoleLine>& lines = session_.console();
  const auto isPrinted = [&](const trace::ConsoleLine& line) {
    return line.step <= session_.player().step();
  };
  return {lines.begin(), std::partition_point(lines.begin(), lines.end(), isPrinted)};
}

void Application::explainStep(std::size_t step) {
  if (prediction_.isOpen()) return;
  session_.command(Command::Pause);
  why_.askOfStep(std::min(step, player().lastStep()), *words_);
  pane_ = Pane::Why;
}

std::vector<InputRow> Application::listedInputs() const {
  return inputRows(session_.scriptedInputs(), session_.program().inputs, *words_);
}

void Application::giveWrittenInput(std::string_view written) {
  const std::optional<Input> input = readWrittenInput(written);
  isWrittenInputWrong_ = !input;
  if (input) player().giveInput(input->kind, input->selector, input->text);
}

void Application::startPrediction(std::optional<std::size_t> question) {
  const std::size_t index = question.value_or(guide_.nextQuestion().value_or(0));
  prediction_.chooseQuestion(index);
  if (!prediction_.isPossible()) return;
  checks_.stop();
  show(Pane::Console);
  player().seek(0);
  prediction_.setWanted(true);
}

void Application::runChecks() {
  if (!checks_.isOffered()) return;
  prediction_.setWanted(false);
  checks_.run(*words_);
  show(Pane::Checks);
}

void Application::replayOrder(std::size_t index) {
  orders_.replay(index);
  show(Pane::Console);
}

std::optional<PoolMenu> Application::poolMenu() const {
  if (!usesPool_) return std::nullopt;
  const trace::Setup& setup = session_.player().trace().setup;
  const int size =
      session_.isOutdated() ? session_.program().poolSize.value_or(setup.poolSize) : setup.poolSize;
  const std::set<int> sizes{1, 2, 3, 4, 6, 8, size};
  return PoolMenu{size, {sizes.begin(), sizes.end()}, setup.isPoolSetByProgram != 0};
}

}  // namespace loopscope::model
