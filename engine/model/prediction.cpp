#include "model/prediction.h"

#include <algorithm>
#include <functional>
#include <utility>

namespace loopscope::model {

bool Prediction::update() {
  if (std::exchange(knownEdition_, session_->edition()) != session_->edition()) {
    stopChecking();
    result_.reset();
  }
  if (session_->status() == RunStatus::Failed || session_->status() == RunStatus::Stopped) stopChecking();
  if (std::exchange(knownRun_, session_->runNumber()) == session_->runNumber()) return false;

  const trace::Trace& trace = session_->player().trace();
  const std::vector<std::string> output = trace::output(trace);
  isPossible_ = std::adjacent_find(output.begin(), output.end(), std::not_equal_to()) != output.end();
  teach::Exercise exercise = teach::makeExercise(trace);
  if (exercise.lines != exercise_.lines) picked_.clear();
  exercise_ = std::move(exercise);
  if (!awaitingRun_ || !session_->isCurrent()) {
    if (isOpen()) session_->command(Command::Pause);
    return false;
  }
  result_ = std::move(awaitingRun_);
  ++resultNumber_;
  setWanted(false);
  return true;
}

void Prediction::setWanted(bool isWanted) {
  stopChecking();
  picked_.clear();
  isWanted_ = isWanted;
  if (!isWanted) return;
  result_.reset();
  session_->command(Command::Pause);
}

void Prediction::toggle(std::size_t line) {
  if (isChecking_ || line >= exercise_.lines.size()) return;
  if (std::erase(picked_, line) == 0) picked_.push_back(line);
}

bool Prediction::canCheck() const {
  return isOpen() && !isChecking_ && session_->isCurrent() && picked_.size() == exercise_.lines.size();
}

void Prediction::check(const teach::Catalogue& words) {
  if (!canCheck()) return;
  std::vector<std::string> lines;
  for (const std::size_t index : picked_) lines.push_back(exercise_.lines[index]);
  isChecking_ = true;
  engine_->grade(session_->program(), lines, words, [this, lines](std::optional<teach::Grade> grade) {
    if (!grade) return stopChecking();
    awaitingRun_ = {*grade, lines};
    session_->replay(grade->choices, grade->step);
  });
}

void Prediction::stopChecking() {
  if (std::exchange(isChecking_, false)) engine_->cancel(RequestKind::Grade);
  awaitingRun_.reset();
}

}  // namespace loopscope::model
