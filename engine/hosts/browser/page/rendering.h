// Frames: when they come, and what they paint. A page that asks for none gets none.
#pragma once

#include <cstdint>
#include <vector>

#include "hosts/browser/page/picture.h"
#include "loop/thread.h"

namespace loopscope::hosts::browser {

inline constexpr double kFrameMs = 1000.0 / 60;

class Rendering {
 public:
  explicit Rendering(loop::Thread& thread) : thread_(&thread), picture_(thread.machine()) {}

  Picture& picture() { return picture_; }

  // The two reasons for a frame. `job` is waiting, and belongs to Queue::Frame.
  void requestCallback(trace::JobId job);
  void invalidate();

  // Like requestCallback(), but in time for a frame whose callbacks are running.
  void joinFrame(trace::JobId job);

  // trace::kNever if no frame is wanted.
  double nextFrameTime() const;
  trace::JobId firstCallback() const;

  // Whether this turn is a frame's, rather than that of `task` (which may be 0). It asks the policy where
  // both are legal, and waits for the winner if that is not yet due.
  bool goesBefore(trace::JobId task);

  // For a loop that has no task: whether a display that was idle starts the next frame at once. It asks the
  // policy.
  bool comesEarly();

  // Queues the callbacks that have been requested so far. Later ones wait for the next frame.
  void beginFrame();
  void styleLayoutAndPaint();

  // What the frame's callbacks are given.
  double frameTime() const { return static_cast<double>(lastFrame_) * kFrameMs; }

  // True if no frame is wanted, or the one for this moment is done.
  bool isBetweenFrames() const;

  // Paints the markup that has been parsed, with no steps: the page as it stands when the program starts.
  void paintAtOnce();

  // Call it before each task, with the task's queue.
  void watchForDroppedFrames(trace::Queue queue);

 private:
  bool usuallyGoesBefore(const trace::Job& task) const;
  bool yieldsToCloseRival();
  bool policyPutsFrameFirst(trace::JobId task, bool usually);
  void startWatching();
  void checkFrameAt(std::int64_t frame);

  loop::Thread* thread_;
  Picture picture_;
  std::vector<trace::JobId> callbacks_;
  double invalidSince_ = trace::kNever;
  std::int64_t lastFrame_ = -1;  // Frames are numbered by their time.
  std::int64_t lastChecked_ = 0;
  double lastFrameEnd_ = -1;
  double busySince_ = 0;
  bool isInFrame_ = false;
  bool followsInput_ = false;
  bool isOnScreen_ = false;  // The program has something to show, so a dropped frame matters.
  bool isWatching_ = false;
};

}  // namespace loopscope::hosts::browser
