#include "teach/narration/limit_notice.h"

#include "base/text.h"
#include "teach/words/shared_words.h"

namespace loopscope::teach {

using trace::Culprit;
using trace::Ending;

std::string describeLimit(const trace::Trace& trace, const Catalogue& words) {
  const trace::Outcome& outcome = trace.outcome;
  const Wording name(trace, words);
  const auto say = [&](auto... keyParts) {
    return words.text(text::concat("say.end.", keyParts...),
                      {name.place("place", outcome.range), name.call("name", outcome.callee)});
  };
  const std::string_view host = trace.setup.host == trace::Host::Node ? "Node" : "";
  const bool isInWorker = !trace.events.empty() && trace.events.back().thread != 0;
  const auto inReality = [&](const char* key) {
    return isInWorker ? say("stuckWorker", host) : say(key, host);
  };
  const bool isKnown = outcome.culprit != Culprit::Unknown && outcome.range != 0;
  const std::string_view culprit = enums::name(outcome.culprit);

  switch (outcome.ending) {
    case Ending::Deadlock: return SharedWording(trace, words).describeDeadlock();
    case Ending::EndlessLoop:
      if (outcome.culprit == Culprit::SharedWait) return words.join(say("sharedWait"), inReality("blocked"));
      return words.join(say(outcome.culprit == Culprit::GrowingLoop ? "growingLoop" : "endlessLoop"),
                        inReality("blocked"));
    case Ending::EndlessMicrotasks: return words.join(say("endlessChain", host), inReality("starved"));
    case Ending::TooMuchWork: return isKnown ? say("tooMuchWork.", culprit) : say("tooMuchWork");
    case Ending::OutOfMemory:
    case Ending::TooMuchOutput:
      return words.join(say(enums::name(outcome.ending)), isKnown ? say("during.", culprit) : "");
    default: return {};
  }
}

std::string describeProgress(double time, double workUsed, const Catalogue& words) {
  return words.text("app.progress",
                    {{"time", words.duration(time)}, {"percent", static_cast<int>(workUsed * 100)}});
}

}  // namespace loopscope::teach
