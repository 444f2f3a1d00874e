// What JavaScript writes to the trace by hand, and what it asks about values and errors.

#include <algorithm>
#include <utility>

#include "runtime/core.h"
#include "runtime/duktape/language.h"
#include "runtime/engine_natives.h"
#include "runtime/errors.h"
#include "runtime/natives.h"
#include "runtime/preview.h"

namespace loopscope::runtime {
namespace {

using trace::EventKind;
using trace::LogLevel;

// log(level, text, thrown)
duk_ret_t log(duk_context* ctx) {
  Core& core = coreOf(ctx);
  const auto level = enumAt<LogLevel>(ctx, 0);
  const std::string text = toUtf8(ctx, 1);
  core.budget.chargeOutput(text);
  core.throwIfHalted();
  core.stack.reveal(ctx);
  trace::Event event{
      .subject = core.intern(text), .kind = EventKind::Log, .detail = static_cast<std::uint8_t>(level)};
  if (level == LogLevel::Uncaught) {
    core.trace().outcome.hadUncaught = 1;
    event.range = originOf(ctx, 2);
  }
  core.thread.record(event);
  return 0;
}

std::uint32_t operandAt(duk_context* ctx, duk_idx_t index) {
  return duk_is_string(ctx, index) ? coreOf(ctx).intern(toUtf8(ctx, index)) : duk_get_uint(ctx, index);
}

// record(kind, subject, value, detail, isStep)
duk_ret_t record(duk_context* ctx) {
  coreOf(ctx).thread.record({.subject = operandAt(ctx, 1),
                             .value = operandAt(ctx, 2),
                             .kind = enumAt<EventKind>(ctx, 0),
                             .detail = static_cast<std::uint8_t>(duk_get_uint(ctx, 3)),
                             .isStep = static_cast<std::uint8_t>(duk_get_boolean_default(ctx, 4, 1))});
  return 0;
}

// block(reason, ms)
duk_ret_t block(duk_context* ctx) {
  Core& core = coreOf(ctx);
  const double ms = std::max(0.0, duk_require_number(ctx, 1));
  core.thread.record({.subject = operandAt(ctx, 0),
                      .value = static_cast<std::uint32_t>(std::min<double>(ms * 1000, UINT32_MAX)),
                      .kind = EventKind::Block});
  core.thread.spend(ms);
  core.throwIfHalted();
  return 0;
}

duk_ret_t intern(duk_context* ctx) {
  duk_push_uint(ctx, operandAt(ctx, 0));
  return 1;
}

duk_ret_t site(duk_context* ctx) {
  duk_push_uint(ctx, coreOf(ctx).stack.position());
  return 1;
}

duk_ret_t preview(duk_context* ctx) {
  std::string text;
  appendPreview(text, ctx, 0);
  pushUtf8(ctx, text);
  return 1;
}

duk_ret_t pushStackText(duk_context* ctx) {
  pushUtf8(ctx, stackText(ctx));
  return 1;
}

// captureStack(object, below)
duk_ret_t capture(duk_context* ctx) {
  const duk_int_t below = duk_function_id(ctx, 1);
  captureStack(ctx, 0, below < 0 ? compile::kNone : static_cast<compile::FunctionId>(below));
  return 0;
}

duk_ret_t positionOf(duk_context* ctx) {
  const trace::RangeId origin = originOf(ctx, 0);
  if (origin == 0) return 0;
  const trace::Trace& trace = coreOf(ctx).trace();
  const trace::Range range = trace.ranges[origin];
  duk_push_bare_object(ctx);
  pushUtf8(ctx, trace.text(trace.files[range.file].name));
  duk_put_prop_literal(ctx, -2, "file");
  duk_push_uint(ctx, range.line);
  duk_put_prop_literal(ctx, -2, "line");
  duk_push_uint(ctx, range.column);
  duk_put_prop_literal(ctx, -2, "column");
  return 1;
}

constexpr std::array kNatives{
    Native{"log", log, 3},
    Native{"record", record, 5},
    Native{"block", block, 2},
    Native{"intern", intern, 1},
    Native{"site", site, 0},
    Native{"preview", preview, 1},
    Native{"stackText", pushStackText, 0},
    Native{"captureStack", capture, 2},
    Native{"positionOf", positionOf, 1},
};

}  // namespace

std::span<const Native> traceNatives() {
  return kNatives;
}

}  // namespace loopscope::runtime
