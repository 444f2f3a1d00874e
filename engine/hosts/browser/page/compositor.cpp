#include "hosts/browser/page/compositor.h"

#include "loop/machine.h"

namespace loopscope::hosts::browser {

trace::MotionId Compositor::start(trace::Motion motion, const std::vector<trace::Pose>& poses, double end) {
  trace::Trace& trace = thread_->machine().trace();
  motion.poses = {static_cast<std::uint32_t>(trace.poses.rows.size()),
                  static_cast<std::uint32_t>(poses.size())};
  for (const trace::Pose& pose : poses) trace.poses.add(pose);
  const trace::MotionId id = trace.motions.add(motion);
  // Of many that start together, one is told.
  const bool isFirstOfFrame = !trace.events.back().is(trace::EventKind::MotionStart);
  thread_->record(trace::Event::ofMotionStart(id).asStep(isFirstOfFrame));
  running_.insert(id);
  if (end < trace::kNever) thread_->at(end, [this, id] { stop(id); });
  return id;
}

void Compositor::stop(trace::MotionId motion) {
  if (running_.erase(motion) > 0) thread_->record(trace::Event::ofMotionEnd(motion));
}

}  // namespace loopscope::hosts::browser
