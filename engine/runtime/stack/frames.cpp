#include "runtime/stack/frames.h"

#include <algorithm>

#include "base/text.h"
#include "loop/machine.h"
#include "runtime/duktape/language.h"
#include "runtime/duktape/runtime.h"

namespace loopscope::runtime {
namespace {

std::string labelOf(const Frame& frame) {
  return frame.constructs ? text::concat("new ", frame.label) : frame.label;
}

}  // namespace

void Frames::noteCompletion(bool hasThrown) {
  if (hasThrown && !isUnwinding_) lastThrow_ = top().statement;
  isUnwinding_ = hasThrown;
}

trace::FrameId Frames::idAt(std::size_t index) {
  Frame& frame = frames_[index];
  if (frame.id != 0) return frame.id;
  loop::Machine& machine = thread_->machine();
  trace::Frame row = frame.isApi() ? trace::Frame{.name = machine.intern(labelOf(frame)),
                                                  .kind = trace::FrameKind::Api,
                                                  .role = frame.role}
                                   : code_->frameOf(frame.function);
  if (frame.isLibrary()) row.library = machine.intern(code_->libraries().titleOf(frame.library));
  row.job = frame.card;
  row.event = frame.event;
  return frame.id = machine.trace().frames.add(row);
}

compile::SiteId Frames::siteOf(const Frame& frame) const {
  const duk_uint_t line = duk_frame_line(duk_running_thread(frame.coroutine), frame.activation);
  return code_->tables().siteAt(frame.function, line);
}

trace::RangeId Frames::placeOf(const Frame& frame, bool mayReadHeap) const {
  return frame.isApi() ? 0 : code_->rangeOf(mayReadHeap ? siteOf(frame) : frame.statement);
}

trace::RangeId Frames::innermostPlace(bool mayReadHeap) const {
  const auto found =
      std::find_if(frames_.rbegin(), frames_.rend(), [](const Frame& frame) { return !frame.isApi(); });
  return found == frames_.rend() ? import_ : placeOf(*found, mayReadHeap);
}

}  // namespace loopscope::runtime
