#include "model/check_list.h"

#include <algorithm>
#include <utility>

#include "model/consult.h"

namespace loopscope::model {

void CheckList::clear() {
  stop();
  report_.reset();
  hasNews_ = false;
}

void CheckList::stop() {
  if (std::exchange(isRunning_, false)) engine_->cancel(RequestKind::Check);
}

bool CheckList::update(const teach::Catalogue& words) {
  if (std::exchange(knownEdition_, session_->edition()) != session_->edition()) {
    const Program& program = session_->program();
    isOfThisProgram_ = program.code == checked_.code && program.html == checked_.html &&
                       program.files == checked_.files && program.isModule == checked_.isModule &&
                       session_->host() == checkedHost_ && program.poolSize == checked_.poolSize;
  }
  if (report_) reword(words);
  if (!std::exchange(hasNews_, false) || !report_) return false;
  const auto failed = std::ranges::find(report_->checks, false, &tutor::CheckResult::passed);
  show(static_cast<std::size_t>(failed - report_->checks.begin()));
  return true;
}

void CheckList::run(const teach::Catalogue& words) {
  if (!isOffered()) return;
  session_->leaveCheck();
  checked_ = session_->program();
  checkedHost_ = session_->host();
  wasEdited_ = guide_->isChanged();
  report_.reset();
  isRunning_ = isOfThisProgram_ = true;
  ask(words, [this](std::optional<tutor::CheckReport> report) {
    report_ = std::move(report);
    isRunning_ = false;
    hasNews_ = true;
  });
}

void CheckList::ask(const teach::Catalogue& words, Engine::Reply<tutor::CheckReport> reply) {
  words_ = &words;
  knownWording_ = guide_->wording();
  const teach::Lesson& lesson = *guide_->lesson();
  consult<tutor::CheckReport>(*engine_, tutor::Service::Check, checked_,
                              tutor::CheckRequest{lesson.source, lesson.translation}, words,
                              std::move(reply));
}

// The same program is checked again, and counts as no attempt.
void CheckList::reword(const teach::Catalogue& words) {
  if (words_ == &words && knownWording_ == guide_->wording()) return;
  ask(words, [this](std::optional<tutor::CheckReport> report) {
    if (!report || !report_) return;
    report_ = std::move(report);
    if (!shown() || shown_ >= report_->checks.size()) return;
    // Its run holds the translated message too.
    const std::string& harness = report_->checks[shown_].harness;
    if (harness != session_->program().harness)
      session_->showCheck(harness, session_->program().choices, session_->player().step());
  });
}

void CheckList::show(std::size_t index) {
  if (!report_ || isStale() || index >= report_->checks.size()) return;
  const tutor::CheckResult& check = report_->checks[index];
  shown_ = index;
  session_->showCheck(check.harness, check.choices, check.step);
}

std::optional<std::size_t> CheckList::shown() const {
  return report_ && session_->showsCheck() ? std::optional(shown_) : std::nullopt;
}

}  // namespace loopscope::model
