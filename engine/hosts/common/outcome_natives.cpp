#include "hosts/common/outcome_natives.h"

#include <algorithm>
#include <array>

#include "base/text.h"
#include "loop/machine.h"
#include "runtime/natives.h"

namespace loopscope::hosts {
namespace {

loop::Machine& machineOf(duk_context* ctx) {
  return runtime::realmOf(ctx).thread().machine();
}

duk_ret_t reportLoadFailure(duk_context* ctx) {
  constexpr auto kKinds = std::to_array<std::string_view>(
      {"None", "Missing", "Undelivered", "InvalidJson", "MissingExport", "AmbiguousExport"});
  loop::Machine& machine = machineOf(ctx);
  if (trace::hasLoadFailure(machine.trace().outcome)) return 0;
  const auto kind = std::find(kKinds.begin(), kKinds.end(), runtime::toUtf8(ctx, 0)) - kKinds.begin();
  machine.trace().outcome.loadFailure = {.file = machine.intern(runtime::toUtf8(ctx, 1)),
                                         .exportName = machine.intern(runtime::toUtf8(ctx, 2)),
                                         .range = duk_get_uint(ctx, 3),
                                         .kind = static_cast<trace::LoadFailure::Kind>(kind)};
  return 0;
}

duk_ret_t offerOtherHost(duk_context* ctx) {
  trace::Trace& trace = machineOf(ctx).trace();
  (trace.setup.host == trace::Host::Node ? trace.outcome.wantsBrowser : trace.outcome.wantsNode) = 1;
  return 0;
}

duk_ret_t siteOfRunningJob(duk_context* ctx) {
  duk_push_uint(ctx, machineOf(ctx).trace().jobs[runtime::realmOf(ctx).thread().running()].site);
  return 1;
}

duk_ret_t siteInText(duk_context* ctx) {
  loop::Machine& machine = machineOf(ctx);
  const std::string whole = runtime::toUtf8(ctx, 1);
  trace::Range range{.file = machine.recorder().addFile(runtime::toUtf8(ctx, 0), whole),
                     .begin = duk_get_uint(ctx, 2),
                     .end = duk_get_uint(ctx, 3)};
  const std::string_view before(whole.data(), text::byteOffsetOfUtf16(whole, range.begin));
  range.line = static_cast<std::uint32_t>(1 + std::count(before.begin(), before.end(), '\n'));
  range.column = static_cast<std::uint32_t>(1 + text::utf16Length(before.substr(before.rfind('\n') + 1)));
  duk_push_uint(ctx, machine.trace().ranges.add(range));
  return 1;
}

constexpr std::array kNatives{runtime::Native{"reportLoadFailure", reportLoadFailure, 4},
                              runtime::Native{"offerOtherHost", offerOtherHost, 0},
                              runtime::Native{"siteOfRunningJob", siteOfRunningJob, 0},
                              runtime::Native{"siteInText", siteInText, 4}};

}  // namespace

std::span<const runtime::Native> outcomeNatives() {
  return kNatives;
}

}  // namespace loopscope::hosts
