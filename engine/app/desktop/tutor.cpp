#include "app/desktop/tutor.h"

#include <algorithm>
#include <functional>
#include <utility>

namespace loopscope::app {
namespace {

using Errand = EngineThread::Errand;

// The search shares the engine's thread with the next edit's run, so a heavy program is searched on demand.
constexpr float kMostWorkToSearchUnasked = 0.05F;

template <typename Value>
bool changesTo(Value& known, Value now) {
  return std::exchange(known, now) != now;
}

}  // namespace

std::vector<std::string> Prediction::lines() const {
  std::vector<std::string> ordered;
  for (const std::size_t index : picked) ordered.push_back(exercise.lines[index]);
  return ordered;
}

bool Tutor::update() {
  const model::Player& player = session_->player();
  const bool isNewProgram = changesTo(knownEdition_, session_->edition());
  if (changesTo(knownWords_, &words()) || isNewProgram) forgetProgram();
  if (changesTo(knownRun_, session_->runNumber())) {
    const std::vector<std::string> output = trace::output(player.trace());
    canPredict_ = std::adjacent_find(output.begin(), output.end(), std::not_equal_to()) != output.end();
    explanation_.reset();
  }
  const bool hasNewSelection = changesTo(knownSelection_, player.selectedJob());
  if (hasNewSelection && knownSelection_ != 0) {
    explanation_ = teach::explainJob(player.trace(), knownSelection_, words());
    pane_ = Pane::Why;
  }
  if ((pane_ == Pane::Why && !explanation_) || (pane_ == Pane::Grade && !graded_)) pane_ = Pane::Console;

  const trace::Outcome& outcome = player.trace().outcome;
  const bool isWorthIt = outcome.workUsed <= kMostWorkToSearchUnasked || pane_ == Pane::Orders;
  if (!hasSearched_ && session_->isCurrent() && isWorthIt) searchOrders();
  return hasNewSelection;
}

void Tutor::forgetProgram() {
  session_->engine().cancel(Errand::Search);
  skipPrediction();
  explanation_.reset();
  orders_.reset();
  graded_.reset();
  hasSearched_ = false;
}

void Tutor::show(Pane pane) {
  pane_ = pane;
  if (pane != Pane::Why) session_->player().select(0);
}

void Tutor::explainStep(std::size_t step) {
  session_->player().select(0);
  explanation_ = teach::explainStep(session_->player().trace(), step, words());
  pane_ = Pane::Why;
}

void Tutor::searchOrders() {
  hasSearched_ = true;
  session_->engine().ask(Errand::Search,
                         [this, run = session_->runner(), said = &words()](const auto& isWanted) {
                           teach::OrderSearch search(run, *said);
                           while (isWanted() && search.advance()) {
                           }
                           return [this, found = search.result()] { orders_ = found; };
                         });
}

void Tutor::startPrediction() {
  if (!canPredict_ || !session_->isCurrent()) return;
  show(Pane::Console);
  session_->player().seek(0);
  graded_.reset();
  prediction_ = {teach::makeExercise(session_->player().trace()), {}};
}

void Tutor::skipPrediction() {
  session_->engine().cancel(Errand::Grade);
  prediction_.reset();
}

void Tutor::checkPrediction() {
  const auto work = [this, run = session_->runner(), lines = prediction_->lines(),
                     said = &words()](const auto&) {
    return [this, result = GradedPrediction{teach::grade(run, lines, *said), lines}] {
      session_->replay(result.grade.choices, result.grade.step);
      graded_ = result;
      prediction_.reset();
      pane_ = Pane::Grade;
    };
  };
  session_->engine().ask(Errand::Grade, work);
}

}  // namespace loopscope::app
