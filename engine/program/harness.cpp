#include "program/harness.h"

#include <algorithm>

#include "base/json.h"
#include "program/header_comments.h"

namespace loopscope {

std::string toJson(const Harness& harness) {
  json::Writer out;
  out.beginObject().field("settings", harness.settings).field("selectors", harness.selectors);
  out.field("file", kHarnessFile).field("before", harness.before).field("after", harness.after);
  if (!harness.failure.empty()) out.field("failure", harness.failure);
  return out.endObject().text();
}

void applyHarnessSettings(Program& program) {
  const json::Document harness(program.harness);
  Program set;
  for (const json::Value setting : harness.root()["settings"].items()) applySetting(setting.string(), set);
  const bool hasInputForNode =
      std::ranges::any_of(set.inputs, [](const Input& input) { return !isForPage(input.kind); });
  program.host = set.host.value_or(hasInputForNode ? trace::Host::Node : trace::Host::Browser);
  program.poolSize = set.poolSize;
  program.cores = set.cores;
  program.seed = set.seed;
  program.inputs = std::move(set.inputs);
  program.network = std::move(set.network);
  program.costs = std::move(set.costs);
}

}  // namespace loopscope
