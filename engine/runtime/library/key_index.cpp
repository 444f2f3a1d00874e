// The hash table behind Map and Set: from a key to its position in the collection's array of keys.
//
// Objects and strings (which Duktape interns) are known by their address, so a key carries no mark. The
// collection keeps its keys alive, and takes its order from the array, so addresses never show.

#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <span>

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
uint64_t bitsOf(duk_context* ctx, duk_idx_t index, duk_int_t type) {
  if (type == DUK_TYPE_BOOLEAN) return duk_get_boolean(ctx, index);
  if (type != DUK_TYPE_NUMBER) return reinterpret_cast<uintptr_t>(duk_get_heapptr(ctx, index));
  const double number = duk_get_number(ctx, index);
  if (std::isnan(number)) return UINT64_MAX;
  return number == 0 ? 0 : std::bit_cast<uint64_t>(number);
}

/// The slot for the key in argument 1, or the unused one where it would go. An index is never over half full.
Slot& slotFor(duk_context* ctx, Slot& key) {
  duk_size_t bytes = 0;
  void* data = duk_require_buffer(ctx, 0, &bytes);
  const std::span slots(static_cast<Slot*>(data), bytes / sizeof(Slot));
  key.type = duk_get_type(ctx, 1);
  key.bits = bitsOf(ctx, 1, key.type);

  constexpr uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;
  const uint64_t hash = (key.bits ^ (key.bits >> 32)) * kGoldenRatio;
  for (auto at = static_cast<size_t>(hash >> (64 - std::countr_zero(slots.size())));; ++at) {
    Slot& slot = slots[at & (slots.size() - 1)];
    if (slot.type == DUK_TYPE_NONE || (slot.bits == key.bits && slot.type == key.type)) return slot;
  }
}

duk_ret_t createIndex(duk_context* ctx) {
  const size_t capacity = duk_require_uint(ctx, 0);
  duk_push_fixed_buffer(ctx, std::bit_ceil(capacity * 2) * sizeof(Slot));
  return 1;
}

duk_ret_t findKey(duk_context* ctx) {
  Slot key{};
  const Slot& slot = slotFor(ctx, key);
  duk_push_int(ctx, slot.type == DUK_TYPE_NONE ? kAbsent : slot.position);
  return 1;
}

duk_ret_t placeKey(duk_context* ctx) {
  Slot key{0, DUK_TYPE_NONE, duk_require_int(ctx, 2)};
  Slot& slot = slotFor(ctx, key);
  slot = key;
  return 0;
}

constexpr std::array kNatives{
    Native{"createIndex", createIndex, 1},
    Native{"findKey", findKey, 2},
    Native{"placeKey", placeKey, 3},
};

}  // namespace

std::span<const Native> keyIndexNatives() {
  return kNatives;
}

}  // namespace loopscope::runtime
