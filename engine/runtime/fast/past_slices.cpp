#include "runtime/fast/past_slices.h"

#include <bitset>
#include <unordered_map>
#include <vector>

namespace loopscope::runtime::fast {
namespace {

// The whole work of a run is some 17,000 slices.
constexpr std::size_t kMostBytes = std::size_t{6} << 20U;
constexpr std::size_t kBytesPerEntry = 128;

struct Ending {
  Tally tally;
  std::int64_t iterations = 0;
  std::vector<Value> written;
};

struct Past {
  std::unordered_map<std::string, std::uint32_t> codeNumbers;
  std::unordered_map<std::string, Ending> endings;
  std::size_t bytes = 0;
};

Past& past() {
  thread_local Past instance;
  return instance;
}

template <typename... Parts>
void appendBytes(std::string& text, const Parts&... parts) {
  (text.append(static_cast<const char*>(static_cast<const void*>(&parts)), sizeof parts), ...);
}

}  // namespace

PastSlice::PastSlice(const Region& region, State& state) : region_(&region), state_(&state) {
  if (past().bytes > kMostBytes) past() = {};
  std::string code;
  std::bitset<kRegisters> isUsed;
  for (const Procedure& procedure : region.procedures) {
    appendBytes(code, procedure.code.size());
    for (const Instruction& each : procedure.code) {
      appendBytes(code, each.op, each.flag, each.operation, each.counts);
      if (each.op == Op::Leave) continue;
      appendBytes(code, each.to, each.a, each.b, each.c, each.target);
      isUsed.set(each.to).set(each.a).set(each.b).set(each.c);
    }
  }
  const auto [known, isNew] = past().codeNumbers.emplace(std::move(code), past().codeNumbers.size());
  if (isNew) past().bytes += known->first.size() + kBytesPerEntry;
  appendBytes(key_, known->second, state.depthLeft);
  for (const Register written : region.written) isUsed.set(written);
  for (Register shared = kFirstFree; shared < kSharedRegisters; ++shared) {
    if (!isUsed[shared]) continue;
    if (bitsOf(state.registers[shared]) >= kObjectTag) {
      key_.clear();
      return;
    }
    appendBytes(key_, state.registers[shared]);
  }
  for (const Register written : region.written) appendBytes(key_, written);
}

bool PastSlice::replay() {
  const auto found = past().endings.find(key_);
  if (found == past().endings.end()) return false;
  const Ending& ending = found->second;
  for (std::size_t index = 0; index < ending.written.size(); ++index)
    state_->registers[region_->written[index]] = ending.written[index];
  state_->tally = ending.tally;
  state_->commit(*region_);
  state_->iterations = ending.iterations;
  return true;
}

void PastSlice::keep() {
  if (key_.empty()) return;
  Ending ending{state_->committed, state_->iterations, {}};
  for (const Register written : region_->written) ending.written.push_back(state_->kept[written]);
  past().bytes += key_.size() + ending.written.size() * sizeof(Value) + kBytesPerEntry;
  past().endings.emplace(std::move(key_), std::move(ending));
}

}  // namespace loopscope::runtime::fast
