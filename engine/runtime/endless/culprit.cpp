#include "runtime/endless/culprit.h"

#include <algorithm>
#include <span>

#include "base/text.h"
#include "runtime/core.h"

namespace loopscope::runtime {
namespace {

using trace::Culprit;

// More repeats than are shown.
constexpr std::uint64_t kMany = 50;
constexpr std::size_t kLongestName = 40;

loop::StopReason tooMuchWork(std::string_view subject, Culprit culprit, trace::RangeId range) {
  const bool mayBeEndless = culprit == Culprit::Loop || culprit == Culprit::Chain;
  return {.message = text::concat(subject, " is more work than was simulated.",
                                  mayBeEndless ? " It may or may not end." : ""),
          .range = range,
          .culprit = culprit};
}

trace::RangeId headOf(Core& core, const RunningLoop& loop) {
  return core.code.rangeOf(core.code.loopAt(loop.id).head);
}

trace::RangeId linkOfChain(Core& core) {
  return core.trace().jobs[core.thread.running()].site;
}

bool isRecursive(std::span<const Frame> frames) {
  while (frames.size() > 1 && frames.front().isBuiltIn()) frames = frames.subspan(1);
  return !frames.front().isApi() && std::any_of(frames.begin() + 1, frames.end(), [&](const Frame& deeper) {
    return deeper.function == frames.front().function;
  });
}

}  // namespace

loop::StopReason blameJobForWork(Core& core, std::uint64_t work) {
  const std::span<const Frame> frames = core.frames.all();
  const std::uint64_t total = core.thread.machine().usage().work;
  for (std::size_t depth = 1; depth <= frames.size(); ++depth) {
    for (const RunningLoop& loop : core.progress.loops()) {
      if (loop.depth == depth && loop.hasRepeated() && total - loop.workBefore >= work / 4) {
        return tooMuchWork("This loop", Culprit::Loop, headOf(core, loop));
      }
    }
    const Frame& frame = frames[depth - 1];
    const std::span<const Frame> called = frames.subspan(depth);
    const bool isInnermost =
        std::all_of(called.begin(), called.end(), [](const Frame& each) { return each.isApi(); });
    const bool callsBackOften = !isInnermost && called[0].isBuiltIn() && called[0].callsInStatement > kMany;
    const bool callsOften = frame.callsInStatement > kMany || callsBackOften;
    if (frame.isApi() || !(isInnermost || callsOften || isRecursive(called))) continue;
    const compile::SiteId id = core.frames.siteOf(frame);
    if (id == compile::kNone || core.code.site(id).kind != compile::SiteKind::Call) continue;
    const std::string name = text::ellipsize(text::fromCesu8(core.code.site(id).callee), kLongestName);
    loop::StopReason reason =
        tooMuchWork(text::concat("This call of ", name), Culprit::Call, core.code.rangeOf(id));
    reason.callee = name;
    return reason;
  }
  return blameForWork(core, Culprit::Unknown);
}

loop::StopReason blameForWork(Core& core, Culprit culprit) {
  if (culprit == Culprit::RegExp) return tooMuchWork("This regular expression", culprit, 0);
  if (!core.progress.isInLongMicrotaskChain()) return tooMuchWork("The program", Culprit::Unknown, 0);
  return tooMuchWork("This chain of microtasks", Culprit::Chain, linkOfChain(core));
}

loop::StopReason blameForExcess(Core& core, trace::Ending ending, std::string_view message) {
  for (const RunningLoop& loop : core.progress.loops()) {
    if (loop.iterations <= kMany) continue;
    return {ending, text::concat(message, " This loop was still running."), headOf(core, loop),
            Culprit::Loop};
  }
  if (!core.progress.isInLongMicrotaskChain()) return {ending, std::string(message)};
  return {ending, text::concat(message, " This chain of microtasks was still going."), linkOfChain(core),
          Culprit::Chain};
}

}  // namespace loopscope::runtime
