// The hash table behind Map and Set: from a key to its position in the collection's array of keys.
//
// Objects and strings (which Duktape interns) are known by their address, so a key carries no mark. The
// collection keeps its keys alive, and takes its order from the array, so addresses never show.

#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <span>

#include "runtime/duktape/meter.h"
#include "runtime/library/parts.h"

namespace loopscope::runtime {
namespace {

constexpr int32_t kAbsent = -1;

/// All zeros when unused. A removed key keeps its slot until the collection builds a new index.
struct Slot {
  uint64_t bits;
  int32_t type;
  int32_t position;
};

/// Two keys get the same bits and type just when SameValueZero holds.
uint64_t bitsOf(JsValue key, duk_int_t type) {
  if (type == DUK_TYPE_BOOLEAN) return key.as<bool>() ? 1 : 0;
  if (type != DUK_TYPE_NUMBER)
    return reinterpret_cast<uintptr_t>(duk_get_heapptr(key.context(), key.index()));
  const double number = duk_get_number(key.context(), key.index());
  if (std::isnan(number)) return UINT64_MAX;
  return number == 0 ? 0 : std::bit_cast<uint64_t>(number);
}

Slot slotWith(JsValue key, int32_t position) {
  const duk_int_t type = duk_get_type(key.context(), key.index());
  return {bitsOf(key, type), type, position};
}

std::span<Slot> slotsOf(JsValue index) {
  duk_size_t bytes = 0;
  void* data = duk_require_buffer(index.context(), index.index(), &bytes);
  return {static_cast<Slot*>(data), bytes / sizeof(Slot)};
}

/// The slot that has this key, or the unused one where it would go. An index is never over half full.
Slot& find(std::span<Slot> slots, const Slot& key) {
  constexpr uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;
  const uint64_t hash = (key.bits ^ (key.bits >> 32)) * kGoldenRatio;
  for (auto at = static_cast<size_t>(hash >> (64 - std::countr_zero(slots.size())));; ++at) {
    Slot& slot = slots[at & (slots.size() - 1)];
    if (slot.type == DUK_TYPE_NONE || (slot.bits == key.bits && slot.type == key.type)) return slot;
  }
}

JsValue createIndex(duk_context* ctx, uint32_t capacity) {
  duk_push_fixed_buffer(ctx, std::bit_ceil(size_t{capacity} * 2) * sizeof(Slot));
  return JsValue::top(ctx);
}

int32_t findKey(JsValue index, JsValue key) {
  duk_charge(key.context(), DUK_EFFORT_FIND_KEY, 1);
  const Slot& slot = find(slotsOf(index), slotWith(key, kAbsent));
  return slot.type == DUK_TYPE_NONE ? kAbsent : slot.position;
}

void placeKey(JsValue index, JsValue key, int32_t position) {
  duk_charge(key.context(), DUK_EFFORT_PLACE_KEY, 1);
  const Slot slot = slotWith(key, position);
  find(slotsOf(index), slot) = slot;
}

/// The position that the key has, or else is given.
int32_t addKey(JsValue index, JsValue key, int32_t position) {
  duk_charge(key.context(), DUK_EFFORT_PLACE_KEY, 1);
  const Slot added = slotWith(key, position);
  Slot& slot = find(slotsOf(index), added);
  if (slot.type == DUK_TYPE_NONE || slot.position == kAbsent) slot = added;
  return slot.position;
}

JsValue enlargeIndex(duk_context* ctx, JsValue index, uint32_t capacity) {
  const JsValue larger = createIndex(ctx, capacity);
  const std::span<Slot> slots = slotsOf(larger);
  duk_charge(ctx, DUK_EFFORT_PLACE_KEY, capacity / 2.0);
  for (const Slot& slot : slotsOf(index)) {
    if (slot.type != DUK_TYPE_NONE) find(slots, slot) = slot;
  }
  return larger;
}

constexpr std::array kNatives{
    bind<addKey>("addKey"),   bind<enlargeIndex>("enlargeIndex"), bind<createIndex>("createIndex"),
    bind<findKey>("findKey"), bind<placeKey>("placeKey"),
};

}  // namespace

std::span<const Native> keyIndexNatives() {
  return kNatives;
}

}  // namespace loopscope::runtime
