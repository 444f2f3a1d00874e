#include "runtime/values/variables.h"

#include <algorithm>
#include <string_view>
#include <utility>

#include "base/text.h"
#include "runtime/core.h"
#include "runtime/duktape/runtime.h"
#include "runtime/memory/journal.h"
#include "runtime/values/preview.h"

namespace loopscope::runtime {
namespace {

using compile::BindingKind;
using trace::VariableGroup;

// Each step reads every variable again, so these keep a run's time in proportion to its steps.
constexpr std::size_t kMaxPerFrame = 40;
// One more than are shown, since a return uncovers the next.
constexpr std::size_t kFramesWatched = trace::kFramesWithVariables + 1;
constexpr std::uint64_t kMaxEffort = 12'000'000;
constexpr std::uint64_t kEffortPerRead = 8;
// The preview of a Map, say, runs a script of ours.
constexpr std::uint64_t kWorkPerEffort = 8;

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
  for (std::uint32_t index = 0; index < scope.bindings.size(); ++index) {
    const compile::Binding& binding = scope.bindings[index];
    if (!isShown(binding) || binding.kind == BindingKind::This) continue;
    if (globalNames_.insert(binding.name).second && globals_.size() < kMaxPerFrame) {
      globals_.push_back({.scope = id, .binding = index, .group = VariableGroup::Global});
    }
  }
  if (const auto unlisted = static_cast<std::uint32_t>(globalNames_.size() - globals_.size()); unlisted > 0) {
    core_->thread.record(trace::Event::ofCapVariables(0, unlisted));
  }
}

// Outer scopes first, and without the globals.
const Variables::Visible& Variables::visibleFrom(compile::ScopeId innermost) {
  const auto [entry, isNew] = visible_.try_emplace(innermost);
  Visible& visible = entry->second;
  if (!isNew) return visible;

  const std::vector<compile::Scope>& scopes = core_->tables().scopes;
  const compile::FunctionId function = scopes[innermost].function;
  const bool bindsThis = hasOwnThis(core_->code.function(function));
  std::unordered_set<std::string_view> names;
  for (compile::ScopeId id = innermost; id != compile::kNone; id = scopes[id].parent) {
    const compile::Scope& scope = scopes[id];
    if (scope.kind == compile::ScopeKind::Global) break;
    const bool isOwn = scope.function == function;
    std::ptrdiff_t added = 0;
    effort_ += scope.bindings.size();
    for (std::uint32_t index = 0; index < scope.bindings.size(); ++index) {
      const compile::Binding& binding = scope.bindings[index];
      const bool isThis = binding.kind == BindingKind::This;
      if (!isShown(binding) || (!isOwn && (!binding.isCaptured || (isThis && bindsThis)))) continue;
      if (!names.insert(binding.name).second) continue;
      if (visible.listed.size() == kMaxPerFrame) {
        ++visible.unlisted;
        continue;
      }
      const VariableGroup group = isOwn || isThis ? groupOf(binding.kind) : VariableGroup::Closure;
      visible.listed.insert(visible.listed.begin() + added++,
                            {.scope = id, .binding = index, .group = group});
    }
  }
  if (bindsThis && !names.contains("this")) {
    visible.listed.insert(visible.listed.begin(), {.group = VariableGroup::This});
  }
  return visible;
}

void Variables::moveTo(Watches& watches, const Frame& frame, compile::ScopeId scope) {
  watches.scope = scope;
  for (Watch& watch : watches.all) watch.isInScope = false;
  const Visible& visible = visibleFrom(scope);
  for (const Watch& listed : visible.listed) {
    const auto known = std::find_if(watches.all.begin(), watches.all.end(), [&](const Watch& watch) {
      return watch.scope == listed.scope && watch.binding == listed.binding;
    });
    if (known == watches.all.end()) {
      watches.all.push_back(listed);
    } else {
      known->isInScope = true;
    }
  }
  if (std::exchange(watches.unlisted, visible.unlisted) != visible.unlisted) {
    core_->thread.record(trace::Event::ofCapVariables(frame.id, visible.unlisted));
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
  void* const object = duk_is_object(ctx, -1) ? duk_get_heapptr(ctx, -1) : nullptr;
  duk_pop(ctx);
  effort_ += kEffortPerRead + text_.size();
  if (watch.id == 0) {
    const compile::Binding& binding = bindingOf(watch);
    const bool isConstant = binding.kind == BindingKind::Const || binding.kind == BindingKind::Import;
    watch.id = core_->trace().variables.add({.name = core_->intern(text::fromCesu8(binding.name)),
                                             .frame = watch.group == VariableGroup::Global ? 0 : frame.id,
                                             .group = watch.group,
                                             .thread = core_->thread.id(),
                                             .isConstant = static_cast<std::uint16_t>(isConstant)});
  }
  if (core_->journal != nullptr) core_->journal->noteVariable(watch.id, object);
  if (watch.preview && core_->trace().text(*watch.preview) == text_) return;

  effort_ += kEffortPerEvent;
  watch.preview = core_->intern(text_);
  core_->thread.record(trace::Event::ofSetVariable(watch.id, *watch.preview, object != nullptr));
}

void Variables::drop(Watch& watch) {
  if (!watch.preview) return;
  watch.preview.reset();
  core_->thread.record(trace::Event::ofDropVariable(watch.id));
}

void Variables::hide(trace::Omission why) {
  if (std::exchange(omission_, why) != why) core_->thread.record(trace::Event::ofHideVariables(why));
}

void Variables::read(duk_context* ctx, std::span<const Frame> frames, std::size_t shownCount) {
  const auto innermost =
      std::find_if(frames.rbegin(), frames.rend(), [](const Frame& frame) { return !frame.isApi(); });
  if (innermost == frames.rend()) return;
  core_->budget.stopIfAbandoned();
  const Budget::Unmetered unmetered(core_->budget, ctx);
  duk_require_stack(ctx, DUK_API_ENTRY_STACK);
  hide(trace::Omission::None);
  for (Watch& watch : globals_) update(ctx, *innermost, watch);

  const std::span<const Frame> shown = frames.first(shownCount);
  std::size_t watched = 0;
  for (auto frame = shown.rbegin(); frame != shown.rend() && watched < kFramesWatched; ++frame) {
    if (frame->isApi()) continue;
    ++watched;
    Watches& watches = frames_[frame->id];
    const compile::ScopeId scope = core_->code.site(frame->statement).scope;
    if (scope != watches.scope) moveTo(watches, *frame, scope);
    for (Watch& watch : watches.all) update(ctx, *frame, watch);
  }
  effort_ += unmetered.work() / kWorkPerEffort;
}

bool Variables::isExhausted() const {
  return effort_ > kMaxEffort;
}

void Variables::show(duk_context* ctx, std::span<const Frame> frames, std::size_t shownCount) {
  isExhausted() ? hide(trace::Omission::LongRun) : read(ctx, frames, shownCount);
}

std::uint64_t Variables::showAtStop(duk_context* ctx, std::span<const Frame> frames) {
  const std::uint64_t before = effort_;
  read(ctx, frames, frames.size());
  return std::exchange(effort_, before) - before;
}

}  // namespace loopscope::runtime
