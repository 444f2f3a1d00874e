#include <array>
#include <optional>
#include <string>

#include "hosts/browser/agent.h"
#include "hosts/browser/natives.h"
#include "runtime/natives.h"

namespace loopscope::hosts::browser {

using runtime::hostOf;
using runtime::Native;

namespace {

duk_ret_t currentTask(duk_context* ctx) {
  duk_push_uint(ctx, hostOf<Agent>(ctx).loop.currentTask());
  return 1;
}

duk_ret_t zeroDelayRank(duk_context* ctx) {
  duk_push_number(ctx, hostOf<Agent>(ctx).loop.tasks().zeroDelayRank());
  return 1;
}

duk_ret_t readProgramFile(duk_context* ctx) {
  const Program& program = hostOf<Agent>(ctx).browser.program;
  const std::optional<std::string> path = resolvePath(runtime::toUtf8(ctx, 0));
  const std::optional<std::string> text = path ? readFile(program, *path) : std::nullopt;
  if (!text) return 0;
  runtime::pushUtf8(ctx, *text);
  return 1;
}

duk_ret_t networkRule(duk_context* ctx) {
  const NetworkRule rule = hostOf<Agent>(ctx).network.ruleFor(runtime::toUtf8(ctx, 0));
  duk_push_bare_object(ctx);
  duk_push_boolean(ctx, static_cast<duk_bool_t>(rule.fails));
  duk_put_prop_string(ctx, -2, "fails");
  if (rule.latency) {
    duk_push_number(ctx, *rule.latency);
    duk_put_prop_string(ctx, -2, "latency");
  }
  if (rule.status) {
    duk_push_int(ctx, *rule.status);
    duk_put_prop_string(ctx, -2, "status");
  }
  return 1;
}

duk_ret_t answerAfter(duk_context* ctx) {
  const trace::Job job = runtime::describeJob(ctx, 0);
  duk_push_uint(
      ctx, hostOf<Agent>(ctx).network.answerAfter(job, duk_get_number(ctx, 1), runtime::actionOf(ctx, 2)));
  return 1;
}

constexpr std::array kNatives{
    Native{"currentTask", currentTask, 0},         Native{"zeroDelayRank", zeroDelayRank, 0},
    Native{"readProgramFile", readProgramFile, 1}, Native{"networkRule", networkRule, 1},
    Native{"answerAfter", answerAfter, 3},
};

}  // namespace

std::span<const Native> agentNatives() {
  return kNatives;
}

}  // namespace loopscope::hosts::browser
