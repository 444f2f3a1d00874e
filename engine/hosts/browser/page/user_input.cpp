#include "hosts/browser/page/user_input.h"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include "hosts/browser/task_queues.h"
#include "loop/machine.h"

namespace loopscope::hosts::browser {

namespace {

constexpr double kKeystrokeMs = 100;

bool continuesCharacter(char byte) {
  return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

void addKeystrokes(const Input& typing, std::vector<Input>& inputs) {
  double time = typing.time;
  bool isFirst = true;
  for (const char byte : typing.text) {
    if (std::exchange(isFirst, false) || !continuesCharacter(byte)) {
      inputs.push_back({InputKind::Key, time, typing.selector, {}});
      time += kKeystrokeMs;
    }
    inputs.back().text += byte;
  }
}

}  // namespace

void UserInput::expect(const std::vector<Input>& inputs, Handler handler) {
  handler_ = std::move(handler);
  for (Input input : inputs) {
    if (!isForPage(input.kind)) continue;
    // One person does all this, so nothing happens in the middle of a word.
    if (!inputs_.empty()) input.time = std::max(input.time, inputs_.back().time);
    if (input.kind == InputKind::Type) {
      addKeystrokes(input, inputs_);
    } else {
      inputs_.push_back(input);
    }
  }
  for (Input& input : inputs_) {
    // Just after its time, so that it follows every step that the user had already seen at that time.
    input.time = std::nextafter(input.time, trace::kNever);
    thread_->at(input.time, [this] { queueNext(); });
  }
}

void UserInput::queueNext() {
  const Input& input = inputs_[arrived_++];
  const bool isClick = input.kind == InputKind::Click;
  loop::Machine& machine = thread_->machine();
  const trace::JobId job = thread_->post(
      {.rank = kInputRank,
       .api = machine.intern(isClick ? "click" : "keydown"),
       .detail = machine.intern(isClick ? input.selector : "\"" + input.text + "\" " + input.selector),
       .kind = trace::JobKind::Input,
       .queue = trace::Queue::Input},
      [this, &input] { handler_(input); });
  // The user caused it, not whichever job happens to be running.
  machine.trace().jobs.rows[job].cause = 0;
}

}  // namespace loopscope::hosts::browser
