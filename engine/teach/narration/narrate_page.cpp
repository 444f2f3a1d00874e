// The sentences for rendering.
#include "base/text.h"
#include "teach/narration/narrator.h"
#include "teach/words/page_words.h"

namespace loopscope::teach {

using trace::EventKind;

std::string Narrator::paint() const {
  const std::size_t index = trace_.steps[replay_.step()];
  const trace::InteractionId answered = index == 0 ? 0 : trace_.events[index - 1].interaction();
  if (answered == 0) return say("say.page.paint");
  return describeInteraction(trace_, trace_.interactions[answered], "say.page.answer", words_);
}

std::string Narrator::motion() const {
  return say(event_.is(EventKind::MotionStart) ? "say.page.motion" : "say.page.motionEnd",
             {name_.text("what", trace_.motions[event_.motion()].label)});
}

std::string Narrator::endOfForcedWork() const {
  const trace::Event* call = recent(EventKind::Call, 0);
  return say(text::concat("say.return.", enums::name(trace_.frames[event_.frame()].role)),
             {name_.duration("time", call == nullptr ? 0 : event_.time - call->time),
              name_.frame("caller", frameAt(0))});
}

}  // namespace loopscope::teach
