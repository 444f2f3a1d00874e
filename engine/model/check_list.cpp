#include "model/check_list.h"

#include <algorithm>
#include <utility>

#include "model/consult.h"

namespace loopscope::model {

void CheckList::clear() {
  if (std::exchange(isRunning_, false)) engine_->cancel(RequestKind::Check);
  report_.reset();
  hasNews_ = false;
}

bool CheckList::update() {
  if (std::exchange(knownEdition_, session_->edition()) != session_->edition()) {
    const Program& program = session_->program();
    isOfThisProgram_ = program.code == checked_.code && program.html == checked_.html &&
                       program.files == checked_.files && program.host == checked_.host;
  }
  if (!std::exchange(hasNews_, false) || !report_) return false;
  const auto failed = std::ranges::find(report_->checks, false, &tutor::CheckResult::passed);
  show(static_cast<std::size_t>(failed - report_->checks.begin()));
  return true;
}

void CheckList::run(const teach::Catalogue& words) {
  if (!isOffered()) return;
  session_->leaveCheck();
  checked_ = session_->program();
  report_.reset();
  isRunning_ = isOfThisProgram_ = true;
  consult<tutor::CheckReport>(*engine_, tutor::Service::Check, checked_,
                              tutor::CheckRequest{guide_->lesson()->source}, words,
                              [this](std::optional<tutor::CheckReport> report) {
                                report_ = std::move(report);
                                isRunning_ = false;
                                hasNews_ = true;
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
