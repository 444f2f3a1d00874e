#include "hosts/common/harness.h"

#include <algorithm>
#include <vector>

#include "base/text.h"
#include "runtime/core.h"

namespace loopscope::hosts {

std::string harnessOf(Agent& agent) {
  return agent.program().harness;
}

runtime::JsValue topLevelOf(duk_context* ctx, Agent& agent, compile::UnitId id) {
  using compile::BindingKind;
  const compile::Tables& tables = agent.realm().core().tables();
  const compile::Unit& unit = tables.units.at(id);
  std::vector<std::string> names;
  for (const compile::Binding& binding : tables.scopes[tables.functions.at(unit.function).scope].bindings) {
    const bool isDeclared = binding.kind >= BindingKind::Var && binding.kind <= BindingKind::Import;
    if (isDeclared) names.push_back(binding.name);
  }
  return runtime::JsValue::newRecord(ctx)
      .set("name", unit.fileName)
      .set("text", unit.source)
      .set("variables", names);
}

void hideAddedStatement(trace::Trace& trace, const Program& program) {
  const auto& files = trace.files.rows;
  const auto own = std::ranges::find_if(files, [&](const trace::SourceFile& file) {
    return trace.text(file.name) == program.name && trace.text(file.text) == program.code;
  });
  const auto file = static_cast<std::uint32_t>(own - files.begin());
  const auto length = static_cast<std::uint32_t>(text::utf16Length(program.code));
  const auto isAdded = [&](const trace::Range& range) { return range.file == file && range.begin > length; };

  for (trace::Event& event : trace.events) {
    const bool isAddedStatement = event.is(trace::EventKind::Statement) && isAdded(trace.ranges[event.range]);
    if (isAddedStatement || isAdded(trace.ranges[trace.frames[event.frame()].body])) event.isStep = 0;
  }
  const auto [line, column] = text::locateUtf16(program.code, length);
  for (trace::Range& range : trace.ranges.rows) {
    if (isAdded(range)) range = {file, length, length, line, column};
    if (range.file == file) range.end = std::min(range.end, length);
  }
}

}  // namespace loopscope::hosts
