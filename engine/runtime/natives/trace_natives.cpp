// What JavaScript writes to the trace by hand, and what it asks about values and errors.

#include <algorithm>

#include "runtime/core.h"
#include "runtime/duktape/runtime.h"
#include "runtime/errors/errors.h"
#include "runtime/errors/stack_text.h"
#include "runtime/memory/journal.h"
#include "runtime/natives/core_natives.h"
#include "runtime/values/preview.h"

namespace loopscope::runtime {
namespace {

using trace::Event;
using trace::LogLevel;

trace::TextId prepareToPrint(duk_context* ctx, Core& core, std::string_view text) {
  core.budget.chargeOutput(text);
  core.throwIfHalted();
  core.recorder.reveal(ctx);
  return core.intern(text);
}

// `values` is a list, or undefined.
bool hasObject(JsValue values) {
  duk_context* ctx = values.context();
  if (!duk_is_object(ctx, values.index())) return false;
  const double length = duk_peek_length(ctx, values.index());
  for (duk_uint_t position = 0; position < length; ++position) {
    if (!duk_peek_element(ctx, values.index(), position)) continue;
    const bool isObject = duk_is_object(ctx, -1);
    duk_pop(ctx);
    if (isObject) return true;
  }
  return false;
}

void print(duk_context* ctx, Core& core, LogLevel level, std::string_view text, JsValue values) {
  if (core.journal != nullptr) core.journal->noteLogged(values);
  core.thread.record(Event::ofLog(level, prepareToPrint(ctx, core, text), hasObject(values)));
}

void printUncaught(duk_context* ctx, Core& core, trace::UncaughtKind what, std::string_view text,
                   trace::RangeId origin, trace::PromiseId rejected, JsValue values) {
  const Event event = Event::ofUncaught(what, prepareToPrint(ctx, core, text), hasObject(values));
  if (what != trace::UncaughtKind::Warning) core.trace().outcome.hadUncaught = 1;
  if (rejected != 0) core.thread.record(Event::ofPromiseUnhandled(rejected));
  if (core.journal != nullptr) core.journal->noteLogged(values);
  core.thread.record(event.at(origin));
}

bool isOverflow(JsValue thrown) {
  return isStackOverflow(thrown.context(), thrown.index());
}

void note(Core& core, std::string_view key, std::string_view detail, std::optional<trace::NoteRole> role) {
  const trace::TextId keyId = core.intern(key);
  core.thread.record(Event::ofNote(keyId, core.intern(detail), role.value_or(trace::NoteRole::Plain)));
}

void notePageChange(Core& core, trace::NodeId node, std::string_view change) {
  core.thread.record(Event::ofPageChange(node, core.intern(change)));
}

void noteDispatchBegin(loop::Thread& thread, trace::DispatchId dispatch, bool isStep) {
  thread.record(Event::ofDispatchBegin(dispatch).asStep(isStep));
}

void noteDispatchVisit(loop::Thread& thread, std::uint32_t pathIndex, trace::DispatchPhase phase,
                       std::optional<trace::JobId> listener) {
  thread.record(Event::ofDispatchVisit(pathIndex, phase, listener.value_or(0)).asStep(listener.has_value()));
}

void noteDispatchStop(loop::Thread& thread, trace::StopKind how) {
  thread.record(Event::ofDispatchStop(how));
}

void noteDispatchEnd(Core& core, trace::DispatchId dispatch, std::string_view defaultAction, bool isStep) {
  core.thread.record(Event::ofDispatchEnd(dispatch, core.intern(defaultAction)).asStep(isStep));
}

void block(Core& core, std::string_view reason, double duration, std::optional<trace::BlockCause> cause) {
  const double ms = std::max(0.0, duration);
  core.thread.record(Event::ofBlock(cause.value_or(trace::BlockCause::SyncCall), core.intern(reason), ms));
  core.thread.spend(ms);
  core.throwIfHalted();
}

std::string preview(JsValue value) {
  std::string text;
  appendPreview(text, value.context(), value.index());
  return text;
}

std::string_view sourceAt(Core& core, trace::RangeId id) {
  return core.trace().source(id);
}

std::string wholeStackText(duk_context* ctx) {
  return stackText(ctx).value_or("");
}

std::string textOfAwaitingCall(duk_context* ctx, JsValue function, JsValue receiver, trace::JobId resumer) {
  function.push();
  receiver.push();
  return awaitingCallText(ctx, resumer);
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
      .set("range", origin)
      .set("line", range.line)
      .set("column", range.column);
}

constexpr std::array kNatives{
    bind<print>("log"),
    bind<printUncaught>("logUncaught"),
    bind<isOverflow>("isStackOverflow"),
    bind<throwStackOverflow>("throwStackOverflow"),
    bind<note>("note"),
    bind<notePageChange>("notePageChange"),
    bind<noteDispatchBegin>("noteDispatchBegin"),
    bind<noteDispatchVisit>("noteDispatchVisit"),
    bind<noteDispatchStop>("noteDispatchStop"),
    bind<noteDispatchEnd>("noteDispatchEnd"),
    bind<block>("block"),
    bind<&Realm::site>("site"),
    bind<sourceAt>("sourceAt"),
    bind<preview>("preview"),
    bind<wholeStackText>("stackText"),
    bind<textOfAwaitingCall>("awaitingCallText"),
    bind<captureStackBelow>("captureStack"),
    bind<positionOf>("positionOf"),
};

}  // namespace

std::span<const Native> traceNatives() {
  return kNatives;
}

}  // namespace loopscope::runtime
