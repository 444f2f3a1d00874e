// Why the browser renders, in a frame or because it is forced to.
#include "base/text.h"
#include "teach/why/explainer.h"
#include "teach/words/page_words.h"

namespace loopscope::teach {

using trace::EventKind;

// The latest that has not been painted, if any.
void Explainer::tellChangeBefore(EventIndex event) {
  for (EventIndex index = event; index-- > 0 && !trace_.events[index].is(EventKind::Paint);) {
    if (!trace_.events[index].is(EventKind::PageChange)) continue;
    const trace::JobId running = history_.runningAt(index);
    const Argument what = name_.text("what", trace_.events[index].change());
    return tell(
        index,
        name_.about(running, running == 0 ? "why.page.changed" : "why.page.changedBy", {what, at(index)}),
        running);
  }
}

void Explainer::tellForcedWork(trace::FrameId id) {
  const EventIndex called = history_.frame(id).called;
  const EventIndex left = history_.leftAt(id, called);
  tellChangeBefore(called);
  const std::string_view role = enums::name(trace_.frames[id].role);
  result_.title = words_.text(text::concat("card.", role));
  tell(called, words_.text(text::concat("why.page.", role),
                           {name_.place("place", trace_.events[called].range),
                            name_.duration("time", history_.time(left) - history_.time(called))}));
}

Explanation Explainer::ofRendering(EventIndex now) {
  const trace::Event& event = trace_.events[now];
  result_.title = words_.text("ui.phase.render");
  tellChangeBefore(now);
  tell(now, words_.text(event.is(EventKind::MotionStart) ? "why.page.motion" : "why.page.frame", {at(now)}));
  if (const trace::InteractionId answered = now == 0 ? 0 : trace_.events[now - 1].interaction();
      answered != 0) {
    const trace::Interaction& interaction = trace_.interactions[answered];
    tell(now, describeInteraction(trace_, interaction, "why.interaction", words_), interaction.job);
  }
  return result_;
}

}  // namespace loopscope::teach
