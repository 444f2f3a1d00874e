#include "runtime/variables.h"

#include <algorithm>

#include "base/text.h"
#include "runtime/core.h"
#include "runtime/duktape/runtime.h"
#include "runtime/preview.h"

namespace loopscope::runtime {
namespace {

using compile::BindingKind;
using trace::EventKind;
using trace::VariableGroup;

// Each step reads every variable again, so these keep a run's time in proportion to its steps.
constexpr std::size_t kMaxPerFrame = 40;
constexpr std::size_t kFramesWatched = 6;
// In characters of preview. Past it, variables are no longer shown.
constexpr std::uint64_t kMaxEffort = 12'000'000;
constexpr std::uint64_t kEffortPerRead = 8;
constexpr std::uint64_t kEffortPerChange = 40;

VariableGroup groupOf(BindingKind kind) {
  if (kind == BindingKind::This) return VariableGroup::This;
  const bool isArgument = kind == BindingKind::Parameter || kind == BindingKind::Arguments;
  return isArgument ? VariableGroup::Argument : VariableGroup::Local;
}

bool isShown(const compile::Binding& binding) {
  return binding.kind != BindingKind::Internal && binding.kind != BindingKind::OwnName;
}

bool hasOwnThis(const compile::Function& function) {
  return !isTopLevel(function) && function.kind != compile::FunctionKind::Arrow;
}

bool isUninitialized(duk_context* ctx) {
  duk_size_t size = 0;
  const char* text = duk_get_lstring(ctx, -1, &size);
  return text != nullptr && std::string_view(text, size) == compile::kUninitialized;
}

}  // namespace

const compile::Binding& Variables::bindingOf(const Watch& watch) const {
  static const compile::Binding kThis{.name = "this", .kind = BindingKind::This};
  return watch.scope == compile::kNone ? kThis : core_->tables().scopes[watch.scope].bindings[watch.binding];
}

void Variables::noteGlobals(compile::FunctionId script) {
  const compile::ScopeId id = core_->code.function(script).scope;
  const compile::Scope& scope = core_->tables().scopes[id];
  if (scope.kind != compile::ScopeKind::Global) return;
  for (std::uint32_t index = 0; index < scope.bindings.size() && globals_.size() < kMaxPerFrame; ++index) {
    const compile::Binding& binding = scope.bindings[index];
    const auto isSame = [&](const Watch& watch) { return bindingOf(watch).name == binding.name; };
    if (isShown(binding) && binding.kind != BindingKind::This &&
        std::none_of(globals_.begin(), globals_.end(), isSame)) {
      globals_.push_back({.scope = id, .binding = index, .group = VariableGroup::Global});
    }
  }
}

// Outer scopes first, and without the globals.
std::vector<Variables::Watch> Variables::visibleFrom(compile::ScopeId innermost) const {
  const std::vector<compile::Scope>& scopes = core_->tables().scopes;
  const compile::FunctionId function = scopes[innermost].function;
  std::vector<Watch> visible;
  const auto isTaken = [&](const std::string& name) {
    return std::any_of(visible.begin(), visible.end(),
                       [&](const Watch& watch) { return bindingOf(watch).name == name; });
  };
  for (compile::ScopeId id = innermost; id != compile::kNone; id = scopes[id].parent) {
    const compile::Scope& scope = scopes[id];
    if (scope.kind == compile::ScopeKind::Global) break;
    const bool isOwn = scope.function == function;
    std::ptrdiff_t added = 0;
    for (std::uint32_t index = 0; index < scope.bindings.size() && visible.size() < kMaxPerFrame; ++index) {
      const compile::Binding& binding = scope.bindings[index];
      if (!isShown(binding) || (!isOwn && !binding.isCaptured) || isTaken(binding.name)) continue;
      const bool isThis = binding.kind == BindingKind::This;
      if (isThis && !isOwn && hasOwnThis(core_->code.function(function))) continue;
      const VariableGroup group = isOwn || isThis ? groupOf(binding.kind) : VariableGroup::Closure;
      visible.insert(visible.begin() + added++, {.scope = id, .binding = index, .group = group});
    }
  }
  if (hasOwnThis(core_->code.function(function)) && !isTaken("this")) {
    visible.insert(visible.begin(), {.group = VariableGroup::This});
  }
  return visible;
}

void Variables::moveTo(Watches& watches, compile::ScopeId scope) {
  watches.scope = scope;
  for (Watch& watch : watches.all) watch.isInScope = false;
  for (const Watch& visible : visibleFrom(scope)) {
    const auto known = std::find_if(watches.all.begin(), watches.all.end(), [&](const Watch& watch) {
      return watch.scope == visible.scope && watch.binding == visible.binding;
    });
    if (known == watches.all.end()) {
      watches.all.push_back(visible);
    } else {
      known->isInScope = true;
    }
  }
  effort_ += watches.all.size() * kEffortPerRead;
}

bool Variables::pushValue(duk_context* ctx, const Frame& frame, const Watch& watch) const {
  if (watch.scope == compile::kNone) {
    // In a plain call that does not use it, `this` would only be noise.
    duk_peek_this(ctx, frame.coroutine, frame.activation);
    duk_push_global_object(ctx);
    const bool isTelling = duk_is_object(ctx, -2) && !duk_strict_equals(ctx, -1, -2);
    duk_pop_n(ctx, isTelling ? 1 : 2);
    return isTelling;
  }
  const compile::Binding& binding = bindingOf(watch);
  duk_push_lstring(ctx, binding.storage.data(), binding.storage.size());
  if (!duk_peek_variable(ctx, frame.coroutine, frame.activation, watch.group == VariableGroup::Global))
    return false;
  if (binding.kind == BindingKind::Import && duk_pcall(ctx, 0) != DUK_EXEC_SUCCESS) {
    duk_pop(ctx);
    duk_push_lstring(ctx, compile::kUninitialized.data(), compile::kUninitialized.size());
  }
  return true;
}

void Variables::update(duk_context* ctx, const Frame& frame, Watch& watch) {
  if (!watch.isInScope || !pushValue(ctx, frame, watch)) {
    drop(watch);
    return;
  }
  text_.clear();
  if (!isUninitialized(ctx)) appendPreview(text_, ctx, -1);
  duk_pop(ctx);
  effort_ += kEffortPerRead + text_.size();
  if (watch.preview && core_->trace().text(*watch.preview) == text_) return;

  if (watch.id == 0) {
    const compile::Binding& binding = bindingOf(watch);
    const bool isConstant = binding.kind == BindingKind::Const || binding.kind == BindingKind::Import;
    watch.id = core_->trace().variables.add({.name = core_->intern(text::fromCesu8(binding.name)),
                                             .frame = watch.group == VariableGroup::Global ? 0 : frame.id,
                                             .group = watch.group,
                                             .thread = core_->thread.id(),
                                             .isConstant = static_cast<std::uint16_t>(isConstant)});
  }
  effort_ += kEffortPerChange;
  watch.preview = core_->intern(text_);
  core_->thread.record(
      {.subject = watch.id, .value = *watch.preview, .kind = EventKind::SetVariable, .isStep = 0});
}

void Variables::drop(Watch& watch) {
  if (!watch.preview) return;
  watch.preview.reset();
  core_->thread.record({.subject = watch.id, .kind = EventKind::DropVariable, .isStep = 0});
}

// A value that is no longer followed would soon be wrong.
void Variables::dropAll() {
  std::vector<Watch> shown = std::move(globals_);
  for (const auto& [frame, watches] : frames_)
    shown.insert(shown.end(), watches.all.begin(), watches.all.end());
  std::sort(shown.begin(), shown.end(),
            [](const Watch& left, const Watch& right) { return left.id < right.id; });
  for (Watch& watch : shown) drop(watch);
  globals_.clear();
  frames_.clear();
}

void Variables::show(duk_context* ctx, std::span<const Frame> frames) {
  if (effort_ > kMaxEffort) return;
  duk_require_stack(ctx, DUK_API_ENTRY_STACK);
  std::size_t watched = 0;
  for (auto frame = frames.rbegin(); frame != frames.rend() && watched < kFramesWatched; ++frame) {
    if (frame->isApi()) continue;
    if (watched++ == 0) {
      for (Watch& watch : globals_) update(ctx, *frame, watch);
    }
    Watches& watches = frames_[frame->id];
    const compile::ScopeId scope = core_->code.site(frame->statement).scope;
    if (scope != watches.scope) moveTo(watches, scope);
    for (Watch& watch : watches.all) update(ctx, *frame, watch);
  }
  if (effort_ > kMaxEffort) dropAll();
}

}  // namespace loopscope::runtime
