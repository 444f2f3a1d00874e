#include "runtime/errors/stack_text.h"

#include <algorithm>
#include <string_view>

#include "base/text.h"
#include "runtime/core.h"
#include "runtime/duktape/bigint.h"
#include "runtime/duktape/language.h"
#include "runtime/stack/built_ins.h"
#include "runtime/values/preview.h"

namespace loopscope::runtime {
namespace {

using compile::FunctionKind;

constexpr std::uint64_t kWorkPerLine = 150;
constexpr const char* kTagKey = DUK_WELLKNOWN_SYMBOL("Symbol.toStringTag");
// The search for a method's key gives up here, so that an error costs little in a method of a huge object.
constexpr int kMostKeysSearched = 200;

// What V8 calls the type of the receiver on top of the stack, or "" for a plain call.
std::string typeOfReceiver(duk_context* ctx) {
  if (duk_is_function(ctx, -1)) {
    const std::string name = peekText(ctx, -1, "name");
    return name.empty() ? "Function" : name;
  }
  if (duk_is_bigint(ctx, -1)) return "BigInt";
  if (duk_is_symbol(ctx, -1)) return "Symbol";
  if (duk_is_string(ctx, -1)) return "String";
  if (duk_is_number(ctx, -1)) return "Number";
  if (duk_is_boolean(ctx, -1)) return "Boolean";
  if (!duk_is_object(ctx, -1)) return {};
  const std::string_view kind = duk_peek_class(ctx, -1);
  if (kind == "global") return {};
  if (kind == "Proxy") return "Proxy";
  std::string name = classNameOf(ctx, -1);
  if (!name.empty() && name != "Object" && name != "Iterator") return name;
  const std::string tag = peekText(ctx, -1, kTagKey);
  return tag.empty() ? "Object" : tag;
}

// The key under which the receiver on top of the stack has the function, if there is just one.
std::string keyOfMethod(duk_context* ctx, compile::FunctionId function) {
  const duk_idx_t top = duk_get_top(ctx);
  std::string key;
  int found = 0;
  int keysLeft = kMostKeysSearched;
  for (duk_dup_top(ctx); duk_is_object(ctx, -1) && --keysLeft > 0; duk_remove(ctx, -2)) {
    bool isAccessor = false;
    for (duk_uint_t cursor = 0; --keysLeft > 0 && duk_peek_entry(ctx, -1, &cursor, &isAccessor);
         duk_pop_2(ctx)) {
      if (duk_function_id(ctx, -1) != static_cast<duk_int_t>(function) || duk_is_symbol(ctx, -2)) continue;
      key = toUtf8(ctx, -2);
      ++found;
    }
    duk_get_prototype(ctx, -1);
  }
  duk_set_top(ctx, top);
  return found == 1 ? key : "";
}

// "f", "Cart.add" or "Object.show [as toString]". The receiver is on top of the stack.
std::string titleOf(duk_context* ctx, Core& core, compile::FunctionId id, bool isConstructing) {
  const compile::Function& function = core.code.function(id);
  if (function.kind == FunctionKind::Eval) return "eval";
  if (isTopLevel(function))
    return core.tables().units[function.unit].goal == compile::Goal::CommonJs ? "Object.<anonymous>" : "";
  const std::string& name = function.name.empty() ? function.inferredName : function.name;
  if (isConstructing || function.kind == FunctionKind::Constructor)
    return "new " + (name.empty() ? "<anonymous>" : name);

  const std::string type = typeOfReceiver(ctx);
  if (type.empty()) return name;
  const std::string key = keyOfMethod(ctx, id);
  if (name.empty()) return text::concat(type, ".", key.empty() ? "<anonymous>" : key);
  const bool isIdentifier = name.find_first_of(" .<[#") == std::string::npos;
  std::string title = isIdentifier && name != type ? text::concat(type, ".", name) : name;
  if (!key.empty() && name != key && !name.ends_with("." + key)) title += text::concat(" [as ", key, "]");
  return title;
}

std::string callText(std::string_view title, std::string_view file, std::uint32_t line,
                     std::uint32_t column) {
  const std::string place = text::concat(file, ":", line, ":", column);
  return title.empty() ? place : text::concat(title, " (", place, ")");
}

class StackWriter {
 public:
  StackWriter(duk_context* ctx, Core& core, double limit) : ctx_(ctx), core_(&core), room_(limit) {}

  // `innermost` is where to look for built-ins above the last frame.
  void addCalls(std::span<const Frame> frames, duk_open_call innermost) {
    const Frame* callee = nullptr;
    for (auto frame = frames.rbegin(); frame != frames.rend() && room_ >= 1; ++frame) {
      if (frame->isLibrary()) addLibrary(*frame);
      if (frame->isBuiltIn()) continue;
      if (frame->isApi()) {
        addApi(frame->label);
        continue;
      }
      for (const BuiltInCall& call : builtInsAbove(ctx_, *frame, innermost)) addBuiltIn(call, callee);
      addFunction(*frame);
      innermost = duk_caller_of({frame->coroutine, frame->activation});
      callee = &*frame;
    }
  }

