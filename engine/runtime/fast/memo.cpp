#include "runtime/fast/memo.h"

#include <utility>

namespace loopscope::runtime::fast {
namespace {

constexpr unsigned kSlotBits = 12;

}  // namespace

std::optional<Memo::Key> Memo::keyOf(std::uint32_t procedure, std::span<const Value> arguments) {
  Key key{.procedure = procedure};
  for (std::size_t index = 0; index < arguments.size(); ++index) {
    key.arguments[index] = bitsOf(arguments[index]);
    if (key.arguments[index] >= kObjectTag) return std::nullopt;
  }
  return key;
}

Memo::Call& Memo::slotOf(const Key& key) {
  if (calls_.empty()) calls_.resize(std::size_t{1} << kSlotBits);
  std::uint64_t hash = key.procedure;
  // Small whole numbers differ only in a double's top bits.
  for (const std::uint64_t bits : key.arguments) hash = (hash ^ bits ^ (bits >> 37U)) * 0x9E3779B97F4A7C15U;
  return calls_[hash >> (64 - kSlotBits)];
}

const Memo::Call* Memo::find(const Key& key) {
  const Call& call = slotOf(key);
  const bool isKnown = call.key == key && call.generation == generation_;
  ++(isKnown ? hits_ : misses_);
  return isKnown ? &call : nullptr;
}

void Memo::checkInputs(const Region& region, std::span<const Value> registers) {
  inputs_.resize(region.inputs.size());
  for (std::size_t index = 0; index < inputs_.size(); ++index) {
    const Input& input = region.inputs[index];
    const std::uint64_t bits = input.isWritten ? 0 : bitsOf(registers[input.to]);
    if (std::exchange(inputs_[index], bits) != bits) ++generation_;
  }
}

}  // namespace loopscope::runtime::fast
