#include "hosts/simulate.h"

#include <algorithm>
#include <memory>
#include <utility>

#include "base/json.h"
#include "hosts/browser/browser.h"
#include "hosts/common/harness.h"
#include "hosts/node/node.h"
#include "loop/machine.h"
#include "program/harness.h"
#include "program/header_comments.h"
#include "runtime/memory/probe.h"

namespace loopscope::hosts {
namespace {

std::unique_ptr<loop::Machine> createMachine(const Program& program) {
  auto machine = std::make_unique<loop::Machine>(program.limits, program.choices);
  machine->trace().setup.host = program.host.value_or(trace::Host::Browser);
  return machine;
}

trace::Trace refuseHeader(const Program& program, HeaderError error) {
  const auto machine = createMachine(program);
  error.range.file = machine->recorder().addFile(program.name, program.code);
  machine->stop(machine->mainThread(), trace::Ending::Refused, error.message,
                machine->trace().ranges.add(error.range));
  return machine->finish();
}

// A check sets up its run by itself, so that editing a header comment is no way to pass it.
std::optional<HeaderError> applySettings(Program& program) {
  if (program.harness.empty()) return applyHeaderComments(program);
  try {
    applyHarnessSettings(program);
  } catch (const json::Error&) {
    return HeaderError{"The check that came with this program cannot be read.", {.line = 1, .column = 1}};
  }
  return std::nullopt;
}

trace::Trace simulateFor(loop::Watcher* watcher, Program program) {
  if (auto error = applySettings(program)) return refuseHeader(program, std::move(*error));
  std::stable_sort(program.inputs.begin(), program.inputs.end(),
                   [](const Input& left, const Input& right) { return left.time < right.time; });
  const auto machine = createMachine(program);
  machine->setWatcher(watcher);
  (program.host == trace::Host::Node ? node::run : browser::run)(*machine, program);
  if (!program.harness.empty()) hideAddedStatement(machine->trace(), program);
  return machine->finish();
}

}  // namespace

trace::Trace simulate(Program program) {
  return simulateFor(nullptr, std::move(program));
}

trace::MemoryAnswer readMemory(Program program, const trace::MemoryQuestion& question,
                               trace::Trace* watched) {
  runtime::memory::Probe probe(question);
  program.limits.isAbandoned = [&probe, isAbandoned = program.limits.isAbandoned] {
    return probe.hasSeenAll() || (isAbandoned && isAbandoned());
  };
  trace::Trace trace = simulateFor(&probe, std::move(program));
  if (watched != nullptr) *watched = std::move(trace);
  return probe.takeAnswer();
}

std::function<trace::Trace(const std::vector<std::uint16_t>&)> runnerOf(Program program) {
  return [original = std::move(program)](const std::vector<std::uint16_t>& choices) {
    Program variant = original;
    variant.choices = choices;
    return simulate(std::move(variant));
  };
}

}  // namespace loopscope::hosts
