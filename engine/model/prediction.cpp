#include "model/prediction.h"

#include <utility>

#include "base/text.h"
#include "model/consult.h"

namespace loopscope::model {

using tutor::AnswerForm;

bool Prediction::update(const teach::Catalogue& words) {
  if (std::exchange(knownEdition_, session_->edition()) != session_->edition()) {
    stopChecking();
    result_.reset();
  }
  if (session_->status() == RunStatus::Failed || session_->status() == RunStatus::Stopped) stopChecking();
  if (std::exchange(knownRun_, session_->runNumber()) != session_->runNumber() && takeRun()) return true;
  if (isOpen() && session_->isCurrent() && !isChecking_) pose(words);
  return false;
}

bool Prediction::takeRun() {
  printsAnything_ = !trace::output(session_->player().trace()).empty();
  if (!awaitingRun_ || !session_->isCurrent()) {
    if (isOpen()) session_->command(Command::Pause);
    return false;
  }
  result_ = std::move(awaitingRun_);
  ++resultNumber_;
  setWanted(false);
  return true;
}

bool Prediction::isPossible() const {
  if (knownRun_ == 0 || !session_->showsRun() || session_->showsCheck()) return false;
  return printsAnything_ || (question() && !teach::isAboutOutput(guide_->questions()[*question()].kind));
}

std::optional<std::size_t> Prediction::question() const {
  return question_ < guide_->questions().size() ? std::optional(question_) : std::nullopt;
}

tutor::Asking Prediction::asking() const {
  return {question() ? guide_->lesson()->source : "", question_, kind_, picked_, typed_};
}

void Prediction::pose(const teach::Catalogue& words) {
  const Subject subject{knownRun_, question(), kind_, &words};
  if (std::exchange(subject_, subject) == subject) return;
  posed_.reset();
  consult<tutor::Posed>(*engine_, tutor::Service::Pose, session_->program(), asking(), words,
                        [this, &words](std::optional<tutor::Posed> posed) {
                          posed_ = posed ? std::move(*posed)
                                         : tutor::Posed{.refusal = words.text("predict.unavailable")};
                          if (std::exchange(pickedFrom_, posed_->options) != posed_->options) picked_.clear();
                          if (showsStep()) session_->player().seek(*posed_->step);
                        });
}

void Prediction::dropQuestion() {
  stopChecking();
  if (std::exchange(subject_, {}) != Subject()) engine_->cancel(RequestKind::Pose);
  posed_.reset();
  picked_.clear();
}

void Prediction::setWanted(bool isWanted) {
  dropQuestion();
  isWanted_ = isWanted;
  if (!isWanted) return;
  result_.reset();
  session_->command(Command::Pause);
}

void Prediction::chooseQuestion(std::size_t index) {
  dropQuestion();
  question_ = index;
  typed_.clear();
}

void Prediction::chooseKind(teach::QuestionKind kind) {
  if (teach::isAboutOutput(kind) && std::exchange(kind_, kind) != kind) dropQuestion();
}

void Prediction::toggle(std::size_t option) {
  if (isChecking_ || posed() == nullptr || option >= posed_->options.size()) return;
  if (posed_->form == AnswerForm::OneOf) picked_.clear();
  if (std::erase(picked_, option) == 0) picked_.push_back(option);
}

void Prediction::setTyped(std::string text) {
  if (!isChecking_) typed_ = std::move(text);
}

bool Prediction::canCheck() const {
  if (posed() == nullptr || !posed_->refusal.empty() || isChecking_ || !session_->isCurrent()) return false;
  return posed_->form == AnswerForm::Text ? !text::trim(typed_).empty()
                                          : !picked_.empty() || posed_->mayBeEmpty;
}

void Prediction::check(const teach::Catalogue& words) {
  if (!canCheck()) return;
  isChecking_ = true;
  consult<tutor::Marked>(*engine_, tutor::Service::Grade, session_->program(), asking(), words,
                         [this, kind = posed_->kind](std::optional<tutor::Marked> marked) {
                           if (!marked) return stopChecking();
                           awaitingRun_ = GradedPrediction{std::move(*marked), kind, question()};
                           session_->replay(awaitingRun_->grade.choices, awaitingRun_->grade.step);
                         });
}

void Prediction::stopChecking() {
  if (std::exchange(isChecking_, false)) engine_->cancel(RequestKind::Grade);
  awaitingRun_.reset();
}

}  // namespace loopscope::model
