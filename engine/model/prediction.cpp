#include "model/prediction.h"

#include <utility>

#include "base/text.h"
#include "model/consult.h"

namespace loopscope::model {

using tutor::AnswerForm;

bool Prediction::update(const teach::Catalogue& words) {
  if (std::exchange(knownEdition_, session_->edition()) != session_->edition()) {
    stopChecking();
    withdrawPosed();
    result_.reset();
  }
  if (session_->status() == RunStatus::Failed || session_->status() == RunStatus::Stopped) stopChecking();
  if (std::exchange(knownRun_, session_->runNumber()) != session_->runNumber() && takeRun()) return true;
  if (isOpen() && session_->isCurrent() && !isChecking_) pose(words);
  if (isOpen()) holdPlayer();
  if (result_) rewordResult(words);
  return false;
}

void Prediction::startOver(bool isWanted) {
  typed_.clear();
  question_ = 0;
  setWanted(isWanted);
}

bool Prediction::takeRun() {
  printsAnything_ = !trace::output(session_->player().trace()).empty();
  if (!awaitingRun_ || !session_->isCurrent()) return false;
  if (awaitingRun_->grade.isRight) typed_.erase(question_);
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
  tutor::Asking asked{"", question_, kind_, picked_, typed()};
  if (!question()) return asked;
  asked.lesson = guide_->lesson()->source;
  asked.translation = guide_->lesson()->translation;
  return asked;
}

bool Prediction::isAboutStep() const {
  return posed() != nullptr && posed_->step && posed_->refusal.empty() && session_->isCurrent();
}

void Prediction::pose(const teach::Catalogue& words) {
  const Subject subject{knownRun_, question(), kind_, &words, guide_->wording()};
  if (std::exchange(subject_, subject) == subject) return;
  posed_.reset();
  consult<tutor::Posed>(*engine_, tutor::Service::Pose, session_->program(), asking(), words,
                        [this, &words](std::optional<tutor::Posed> posed) {
                          hasFailed_ = !posed;
                          posed_ = posed ? std::move(*posed)
                                         : tutor::Posed{.refusal = words.text("predict.unavailable")};
                          keepPicksFor(posed_->options);
                          // Even if it is there already, so that the editor turns to the line.
                          if (isAboutStep()) session_->player().seek(*posed_->step);
                        });
}

// Within one run, other options are the same ones in another language.
void Prediction::keepPicksFor(const std::vector<std::string>& options) {
  const bool isReworded =
      std::exchange(pickedInRun_, knownRun_) == knownRun_ && pickedFrom_.size() == options.size();
  if (std::exchange(pickedFrom_, options) != options && !isReworded) picked_.clear();
}

// A page's script can still play and seek, which would light other lines and print the answer.
void Prediction::holdPlayer() {
  Player& player = session_->player();
  if (player.isPlaying()) session_->command(Command::Pause);
  if (isAboutStep() && !showsStep() && *posed_->step <= player.lastStep()) player.seek(*posed_->step);
}

// The same answer is marked again, and counts as no attempt.
void Prediction::rewordResult(const teach::Catalogue& words) {
  if (submitted_.words == &words && submitted_.wording == guide_->wording()) return;
  submitted_.words = &words;
  submitted_.wording = guide_->wording();
  if (guide_->lesson()) submitted_.asking.translation = guide_->lesson()->translation;
  Program program = session_->program();
  program.choices = submitted_.choices;
  consult<tutor::Marked>(*engine_, tutor::Service::Grade, std::move(program), submitted_.asking, words,
                         [this, number = resultNumber_](std::optional<tutor::Marked> marked) {
                           if (!marked || !result_ || number != resultNumber_) return;
                           result_ = GradedPrediction{std::move(*marked), result_->kind, result_->question};
                         });
}

void Prediction::withdrawPosed() {
  if (std::exchange(subject_, {}) != Subject()) engine_->cancel(RequestKind::Pose);
  posed_.reset();
}

void Prediction::dropQuestion() {
  stopChecking();
  withdrawPosed();
  picked_.clear();
}

void Prediction::setWanted(bool isWanted) {
  dropQuestion();
  isWanted_ = isWanted;
  if (!isWanted) return;
  session_->command(Command::Pause);

  // The last answer may have led to another legal order, which is not the one that the questions are about.
  const teach::ChoiceScript& shown = session_->program().choices;
  const bool wasLedAway = result_ && knownEdition_ == session_->edition() &&
                          shown == result_->grade.choices && shown != submitted_.choices;
  if (wasLedAway) session_->replay(submitted_.choices, 0);
  result_.reset();
}

void Prediction::chooseQuestion(std::size_t index) {
  dropQuestion();
  question_ = index;
}

void Prediction::chooseKind(teach::QuestionKind kind) {
  if (teach::isAboutOutput(kind) && std::exchange(kind_, kind) != kind) dropQuestion();
}

void Prediction::toggle(std::size_t option) {
  if (isChecking_ || posed() == nullptr || option >= posed_->options.size()) return;
  if (posed_->form == AnswerForm::OneOf) picked_.clear();
  if (std::erase(picked_, option) == 0) picked_.push_back(option);
}

const std::string& Prediction::typed() const {
  static const std::string nothing;
  const auto found = typed_.find(question_);
  return found == typed_.end() ? nothing : found->second;
}

bool Prediction::canCheck() const {
  if (posed() == nullptr || !posed_->refusal.empty() || isChecking_ || !session_->isCurrent()) return false;
  return posed_->form == AnswerForm::Text ? !text::trim(typed()).empty() || posed_->mayBeEmpty
                                          : !picked_.empty() || posed_->mayBeEmpty;
}

void Prediction::check(const teach::Catalogue& words) {
  if (!canCheck()) return;
  isChecking_ = true;
  submitted_ = {asking(), session_->program().choices, &words, guide_->wording()};
  consult<tutor::Marked>(*engine_, tutor::Service::Grade, session_->program(), submitted_.asking, words,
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
