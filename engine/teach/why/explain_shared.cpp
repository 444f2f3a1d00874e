// Why a cell holds what it does, how an update was lost, and who waits for whom in a deadlock.

#include "teach/why/explainer.h"
#include "teach/words/shared_words.h"

namespace loopscope::teach {

using trace::AccessId;
using trace::SharedAccess;
using Operation = trace::SharedOperation;

template <typename Test>
EventIndex Explainer::accessBefore(EventIndex event, Test fits) const {
  while (event-- > 0) {
    const AccessId id = trace_.events[event].access();
    if (id != 0 && fits(trace_.accesses[id], id)) return event;
  }
  return kNeverHappened;
}

Explanation Explainer::ofAccess(AccessId id) {
  const auto last = static_cast<EventIndex>(trace_.events.size());
  const EventIndex now = accessBefore(last, [&](const SharedAccess&, AccessId each) { return each == id; });
  if (!happened(now)) return {};
  const SharedAccess& access = trace_.accesses[id];
  const SharedWording shared(trace_, words_);
  result_.title = shared.cell("", access.cell).text;
  const auto tellLatest = [&](const char* key, auto fits) {
    const EventIndex event = accessBefore(
        now, [&](const SharedAccess& each, AccessId) { return each.cell == access.cell && fits(each); });
    if (!happened(event)) return false;
    const trace::Event& found = trace_.events[event];
    tell(event, shared.about(found.access(), key, {at(event)}));
    return true;
  };

  if (access.isLoss != 0) {
    tellLatest("why.shared.staleRead",
               [&](const SharedAccess& each) { return each.thread == access.thread && each.isHeld != 0; });
    tellLatest("why.shared.between", [](const SharedAccess& each) { return each.isWrite != 0; });
    tell(now, shared.about(id, "why.shared.overwrote", {at(now)}));
    tell(now, words_.text("why.shared.cure"));
    return result_;
  }
  if (access.unblocks()) {
    tellLatest("why.shared.blocked",
               [&](const SharedAccess& each) { return each.thread == access.thread && each.blocks(); });
  }
  if (!tellLatest("why.shared.wrote", [](const SharedAccess& each) { return each.isWrite != 0; }) &&
      access.before == 0) {
    tell(0, shared.about(id, "why.shared.fresh"));
  }
  tell(now, shared.narrate(id));
  return result_;
}

// Whatever is printed after a lost update may show it.
void Explainer::tellLossBefore(EventIndex event) {
  const EventIndex loss =
      accessBefore(event, [&](const SharedAccess& each, AccessId) { return each.isLoss != 0; });
  if (!happened(loss)) return;
  const SharedWording shared(trace_, words_);
  const Cause cause{shared.about(trace_.events[loss].access(), "why.shared.lossBefore", {at(loss)}),
                    stepOf(trace_, loss)};
  result_.causes.insert(std::ranges::upper_bound(result_.causes, cause.step, {}, &Cause::step), cause);
}

Explanation Explainer::ofDeadlock() {
  const SharedWording shared(trace_, words_);
  const auto last = static_cast<EventIndex>(trace_.events.size() - 1);
  result_.title = words_.text("shared.deadlock");
  for (std::size_t link = 0; link < trace_.circle.size(); ++link) {
    const trace::DeadlockLink& row = trace_.circle[link];
    const EventIndex since = row.holder != 0 ? history_.job(row.holder).started
                                             : accessBefore(last, [&](const SharedAccess& each, AccessId) {
                                                 return each.thread == row.thread && each.blocks();
                                               });
    tell(since, shared.describeLink(link), row.holder);
  }
  std::ranges::sort(result_.causes, {}, &Cause::step);
  tell(last, words_.text(trace_.circle.size() == 1 ? "why.shared.relocked" : "why.shared.circle"));
  return result_;
}

}  // namespace loopscope::teach
