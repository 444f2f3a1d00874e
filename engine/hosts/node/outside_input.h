// What comes to the process from outside, scripted or by hand: requests, and lines on stdin.
#pragma once

#include <cstddef>
#include <vector>

#include "hosts/node/sockets/sockets.h"
#include "program/program.h"

namespace loopscope::hosts::node {

class OutsideInput {
 public:
  // `inputs` are in order of time.
  OutsideInput(loop::Thread& mainThread, Sockets& sockets, const std::vector<Input>& inputs);

  double nextTime() const { return arrived_ < inputs_.size() ? inputs_[arrived_].time : trace::kNever; }

  // The end of stdin that the process reads.
  SocketId openStdin();
  // Requests that were due before any server listened are sent now.
  void noteListening(loop::Thread& server);

 private:
  void arrive();
  SocketId stdinWriter();

  loop::Thread* thread_;
  Sockets* sockets_;
  std::vector<Input> inputs_;
  std::size_t arrived_ = 0;
  std::vector<std::string> early_;
  SocketId stdinWriter_ = 0;
};

}  // namespace loopscope::hosts::node
