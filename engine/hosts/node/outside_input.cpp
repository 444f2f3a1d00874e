#include "hosts/node/outside_input.h"

#include <cmath>
#include <utility>

#include "loop/machine.h"

namespace loopscope::hosts::node {

OutsideInput::OutsideInput(loop::Thread& mainThread, Sockets& sockets, const std::vector<Input>& inputs)
    : thread_(&mainThread), sockets_(&sockets) {
  for (Input input : inputs) {
    if (isForPage(input.kind)) continue;
    // Just after its time, so that it follows every step that the user had already seen at that time.
    input.time = std::nextafter(input.time, trace::kNever);
    thread_->at(input.time, [this] { arrive(); });
    inputs_.push_back(std::move(input));
  }
}

void OutsideInput::arrive() {
  const Input& input = inputs_[arrived_++];
  if (input.kind == InputKind::Line) {
    sockets_->loopback().write(*thread_, stdinWriter(), input.text + '\n');
  } else if (input.kind == InputKind::EndOfInput) {
    sockets_->loopback().shutDown(*thread_, stdinWriter());
  } else if (thread_->machine().trace().setup.takesRequests != 0) {
    sockets_->sendFromOutside(*thread_, input.text);
  } else {
    early_.push_back(input.text);
  }
}

void OutsideInput::noteListening(loop::Thread& server) {
  server.machine().trace().setup.takesRequests = 1;
  for (const std::string& script : std::exchange(early_, {})) sockets_->sendFromOutside(server, script);
}

SocketId OutsideInput::stdinWriter() {
  if (stdinWriter_ == 0) stdinWriter_ = sockets_->loopback().makePair();
  return stdinWriter_;
}

SocketId OutsideInput::openStdin() {
  thread_->machine().trace().setup.readsStdin = 1;
  return sockets_->loopback()[stdinWriter()].peer;
}

}  // namespace loopscope::hosts::node
