#include "trace/recorder.h"

#include <algorithm>
#include <functional>
#include <utility>

#include "trace/black_box.h"
#include "trace/quiet.h"

namespace loopscope::trace {
namespace {

// The slot that holds this text, or the free one where it belongs.
TextId& findSlot(std::vector<TextId>& slots, const Trace& trace, std::string_view text) {
  const std::size_t mask = slots.size() - 1;
  std::size_t index = std::hash<std::string_view>{}(text)&mask;
  while (slots[index] != 0 && trace.text(slots[index]) != text) index = (index + 1) & mask;
  return slots[index];
}

// A wait for a core is recorded only once it is over, so it lands after the taking of the core that began it.
// It moves ahead of that, or else two threads would hold one core for a step.
void giveUpCoresFirst(std::vector<Event>& events) {
  for (auto wait = events.begin(); wait != events.end(); ++wait) {
    if (!wait->is(EventKind::CoreWait)) continue;
    const auto isWaiters = [&](const Event& event) {
      if (wait->job() != 0) return event.job() == wait->job();
      return event.thread == wait->thread &&
             !(event.is(EventKind::CoreWait, EventKind::CoreTake) && event.job() != 0);
    };
    auto place = wait;
    for (auto earlier = wait; earlier != events.begin();) {
      --earlier;
      if (earlier->time != wait->time || isWaiters(*earlier)) break;
      if (earlier->is(EventKind::CoreTake)) place = earlier;
    }
    std::rotate(place, wait, wait + 1);
  }
}

}  // namespace

TextId Recorder::intern(std::string_view text) {
  if (text.empty()) return 0;
  TextId& slot = findSlot(textSlots_, trace_, text);
  if (slot != 0) return slot;
  const TextId id = slot = trace_.texts.add(
      {static_cast<std::uint32_t>(trace_.textBytes.size()), static_cast<std::uint32_t>(text.size())});
  trace_.textBytes += text;
  if (trace_.texts.rows.size() * 2 > textSlots_.size()) growTextSlots();
  return id;
}

void Recorder::growTextSlots() {
  textSlots_.assign(textSlots_.size() * 2, 0);
  for (TextId id = 1; id < trace_.texts.rows.size(); ++id) findSlot(textSlots_, trace_, trace_.text(id)) = id;
}

std::uint32_t Recorder::addFile(std::string_view name, std::string_view text) {
  const SourceFile file{intern(name), intern(text)};
  for (std::uint32_t id = 1; id < trace_.files.rows.size(); ++id) {
    if (trace_.files[id].name == file.name && trace_.files[id].text == file.text) return id;
  }
  return trace_.files.add(file);
}

Trace Recorder::finish(ThreadId endThread, double endTime) {
  std::vector<Event>& events = trace_.events;
  const auto isEarlier = [](const Event& left, const Event& right) { return left.time < right.time; };
  if (!std::is_sorted(events.begin(), events.end(), isEarlier)) {
    std::stable_sort(events.begin(), events.end(), isEarlier);
  }
  while (!events.empty() && events.back().time > endTime) events.pop_back();
  giveUpCoresFirst(events);

  const double lastTime = events.empty() ? 0 : events.back().time;
  record(Event::ofEnd().at(trace_.outcome.range).on(endThread, endTime < kNever ? endTime : lastTime));
  events.shrink_to_fit();
  quietenLibraries(trace_);
  quietenChores(trace_);

  trace_.steps.reserve(stepCount_);
  for (std::uint32_t index = 0; index < events.size(); ++index) {
    if (events[index].isStep != 0) trace_.steps.push_back(index);
  }
  return std::move(trace_);
}

}  // namespace loopscope::trace
