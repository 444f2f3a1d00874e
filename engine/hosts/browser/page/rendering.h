// When frames come. A page that asks for none gets none, and nor does a hidden one.
#pragma once

#include <cstdint>

#include "hosts/browser/page/dropped_frames.h"
#include "hosts/browser/page/frame_steps.h"
#include "loop/thread.h"

namespace loopscope::hosts::browser {

class Rendering {
 public:
  explicit Rendering(loop::Thread& thread) : thread_(&thread), steps_(thread), dropped_(thread) {}

  FrameSteps& steps() { return steps_; }

  // The reasons for a frame: a job for one of its steps, a change to paint, or an observer or an animation
  // that has yet to see one.
  void request(trace::JobId job, trace::Phase step);
  void invalidate();
  void requestObservedFrame();

  // Like a request for the callbacks' step, but in time for a frame whose callbacks are running.
  void joinFrame(trace::JobId job);

  // What the animations need from here on: a frame once `due` has come, every frame until `movesUntil`, and
  // every frame for good if one of the main thread's never ends. The first two may be infinite or past.
  void planAnimations(double due, double movesUntil, bool isEndless);
  bool isAnimating() const;

  void setHidden(bool isHidden);

  // These are trace::kNever if no frame is wanted. The second leaves out endless animations, which alone do
  // not keep a run going.
  double nextFrameTime() const;
  double nextNeededFrameTime() const;
  trace::JobId firstCallback() const { return isHidden_ ? 0 : steps_.firstWaiting(); }
  bool isRequested() const { return requestedFrameTime() < trace::kNever; }

  // Whether this turn is a frame's, rather than that of `task` (which may be 0). It asks the policy where
  // both are legal, and waits for the winner if that is not yet due.
  bool goesBefore(trace::JobId task);

  // For a loop that has no task: whether a display that was idle starts the next frame at once. It asks the
  // policy.
  bool comesEarly();

  // Call one of these before each task, and around each frame.
  void beginTask(trace::Queue queue);
  void beginFrame();
  void endFrame();

  // Whether the page has changed since this was last asked.
  bool takeChanges();

  // Whether the last turn was a frame that only moved an animation on.
  bool followsQuietFrame() const { return followsQuietFrame_; }

  // What the frame's callbacks are given, and what animations take for now.
  double frameTime() const;

  // True if no frame is wanted soon, or the one for this moment is done.
  bool isBetweenFrames() const;

 private:
  double requestedFrameTime() const;
  double nextMovingFrameTime() const;
  bool usuallyGoesBefore(const trace::Job& task) const;
  bool yieldsToCloseRival();
  bool policyPutsFrameFirst(trace::JobId task, bool usually);

  loop::Thread* thread_;
  FrameSteps steps_;
  DroppedFrames dropped_;
  double invalidSince_ = trace::kNever;
  double observedSince_ = trace::kNever;
  double animationDue_ = trace::kNever;
  double movesUntil_ = 0;
  std::int64_t lastFrame_ = -1;
  std::int64_t quietFrames_ = 0;  // Since the last input.
  double lastFrameEnd_ = -1;
  double turnStart_ = 0;
  bool movesForGood_ = false;
  bool isObserved_ = false;  // Code may run in a frame for which no job waits.
  bool isHidden_ = false;
  bool followsInput_ = false;
  bool followsQuietFrame_ = false;
};

}  // namespace loopscope::hosts::browser
