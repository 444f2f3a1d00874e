#include "model/lesson_guide.h"

#include <algorithm>
#include <utility>

#include "program/header_comments.h"

namespace loopscope::model {
namespace {

bool hasSameFiles(const Program& program, const Program& own) {
  // One that reads from disk still has the files that it does not list.
  if (!program.readMissingFile) return program.files == own.files;
  return std::includes(own.files.begin(), own.files.end(), program.files.begin(), program.files.end());
}

LessonFit fitOf(Program program, Program own) {
  const bool hasSameTexts = program.code == own.code && program.html == own.html &&
                            program.isModule == own.isModule && hasSameFiles(program, own);
  if (!hasSameTexts) return LessonFit::Edited;

  const auto setupOf = [](Program& each) {
    applyHeaderComments(each);
    return std::pair(each.host.value_or(trace::Host::Browser), each.poolSize.value_or(kUsualPoolSize));
  };
  const bool isSame =
      setupOf(program) == setupOf(own) && program.inputs == own.inputs && program.seed == own.seed;
  return isSame ? LessonFit::Same : LessonFit::OtherSetup;
}

}  // namespace

void LessonGuide::open(std::optional<teach::Lesson> lesson, Program writtenFor) {
  lesson_ = std::move(lesson);
  given_ = writtenFor;
  writtenFor_ = std::move(writtenFor);
  isAnswerWanted_ = false;
}

void LessonGuide::reword(teach::Lesson lesson) {
  lesson_ = std::move(lesson);
  ++wording_;
}

void LessonGuide::setTranslation(std::string_view markdown) {
  if (lesson_) lesson_->translation = markdown;
  ++wording_;
}

void LessonGuide::setGiven(Program given) {
  given_ = std::move(given);
  isChanged_ = fitOf(session_->program(), given_) != LessonFit::Same;
}

void LessonGuide::update() {
  const bool isNewProgram = std::exchange(knownEdition_, session_->edition()) != session_->edition();
  const bool isNewRun = std::exchange(knownRun_, session_->runNumber()) != session_->runNumber();
  if (isNewProgram || isNewRun) {
    const Program& program = session_->program();
    isChanged_ = fitOf(program, given_) != LessonFit::Same;
    fit_ = lesson_ ? fitOf(program, writtenFor_) : LessonFit::Same;
    if (lesson_ && fit_ == LessonFit::Same && !program.choices.empty()) fit_ = LessonFit::OtherSetup;
    const bool isAsked = lesson_ && lesson_->challenge && !session_->isOutdated();
    winningStep_ =
        isAsked ? teach::winningStep(*lesson_->challenge, session_->player().trace()) : std::nullopt;
  }
  // An exercise's answer is read beside the learner's own code, as they mend it.
  if (isNewProgram && !(lesson_ && !lesson_->checks.empty())) isAnswerWanted_ = false;
}

void LessonGuide::setAsking(bool isAsking) {
  isAsking_ = isAsking;
  if (isAsking) isAnswerWanted_ = false;
}

std::span<const teach::Question> LessonGuide::questions() const {
  return lesson_ && fit_ != LessonFit::Edited ? lesson_->questions : std::span<const teach::Question>();
}

std::optional<std::size_t> LessonGuide::nextQuestion() const {
  for (std::size_t index = 0; index < questions().size(); ++index) {
    if (!scores_->isPassed(idOfQuestion(index))) return index;
  }
  return std::nullopt;
}

std::optional<std::size_t> LessonGuide::questionAfter(std::size_t index) const {
  for (std::size_t distance = 1; distance < questions().size(); ++distance) {
    const std::size_t other = (index + distance) % questions().size();
    if (!scores_->isPassed(idOfQuestion(other))) return other;
  }
  return std::nullopt;
}

bool LessonGuide::isInForce() const {
  return lesson_ && fit_ != LessonFit::Edited && !isAsking_;
}

std::span<const teach::LineNote> LessonGuide::notes() const {
  return isInForce() ? lesson_->notes : std::span<const teach::LineNote>();
}

const teach::LineNote* LessonGuide::currentNote() const {
  if (!isInForce() || session_->isOutdated()) return nullptr;
  return teach::noteAt(*lesson_, session_->player().replay());
}

bool LessonGuide::isChallengeWon() const {
  return isInForce() && winningStep_ && session_->player().step() >= *winningStep_;
}

AnswerState LessonGuide::answer() const {
  if (!lesson_ || lesson_->answer.empty() || isAsking_) return AnswerState::Withheld;
  if (!lesson_->checks.empty())
    return isAnswerWanted_ || scores_->isPassed(kChecksQuestion) ? AnswerState::Shown : AnswerState::Offered;
  if (!isInForce()) return AnswerState::Withheld;
  if (isAnswerWanted_ || isChallengeWon()) return AnswerState::Shown;
  if (fit_ != LessonFit::Same || session_->isOutdated() || lesson_->challenge) return AnswerState::Offered;

  // After a wrong prediction the learner may want to try again.
  const Player& player = session_->player();
  const bool hasEnded = player.step() > 0 && player.step() == player.lastStep();
  const bool isAllRight = questions().empty() ? scores_->isPassed(kOutputQuestion) : !nextQuestion();
  const bool isEarned = scores_->standings().empty() ? hasEnded : isAllRight;
  return isEarned ? AnswerState::Shown : AnswerState::Offered;
}

}  // namespace loopscope::model
