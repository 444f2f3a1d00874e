#include "hosts/browser/page/user_input.h"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include "base/text.h"
#include "hosts/browser/task_queues.h"
#include "loop/machine.h"

namespace loopscope::hosts::browser {

namespace {

std::string_view eventOf(InputKind kind) {
  switch (kind) {
    case InputKind::Press: return "mousedown";
    case InputKind::Release: return "mouseup";
    case InputKind::Move: return "mousemove";
    case InputKind::Key: return "keydown";
    case InputKind::Hide:
    case InputKind::Show: return "visibilitychange";
    case InputKind::Disconnect: return "close";
    default: return enums::name(kind);
  }
}

}  // namespace

void UserInput::expect(const std::vector<Input>& inputs, Handler handler) {
  handler_ = std::move(handler);
  acts_ = actsOf(inputs);
  for (Act& act : acts_) {
    // Just after its time, so that it follows every step that the user had already seen at that time.
    act.input.time = std::nextafter(act.input.time, trace::kNever);
    thread_->at(act.input.time, [this] { arrive(); });
  }
}

trace::Job UserInput::jobOf(const Input& input) const {
  loop::Machine& machine = thread_->machine();
  trace::Job job{.api = machine.intern(eventOf(input.kind)), .kind = trace::JobKind::Input};
  if (isContinuous(input.kind)) {
    job.queue = trace::Queue::Frame;
    return job;
  }
  job.detail = machine.intern(input.kind == InputKind::Key
                                  ? text::trim(text::concat('"', input.text, "\" ", input.selector))
                                  : input.selector);
  if (input.kind == InputKind::Message || input.kind == InputKind::Disconnect) {
    job.kind = trace::JobKind::Event;
    job.queue = trace::Queue::Network;
    job.role = trace::JobRole::Pushed;
  } else if (input.kind == InputKind::Hide || input.kind == InputKind::Show) {
    job.queue = trace::Queue::Dom;
  } else {
    job.queue = trace::Queue::Input;
    job.rank = kInputRank;
  }
  return job;
}

void UserInput::arrive() {
  const std::size_t index = arrived_++;
  if (isContinuous(acts_[index].input.kind)) return holdForFrame(index);
  const trace::Job described = jobOf(acts_[index].input);
  const trace::JobId job = thread_->post(described, [this, index, queue = described.queue] {
    // A click must not overtake the moves that led to it.
    if (queue == trace::Queue::Input) handleMerged(index);
    handler_(acts_[index], true);
  });
  // It comes from outside, not from whichever job happens to be running.
  thread_->machine().trace().jobs.rows[job].cause = 0;
}

void UserInput::holdForFrame(std::size_t index) {
  merged_.push_back(index);
  if (thread_->isWaiting(mergedJob_) || thread_->isQueued(mergedJob_)) return;
  mergedJob_ = thread_->hold(jobOf(acts_[index].input), [this] { handleMerged(arrived_); });
  thread_->machine().trace().jobs.rows[mergedJob_].cause = 0;
  rendering_->request(mergedJob_, trace::Phase::MergedInput);
}

void UserInput::handleMerged(std::size_t before) {
  const auto end = std::ranges::lower_bound(merged_, before);
  const std::vector<std::size_t> taken(merged_.begin(), end);
  merged_.erase(merged_.begin(), end);
  if (merged_.empty()) thread_->cancel(mergedJob_);
  for (std::size_t at = 0; at < taken.size(); ++at) {
    const Act& act = acts_[taken[at]];
    handler_(act, at + 1 == taken.size() || acts_[taken[at + 1]].input.kind != act.input.kind);
  }
}

}  // namespace loopscope::hosts::browser
