#include "runtime/errors/errors.h"

#include <algorithm>
#include <cstdlib>

#include "base/text.h"
#include "runtime/core.h"
#include "runtime/duktape/runtime.h"
#include "runtime/values/preview.h"

namespace loopscope::runtime {
namespace {

using compile::FunctionKind;

constexpr const char* kOriginKey = DUK_HIDDEN_SYMBOL("origin");
constexpr const char* kOverflowKey = DUK_HIDDEN_SYMBOL("overflow");
constexpr std::uint64_t kWorkPerStackLine = 150;

// [ value ] -> []
void defineOwn(duk_context* ctx, duk_idx_t object, const char* key) {
  duk_push_string(ctx, key);
  duk_insert(ctx, -2);
  duk_def_prop(ctx, object, DUK_DEFPROP_HAVE_VALUE | DUK_DEFPROP_ATTR_WC);
}

// Unlike a preview, this has the whole of a long message.
std::string wholeText(duk_context* ctx, duk_idx_t object, const char* key) {
  if (!duk_peek_property(ctx, object, key, true)) return {};
  std::string text = toUtf8(ctx, -1);
  duk_pop(ctx);
  return text;
}

double stackTraceLimit(duk_context* ctx, const Core& core) {
  core.heap->pushRoot(ctx, "Error");
  const bool isSet = duk_peek_property(ctx, -1, "stackTraceLimit", false);
  const double limit = isSet ? duk_get_number_default(ctx, -1, 0) : 0;
  duk_pop_n(ctx, isSet ? 2 : 1);
  return limit;
}

// The type of a method's receiver, which V8 puts before its name.
std::string receiverOf(duk_context* ctx, const Frame& frame) {
  duk_peek_this(ctx, frame.coroutine, frame.activation);
  std::string name;
  if (duk_is_function(ctx, -1)) {
    name = peekText(ctx, -1, "name");
  } else if (duk_is_object(ctx, -1) && std::string_view(duk_peek_class(ctx, -1)) != "global") {
    name = classNameOf(ctx, -1);
  }
  duk_pop(ctx);
  return name;
}

std::string titleOf(duk_context* ctx, const Frame& frame, const compile::Function& function) {
  if (isTopLevel(function)) return function.kind == FunctionKind::Eval ? "eval" : "";
  const std::string& name = function.name.empty() ? function.inferredName : function.name;
  if (function.kind == FunctionKind::Constructor || duk_is_frame_constructing(frame.activation)) {
    return "new " + (name.empty() ? "<anonymous>" : name);
  }
  const bool takesReceiver = function.kind != FunctionKind::Arrow && function.kind != FunctionKind::Getter &&
                             function.kind != FunctionKind::Setter && name.find('.') == std::string::npos;
  const std::string receiver = takesReceiver ? receiverOf(ctx, frame) : "";
  return receiver.empty() ? name : text::concat(receiver, ".", name.empty() ? "<anonymous>" : name);
}

// The frames of an error's stack, outermost first. An error's own constructors are not among them.
std::span<const Frame> framesBelow(Core& core, compile::FunctionId below) {
  std::span<const Frame> frames = core.frames.all();
  const auto pop = [&] { frames = frames.first(frames.size() - 1); };
  if (below != compile::kNone) {
    while (!frames.empty() && frames.back().function != below) pop();
    if (!frames.empty()) pop();
  }
  while (!frames.empty()) {
    const Frame& frame = frames.back();
    const bool callsSuper = !frame.isApi() &&
                            core.code.function(frame.function).kind == FunctionKind::Constructor &&
                            core.code.site(core.frames.siteOf(frame)).callee == "super";
    if (!frame.isApi() && !callsSuper) break;
    pop();
  }
  return frames;
}

}  // namespace

void throwStackOverflow(duk_context* ctx) {
  (void)duk_range_error(ctx, "%s", kOverflow);
  std::abort();
}

bool isStackOverflow(duk_context* ctx, duk_idx_t thrown) {
  if (!duk_peek_property(ctx, thrown, kOverflowKey, false)) return false;
  duk_pop(ctx);
  return true;
}

std::string stackText(duk_context* ctx, compile::FunctionId below) {
  Core* const core = findCore(ctx);
  if (core == nullptr) return {};
  const std::span<const Frame> frames = framesBelow(*core, below);
  const double limit = stackTraceLimit(ctx, *core);
  std::string text;
  double count = 0;
  for (auto frame = frames.rbegin(); frame != frames.rend() && count + 1 <= limit; ++frame) {
    if (frame->isApi()) continue;
    ++count;
    core->budget.charge(kWorkPerStackLine);
    const compile::Function& function = core->code.function(frame->function);
    const compile::Site& site = core->code.site(core->frames.siteOf(*frame));
    const std::string title = titleOf(ctx, *frame, function);
    text += text::concat("\n    at ", title, title.empty() ? "" : " (",
                         core->tables().units[function.unit].fileName, ":", site.line, ":", site.column,
                         title.empty() ? "" : ")");
  }
  return text;
}

void captureStack(duk_context* ctx, duk_idx_t object, compile::FunctionId below) {
  std::string name = wholeText(ctx, object, "name");
  if (name.empty()) name = "Error";
  const std::string message = wholeText(ctx, object, "message");
  pushUtf8(ctx, text::concat(name, message.empty() ? "" : ": ", message, stackText(ctx, below)));
  defineOwn(ctx, object, "stack");
}

trace::RangeId originOf(duk_context* ctx, duk_idx_t thrown) {
  if (!duk_peek_property(ctx, thrown, kOriginKey, false)) return coreOf(ctx).frames.lastThrow();
  const trace::RangeId range = duk_get_uint(ctx, -1);
  duk_pop(ctx);
  return range;
}

}  // namespace loopscope::runtime

void duk_runtime_error_created(duk_context* ctx, bool isFromC) {
  using namespace loopscope::runtime;
  if (Heap::of(ctx) == nullptr || !duk_check_stack(ctx, DUK_API_ENTRY_STACK)) return;
  const duk_idx_t error = duk_get_top_index(ctx);
  if (duk_peek_property(ctx, error, kOriginKey, false)) {
    duk_pop(ctx);
    return;
  }
  Core* const core = findCore(ctx);
  const std::span<const Frame> frames =
      core == nullptr ? std::span<const Frame>() : framesBelow(*core, loopscope::compile::kNone);
  const loopscope::trace::RangeId outside = core == nullptr ? 0 : core->frames.lastStatement();
  duk_push_uint(ctx, frames.empty() ? outside : core->code.rangeOf(core->frames.siteOf(frames.back())));
  defineOwn(ctx, error, kOriginKey);

  const std::string_view message = isFromC ? reword(wholeText(ctx, error, "message")) : "";
  if (!message.empty()) {
    pushUtf8(ctx, message);
    defineOwn(ctx, error, "message");
  }
  if (isFromC && wholeText(ctx, error, "message") == kOverflow) {
    duk_push_true(ctx);
    defineOwn(ctx, error, kOverflowKey);
  }
  captureStack(ctx, error);
}
