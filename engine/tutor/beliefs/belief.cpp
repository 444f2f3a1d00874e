#include "tutor/beliefs/belief.h"

namespace loopscope::tutor {

std::span<const Belief> beliefs() {
  return {};
}
std::optional<std::vector<std::string>> outputUnder(const Context&, const Program&, std::string_view) {
  return {};
}
std::vector<BelievedOutput> believedOutputs(const Context&, const Program&, const std::vector<std::string>&) {
  return {};
}

}  // namespace loopscope::tutor
