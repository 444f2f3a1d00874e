#include "runtime/memory/opened_values.h"

#include <algorithm>

#include "runtime/core.h"
#include "runtime/memory/reader.h"

namespace loopscope::runtime::memory {
namespace {

constexpr std::size_t kMostOpenedAhead = 16;

trace::OpenedValue openOne(Reader& reader, const trace::ValuePlace& place, Object logged) {
  trace::MemoryId id = place.object;
  if (id != 0) {
    if (!reader.search(id)) return {place};
  } else if (place.variable != 0) {
    Raw value = reader.valueOf(reader.heap().core().trace().variables[place.variable]);
    if (value.type == DUK_RAW_MISSING) value = rawOf(reader.heap().journal().heldBy(place.variable));
    if (value.object == nullptr) return {place, value.type != DUK_RAW_MISSING};
    id = reader.add(value.object);
  } else {
    trace::MemoryNode values;
    if (logged != nullptr) values = reader.node(reader.add(logged), place.firstSlot, trace::kSlotsPerPage);
    values.id = 0;
    values.kind = trace::NodeKind::Array;
    return {place, reader.heap().event().is(trace::EventKind::Log), std::move(values)};
  }
  return {place, true, reader.node(id, place.firstSlot, trace::kSlotsPerPage)};
}

}  // namespace

std::vector<trace::OpenedValue> openValue(const HeapView& heap, const trace::ValuePlace& place,
                                          Object logged) {
  Reader reader(heap, Detail::Opened);
  std::vector<trace::ValuePlace> places{place};
  std::vector<trace::OpenedValue> values;
  const auto want = [&](trace::MemoryId id) {
    if (id != 0 && places.size() <= kMostOpenedAhead &&
        std::ranges::find(places, place.inside(id)) == places.end())
      places.push_back(place.inside(id));
  };
  while (values.size() < places.size()) {
    const trace::MemoryNode& node = values.emplace_back(openOne(reader, places[values.size()], logged)).node;
    want(node.scope);
    for (const trace::MemorySlot& slot : node.slots) want(slot.value.target);
  }
  return values;
}

}  // namespace loopscope::runtime::memory
