#include <array>

#include "base/text.h"
#include "hosts/common/natives/natives.h"

namespace loopscope::hosts {
namespace {

using runtime::bind;

void reportLoadFailure(loop::Machine& machine, trace::LoadFailureKind kind, std::string_view file,
                       std::string_view exportName, trace::RangeId site) {
  trace::Outcome& outcome = machine.trace().outcome;
  if (trace::hasLoadFailure(outcome)) return;
  outcome.loadFailure = {
      .file = machine.intern(file), .exportName = machine.intern(exportName), .range = site, .kind = kind};
}

void reportDeafListener(loop::Machine& machine, std::string_view type, trace::RangeId site) {
  trace::DeafListener& first = machine.trace().outcome.deafListener;
  if (first.type == 0) first = {.type = machine.intern(type), .range = site};
}

void offerOtherHost(loop::Machine& machine) {
  trace::Trace& trace = machine.trace();
  (trace.setup.host == trace::Host::Node ? trace.outcome.wantsBrowser : trace.outcome.wantsNode) = 1;
}

trace::RangeId siteOfRunningJob(loop::Thread& thread) {
  return thread.machine().trace().jobs[thread.running()].site;
}

trace::RangeId siteInText(loop::Machine& machine, std::string_view file, std::string_view whole,
                          std::uint32_t begin, std::uint32_t end) {
  const auto [line, column] = text::locateUtf16(whole, begin);
  return machine.trace().ranges.add({.file = machine.recorder().addFile(file, whole),
                                     .begin = begin,
                                     .end = end,
                                     .line = line,
                                     .column = column});
}

constexpr std::array kNatives{
    bind<reportLoadFailure>("reportLoadFailure"),
    bind<reportDeafListener>("reportDeafListener"),
    bind<offerOtherHost>("offerOtherHost"),
    bind<siteOfRunningJob>("siteOfRunningJob"),
    bind<siteInText>("siteInText"),
};

}  // namespace

std::span<const runtime::Native> outcomeNatives() {
  return kNatives;
}

}  // namespace loopscope::hosts