  // Only the promises know these: see js/promise/async-stack.js.
  void addAwaitingCalls() {
    if (room_ < 1 || core_->trace().jobs[core_->thread.running()].queue != trace::Queue::Microtask) return;
    core_->heap->pushRoot(ctx_, "awaitingCalls");
    duk_push_number(ctx_, room_);
    if (duk_pcall(ctx_, 1) == DUK_EXEC_SUCCESS) text_ += toUtf8(ctx_, -1);
    duk_pop(ctx_);
  }

  std::string take() { return std::move(text_); }

 private:
  void add(std::string_view call) {
    if (room_ < 1) return;
    --room_;
    core_->budget.charge(kWorkPerLine);
    text_ += text::concat("\n    at ", call);
  }

  void addFunction(const Frame& frame) {
    duk_peek_this(ctx_, frame.coroutine, frame.activation);
    const std::string title =
        titleOf(ctx_, *core_, frame.function, duk_is_frame_constructing(frame.activation));
    duk_pop(ctx_);
    const compile::Site& site = core_->code.site(core_->frames.siteOf(frame));
    const compile::Unit& unit = core_->tables().units[core_->code.function(frame.function).unit];
    add(callText(title, unit.fileName, site.line, site.column));
  }

  // It has no lines, and stands for many calls.
  void addLibrary(const Frame& frame) {
    const std::string& library = core_->code.libraries().titleOf(frame.library);
    const std::string_view label = frame.label;
    add(label == library ? library : text::concat(label.substr(library.size() + 2), " (", library, ")"));
  }

  // Of the APIs, only those of Promise are V8's own.
  void addApi(std::string_view label) {
    if (label == "new Promise" || label.starts_with("Promise.")) add(text::concat(label, " (<anonymous>)"));
  }

  void addBuiltIn(const BuiltInCall& builtIn, const Frame* callee) {
    duk_peek_callee(ctx_, builtIn.call.frame);
    const std::string name = peekText(ctx_, -1, "name");
    duk_peek_this(ctx_, builtIn.call.thread, builtIn.call.frame);
    std::string type = name.starts_with('[') ? "" : typeOfReceiver(ctx_);
    duk_pop_2(ctx_);
    if (builtIn.kind == BuiltInKind::Iteration) type = "Iterator";
    if (builtIn.kind == BuiltInKind::Resumption && callee != nullptr) {
      const std::string& generator = core_->code.function(callee->function).name;
      if (!generator.empty()) type = generator;
    }
    const std::string prefix = duk_is_frame_constructing(builtIn.call.frame) ? "new "
                               : type.empty()                                ? ""
                                                                             : type + ".";
    add(text::concat(prefix, name, " (<anonymous>)"));
  }

  duk_context* ctx_;
  Core* core_;
  double room_;
  std::string text_;
};

std::optional<double> stackTraceLimit(duk_context* ctx, const Core& core) {
  core.heap->pushRoot(ctx, "Error");
  const bool isSet = duk_peek_property(ctx, -1, "stackTraceLimit", false);
  std::optional<double> limit;
  if (isSet && duk_is_number(ctx, -1)) limit = duk_get_number(ctx, -1);
  duk_pop_n(ctx, isSet ? 2 : 1);
  return limit;
}

}  // namespace

std::span<const Frame> framesBelow(std::span<const Frame> frames, compile::FunctionId below) {
  if (below == compile::kNone) return frames;
  const auto call = std::find_if(frames.rbegin(), frames.rend(),
                                 [&](const Frame& frame) { return frame.function == below; });
  return call == frames.rend() ? frames.first(0)
                               : frames.first(static_cast<std::size_t>(frames.rend() - call - 1));
}

std::optional<std::string> stackText(duk_context* ctx, compile::FunctionId below) {
  Core* const core = findCore(ctx);
  if (core == nullptr) return "";
  const std::optional<double> limit = stackTraceLimit(ctx, *core);
  if (!limit) return std::nullopt;
  if (!(*limit >= 1)) return "";

  const std::span<const Frame> all = core->frames.all();
  const std::span<const Frame> frames = framesBelow(all, below);
  duk_open_call innermost = duk_innermost_call(ctx);
  if (below != compile::kNone) {
    if (all.empty() || all[frames.size()].function != below) return "";
    innermost = duk_caller_of({all[frames.size()].coroutine, all[frames.size()].activation});
  }
  StackWriter writer(ctx, *core, *limit);
  writer.addCalls(frames, innermost);
  writer.addAwaitingCalls();
  return writer.take();
}

std::string awaitingCallText(duk_context* ctx, trace::JobId resumer) {
  Core& core = coreOf(ctx);
  const trace::Trace& trace = core.trace();
  const trace::Range& place = trace.ranges[trace.jobs[resumer].site];
  const duk_int_t id = duk_function_id(ctx, -2);
  const std::string title = id < 0 ? "" : titleOf(ctx, core, static_cast<compile::FunctionId>(id), false);
  return callText(title, trace.text(trace.files[place.file].name), place.line, place.column);
}

}  // namespace loopscope::runtime
