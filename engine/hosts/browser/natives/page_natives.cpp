#include <array>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "hosts/browser/natives/natives.h"
#include "hosts/browser/page/page.h"

namespace loopscope::runtime {

template <>
hosts::browser::Rendering& provide<hosts::browser::Rendering>(duk_context* ctx) {
  return provide<hosts::browser::EventLoop>(ctx).page()->rendering;
}

template <>
hosts::browser::IdlePeriods& provide<hosts::browser::IdlePeriods>(duk_context* ctx) {
  return provide<hosts::browser::EventLoop>(ctx).page()->idlePeriods;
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

void describeRoot(Rendering& rendering, trace::NodeId root) {
  rendering.picture().setRoot(root);
}

void describeNode(loop::Machine& machine, Rendering& rendering, trace::NodeId id, std::string_view tag,
                  std::string_view text, std::string_view selector, std::string_view style,
                  std::string_view type, const std::vector<trace::PageFlag>& flags,
                  std::vector<trace::NodeId> children) {
  trace::PageNode node{.id = id,
                       .tag = machine.intern(tag),
                       .text = machine.intern(text),
                       .selector = machine.intern(selector),
                       .style = machine.intern(style),
                       .type = machine.intern(type)};
  for (const trace::PageFlag flag : flags) node.set(flag);
  rendering.picture().describe(node, std::move(children));
}

constexpr std::array kNatives{
    bind<program>("program"),
    bind<&Rendering::requestCallback>("waitForFrame"),
    bind<&Rendering::joinFrame>("joinFrame"),
    bind<&Rendering::frameTime>("frameTime"),
    bind<&IdlePeriods::request>("waitForIdle"),
    bind<idleDeadline>("idleDeadline"),
    bind<&Rendering::invalidate>("invalidatePage"),
    bind<&Rendering::paintAtOnce>("paintAtOnce"),
    bind<describeRoot>("describeRoot"),
    bind<describeNode>("describeNode"),
};

}  // namespace

std::span<const runtime::Native> pageNatives() {
  return kNatives;
}

}  // namespace loopscope::hosts::browser
