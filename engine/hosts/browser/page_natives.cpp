#include <array>
#include <string_view>
#include <utility>
#include <vector>

#include "hosts/browser/agent.h"
#include "hosts/browser/natives.h"
#include "hosts/browser/page.h"
#include "runtime/natives.h"

namespace loopscope::hosts::browser {

using runtime::hostOf;
using runtime::Native;

namespace {

Page& pageOf(duk_context* ctx) {
  return *hostOf<Agent>(ctx).page;
}

void putText(duk_context* ctx, const char* key, std::string_view text) {
  runtime::pushUtf8(ctx, text);
  duk_put_prop_string(ctx, -2, key);
}

duk_ret_t program(duk_context* ctx) {
  const Program& given = hostOf<Agent>(ctx).browser.program;
  duk_push_bare_object(ctx);
  putText(ctx, "name", given.name);
  putText(ctx, "code", given.code);
  putText(ctx, "html", given.html);
  duk_push_boolean(ctx, static_cast<duk_bool_t>(given.isModule));
  duk_put_prop_string(ctx, -2, "isModule");
  return 1;
}

duk_ret_t waitForFrame(duk_context* ctx) {
  pageOf(ctx).rendering.requestCallback(duk_get_uint(ctx, 0));
  return 0;
}

duk_ret_t frameTime(duk_context* ctx) {
  duk_push_number(ctx, pageOf(ctx).rendering.frameTime());
  return 1;
}

duk_ret_t waitForIdle(duk_context* ctx) {
  pageOf(ctx).idlePeriods.request(duk_get_uint(ctx, 0));
  return 0;
}

duk_ret_t idleDeadline(duk_context* ctx) {
  if (hostOf<Agent>(ctx).thread.phase() != trace::Phase::IdleCallbacks) return 0;
  duk_push_number(ctx, pageOf(ctx).idlePeriods.deadline());
  return 1;
}

duk_ret_t invalidatePage(duk_context* ctx) {
  pageOf(ctx).rendering.invalidate();
  return 0;
}

duk_ret_t paintAtOnce(duk_context* ctx) {
  pageOf(ctx).rendering.paintAtOnce();
  return 0;
}

duk_ret_t describeRoot(duk_context* ctx) {
  pageOf(ctx).rendering.picture().setRoot(duk_get_uint(ctx, 0));
  return 0;
}

duk_ret_t describeNode(duk_context* ctx) {
  enum Argument : std::uint8_t { Id, Tag, Text, Selector, Style, Type, Flags, Children };
  loop::Machine& machine = hostOf<Agent>(ctx).browser.machine;
  const auto text = [&](Argument argument) { return machine.intern(runtime::toUtf8(ctx, argument)); };

  std::vector<trace::NodeId> children(duk_get_length(ctx, Children));
  for (duk_uarridx_t index = 0; index < children.size(); ++index) {
    duk_get_prop_index(ctx, Children, index);
    children[index] = duk_get_uint(ctx, -1);
    duk_pop(ctx);
  }
  const trace::PageNode node{.id = duk_get_uint(ctx, Id),
                             .tag = text(Tag),
                             .text = text(Text),
                             .selector = text(Selector),
                             .style = text(Style),
                             .type = text(Type),
                             .flags = duk_get_uint(ctx, Flags)};
  pageOf(ctx).rendering.picture().describe(node, std::move(children));
  return 0;
}

constexpr std::array kNatives{
    Native{"program", program, 0},           Native{"waitForFrame", waitForFrame, 1},
    Native{"frameTime", frameTime, 0},       Native{"waitForIdle", waitForIdle, 1},
    Native{"idleDeadline", idleDeadline, 0}, Native{"invalidatePage", invalidatePage, 0},
    Native{"paintAtOnce", paintAtOnce, 0},   Native{"describeRoot", describeRoot, 1},
    Native{"describeNode", describeNode, 8},
};

}  // namespace

std::span<const Native> pageNatives() {
  return kNatives;
}

}  // namespace loopscope::hosts::browser
