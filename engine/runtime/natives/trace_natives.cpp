// What JavaScript writes to the trace by hand, and what it asks about values and errors.

#include <algorithm>

#include "runtime/core.h"
#include "runtime/errors.h"
#include "runtime/natives/core_natives.h"
#include "runtime/preview.h"

namespace loopscope::runtime {
namespace {

using trace::Event;
using trace::LogLevel;

void print(Core& core, LogLevel level, std::string_view text, JsValue thrown) {
  core.budget.chargeOutput(text);
  core.throwIfHalted();
  core.recorder.reveal(thrown.context());
  Event event = Event::ofLog(level, core.intern(text));
  if (level == LogLevel::Uncaught) {
    core.trace().outcome.hadUncaught = 1;
    event.range = originOf(thrown.context(), thrown.index());
  }
  core.thread.record(event);
}

// A number as it is, or the id of a text.
std::uint32_t intern(Core& core, JsValue operand) {
  return operand.isString() ? core.intern(operand.as<std::string>()) : operand.as<std::uint32_t>();
}

void record(Core& core, trace::EventKind kind, JsValue subject, JsValue value, std::uint32_t detail,
            std::optional<bool> isStep) {
  core.thread.record({.subject = intern(core, subject),
                      .value = intern(core, value),
                      .kind = kind,
                      .detail = static_cast<std::uint8_t>(detail),
                      .isStep = static_cast<std::uint8_t>(isStep.value_or(true))});
}

void block(Core& core, std::string_view reason, double duration) {
  const double ms = std::max(0.0, duration);
  core.thread.record(Event::ofBlock(core.intern(reason), ms));
  core.thread.spend(ms);
  core.throwIfHalted();
}

std::string preview(JsValue value) {
  std::string text;
  appendPreview(text, value.context(), value.index());
  return text;
}

std::string wholeStackText(duk_context* ctx) {
  return stackText(ctx);
}

void captureStackBelow(JsValue object, JsValue below) {
  captureStack(object.context(), object.index(), functionIdOf(below));
}

std::optional<JsValue> positionOf(Core& core, JsValue thrown) {
  const trace::RangeId origin = originOf(thrown.context(), thrown.index());
  if (origin == 0) return std::nullopt;
  const trace::Trace& trace = core.trace();
  const trace::Range range = trace.ranges[origin];
  return JsValue::newRecord(thrown.context())
      .set("file", trace.text(trace.files[range.file].name))
      .set("line", range.line)
      .set("column", range.column);
}

constexpr std::array kNatives{
    bind<print>("log"),
    bind<record>("record"),
    bind<block>("block"),
    bind<intern>("intern"),
    bind<&Realm::site>("site"),
    bind<preview>("preview"),
    bind<wholeStackText>("stackText"),
    bind<captureStackBelow>("captureStack"),
    bind<positionOf>("positionOf"),
};

}  // namespace

std::span<const Native> traceNatives() {
  return kNatives;
}

}  // namespace loopscope::runtime
