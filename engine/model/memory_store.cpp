#include "model/memory_store.h"

#include <algorithm>
#include <utility>

namespace loopscope::model {
namespace {

// Each question is a run of the program, so it is for many steps, and the next is put before they run out.
constexpr std::size_t kStepsAtOnce = 32;
constexpr std::size_t kPicturesBehind = 4;
constexpr std::size_t kStepsInHand = 12;

constexpr std::size_t kPicturesKept = 4 * kStepsAtOnce;
constexpr std::size_t kValuesKept = 4000;

}  // namespace

const trace::Memory* MemoryStore::picture() {
  followRun();
  wantsPicture_ = true;
  ask();
  if (const std::size_t step = session_->player().step(); find(step) != nullptr) givenStep_ = step;
  return givenStep_ ? find(*givenStep_) : nullptr;
}

const trace::OpenedValue* MemoryStore::open(const trace::ValuePlace& place) {
  followRun();
  const auto known = std::ranges::find(values_, place, &trace::OpenedValue::place);
  if (known != values_.end()) return &*known;
  if (std::ranges::find(wantedValues_, place) == wantedValues_.end()) wantedValues_.push_back(place);
  return nullptr;
}

bool MemoryStore::update() {
  followRun();
  ask();
  return std::exchange(updatedVersion_, version_) != version_;
}

void MemoryStore::followRun() {
  if (std::exchange(knownRun_, session_->runNumber()) == session_->runNumber()) return;
  if (std::exchange(isWaiting_, false)) engine_->cancel(RequestKind::Memory);
  if (!pictures_.empty() || !values_.empty() || hasFailed_) ++version_;
  pictures_.clear();
  values_.clear();
  givenStep_.reset();
  wantedValues_.clear();
  wantsPicture_ = hasFailed_ = false;
}

const trace::Memory* MemoryStore::find(std::size_t step) const {
  const auto found = std::ranges::find(pictures_, step, &trace::Memory::step);
  return found == pictures_.end() ? nullptr : &*found;
}

// One question at a time: one that was dropped would waste its run, and in the page its worker too.
void MemoryStore::ask() {
  if (isWaiting_ || hasFailed_ || !session_->isCurrent()) return;
  const Player& player = session_->player();
  trace::MemoryQuestion question;
  if (std::exchange(wantsPicture_, false)) {
    const std::size_t step = player.step();
    std::size_t missing = step;
    while (missing <= player.lastStep() && find(missing) != nullptr) ++missing;
    if (missing == step) {
      const bool isGoingBack = step == player.lastStep() || find(step + 1) != nullptr;
      const std::size_t behind = isGoingBack ? kStepsAtOnce - 1 : kPicturesBehind;
      question.askForSteps(player.trace(), step - std::min(step, behind), kStepsAtOnce);
    } else if (missing <= std::min(step + kStepsInHand, player.lastStep())) {
      question.askForSteps(player.trace(), missing, kStepsAtOnce);
    }
  }
  for (const trace::ValuePlace& place : wantedValues_) question.askForValue(player.trace(), place);
  if (question.steps.empty() && question.values.empty()) return;
  isWaiting_ = true;
  engine_->readMemory(session_->program(), question,
                      [this, run = knownRun_](std::optional<trace::MemoryAnswer> answer) {
                        if (run == session_->runNumber()) take(std::move(answer));
                      });
}

void MemoryStore::take(std::optional<trace::MemoryAnswer> answer) {
  isWaiting_ = false;
  ++version_;
  hasFailed_ = !answer;
  if (!answer) return;
  for (trace::Memory& picture : answer->pictures) {
    if (find(picture.step) == nullptr) pictures_.push_back(std::move(picture));
  }
  for (; pictures_.size() > kPicturesKept; pictures_.pop_front()) {
    if (pictures_.front().step == givenStep_) pictures_.push_back(std::move(pictures_.front()));
  }
  for (trace::OpenedValue& value : answer->values) {
    std::erase(wantedValues_, value.place);
    values_.push_back(std::move(value));
  }
  while (values_.size() > std::max(kValuesKept, answer->values.size())) values_.pop_front();
}

}  // namespace loopscope::model
