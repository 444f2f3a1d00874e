#include "hosts/simulate.h"

#include <algorithm>
#include <memory>
#include <utility>

#include "hosts/browser/browser.h"
#include "hosts/node/node.h"
#include "loop/machine.h"
#include "program/header_comments.h"

namespace loopscope::hosts {
namespace {

// Each repeat then costs little beside the last one.
constexpr double kLeadGrowth = 8;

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

// The longer lead only ran the same worker into a limit, with the other threads left behind. The earlier
// run shows them all side by side, so it is kept, with the later one's reason.
trace::Trace finishWithReasonOf(const trace::Trace& later, loop::Machine& earlier) {
  trace::Range range = later.ranges[later.outcome.range];
  const trace::SourceFile& file = later.files[range.file];
  range.file = earlier.recorder().addFile(later.text(file.name), later.text(file.text));
  earlier.trace().outcome.workUsed = later.outcome.workUsed;
  earlier.stop(*earlier.earliestSetAside(), {.ending = later.outcome.ending,
                                             .message = std::string(later.text(later.outcome.message)),
                                             .range = earlier.trace().ranges.add(range),
                                             .culprit = later.outcome.culprit,
                                             .callee = std::string(later.text(later.outcome.callee))});
  return earlier.finish();
}

// See loop::Machine::setAside.
trace::Trace runUntilNoWorkerIsSetAside(Program& program) {
  std::unique_ptr<loop::Machine> earlier;
  for (;; program.limits.workerLeadMs *= kLeadGrowth) {
    std::unique_ptr<loop::Machine> machine = createMachine(program);
    (program.host == trace::Host::Node ? node::run : browser::run)(*machine, program);
    if (machine->earliestSetAside() != nullptr && !machine->stopped()) {
      earlier = std::move(machine);
      continue;
    }
    trace::Trace trace = machine->finish();
    const trace::Ending ending = trace.outcome.ending;
    const bool neverEnded = ending == trace::Ending::EndlessLoop || ending == trace::Ending::TooMuchWork;
    const bool isSameWorker = earlier && earlier->earliestSetAside()->id() == trace.events.back().thread;
    return neverEnded && isSameWorker ? finishWithReasonOf(trace, *earlier) : std::move(trace);
  }
}

}  // namespace

trace::Trace simulate(Program program) {
  if (auto error = applyHeaderComments(program)) return refuseHeader(program, std::move(*error));
  std::stable_sort(program.inputs.begin(), program.inputs.end(),
                   [](const Input& left, const Input& right) { return left.time < right.time; });
  return runUntilNoWorkerIsSetAside(program);
}

std::function<trace::Trace(const std::vector<std::uint16_t>&)> runnerOf(Program program) {
  return [original = std::move(program)](const std::vector<std::uint16_t>& choices) {
    Program variant = original;
    variant.choices = choices;
    return simulate(std::move(variant));
  };
}

}  // namespace loopscope::hosts
