#include <array>
#include <optional>

#include "hosts/browser/natives/natives.h"
#include "hosts/browser/page/page.h"
#include "hosts/common/harness.h"

namespace loopscope::runtime {

template <>
hosts::browser::Rendering& provide<hosts::browser::Rendering>(duk_context* ctx) {
  return provide<hosts::browser::Page>(ctx).rendering;
}

template <>
hosts::browser::IdlePeriods& provide<hosts::browser::IdlePeriods>(duk_context* ctx) {
  return provide<hosts::browser::Page>(ctx).idlePeriods;
}

template <>
hosts::browser::FrameSteps& provide<hosts::browser::FrameSteps>(duk_context* ctx) {
  return provide<hosts::browser::Rendering>(ctx).steps();
}

}  // namespace loopscope::runtime

namespace loopscope::hosts::browser {
namespace {

using runtime::bind;

runtime::JsValue program(duk_context* ctx, Agent& agent) {
  const Program& given = agent.program();
  return runtime::JsValue::newRecord(ctx)
      .set("name", given.name)
      .set("code", given.code)
      .set("html", given.html)
      .set("isModule", given.isModule);
}

std::optional<double> idleDeadline(loop::Thread& thread, IdlePeriods& periods) {
  if (thread.phase() != trace::Phase::IdleCallbacks) return std::nullopt;
  return periods.deadline();
}

void openDocument(Page& page) {
  page.hasDocument = true;
}

void noteInterest(loop::Machine& machine, trace::Interest interest) {
  machine.trace().setup.set(interest);
}

void setHidden(EventLoop& loop, Rendering& rendering, bool isHidden) {
  loop.thread().record(trace::Event::ofVisibility(isHidden));
  rendering.setHidden(isHidden);
  loop.timers().setThrottled(isHidden);
}

constexpr std::array kNatives{
    bind<program>("program"),
    bind<harnessOf>("harness"),
    bind<topLevelOf>("topLevelOf"),
    bind<openDocument>("openDocument"),
    bind<noteInterest>("noteInterest"),
    bind<setHidden>("setHidden"),
    bind<&Rendering::request>("waitForFrame"),
    bind<&Rendering::joinFrame>("joinFrame"),
    bind<&Rendering::frameTime>("frameTime"),
    bind<&Rendering::invalidate>("invalidatePage"),
    bind<&Rendering::requestObservedFrame>("requestObservedFrame"),
    bind<&Rendering::planAnimations>("planAnimations"),
    bind<&FrameSteps::announce>("announceStep"),
    bind<&FrameSteps::runStage>("runStage"),
    bind<&FrameSteps::forceStage>("forceStage"),
    bind<&IdlePeriods::request>("waitForIdle"),
    bind<idleDeadline>("idleDeadline"),
};

}  // namespace

std::span<const runtime::Native> pageNatives() {
  return kNatives;
}

}  // namespace loopscope::hosts::browser
