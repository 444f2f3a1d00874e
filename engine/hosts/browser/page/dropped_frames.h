// A frame is dropped when its whole time goes by inside one turn of the loop.
#pragma once

#include <cstdint>

#include "loop/thread.h"

namespace loopscope::hosts::browser {

class DroppedFrames {
 public:
  explicit DroppedFrames(loop::Thread& thread) : thread_(&thread) {}

  // Until the program has something to show, and while its tab is hidden, no frame is missed.
  void noteSomethingToShow();
  void setHidden(bool isHidden) { isHidden_ = isHidden; }

  void beginTurn();

 private:
  void startWatching();
  void checkFrameAt(std::int64_t frame);

  loop::Thread* thread_;
  std::int64_t lastChecked_ = 0;
  double busySince_ = 0;
  bool hasSomethingToShow_ = false;
  bool isHidden_ = false;
  bool isWatching_ = false;
};

}  // namespace loopscope::hosts::browser
