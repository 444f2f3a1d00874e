#include <algorithm>
#include <unordered_set>

#include "base/text.h"
#include "runtime/core.h"
#include "runtime/memory/hoisting.h"
#include "runtime/memory/reader.h"
#include "runtime/values/preview.h"

namespace loopscope::runtime::memory {
namespace {

using compile::BindingKind;
using compile::ScopeKind;
using trace::MemoryId;
using trace::NodeKind;

bool hasSlot(const compile::Binding& binding) {
  return binding.kind != BindingKind::Internal && binding.kind != BindingKind::OwnName;
}

RawSlot slotOf(const HeapView& heap, const compile::Binding& binding, Raw value, const Frame* frame) {
  const bool isConstant = binding.kind == BindingKind::Const || binding.kind == BindingKind::Import;
  return {.kind = isConstant ? trace::SlotKind::Constant : trace::SlotKind::Variable,
          .name = text::fromCesu8(binding.name),
          .value = value,
          .isHoisted = isHoisted(heap, binding, value, frame)};
}

}  // namespace

Reader::Scope Reader::scopeOf(const FoundScope& found, bool isInUse) const {
  const compile::Tables& tables = heap_->tables();
  const compile::Scope& source = tables.scopes[found.scope];
  const compile::Function& function = tables.functions[source.function];
  Scope scope{.node = {.id = found.id, .kind = NodeKind::BlockScope}};
  if (function.scope == found.scope && function.kind != compile::FunctionKind::Eval) {
    scope.node.kind = isTopLevel(function) ? NodeKind::ModuleScope : NodeKind::FunctionScope;
    scope.node.label = isTopLevel(function) ? tables.units[function.unit].fileName : function.name;
  }
  scope.node.range = heap_->core().code.bodyOf(source.function);
  if (source.kind == ScopeKind::Class) return scope;
  for (const auto& [binding, value] : found.variables) {
    const bool isNoise = binding->kind == BindingKind::This && isTopLevel(function);
    const bool isKept = isInUse || outlivesItsScope(*heap_, found, *binding);
    if (hasSlot(*binding) && !isNoise && isKept && value.type != DUK_RAW_MISSING)
      scope.variables.push_back(slotOf(*heap_, *binding, value, frameOf(found.call)));
  }
  return scope;
}

std::vector<MemoryId> Reader::addFrame(const Frame& frame) {
  if (const auto known = frames_.find(frame.activation); known != frames_.end()) return known->second;
  frames_[frame.activation] = {};
  const duk_raw_call call{frame.coroutine, frame.activation};
  const compile::Function& function = heap_->tables().functions[frame.function];
  const ScopeChain chain = scopesOfFrame(*heap_, frame);
  std::vector<MemoryId> ids;
  MemoryId outer = addClosure(duk_raw_function(call));
  for (auto found = chain.rbegin(); found != chain.rend(); ++found) {
    Scope scope = scopeOf(*found, true);
    if (scope.variables.empty() && scope.node.kind == NodeKind::BlockScope) continue;
    // In a plain call that does not use it, `this` would only be noise.
    const Raw self = duk_raw_this(call);
    if (scope.node.kind == NodeKind::FunctionScope && function.kind != compile::FunctionKind::Arrow &&
        self.object != nullptr && self.object != duk_raw_global(heap_->context()) &&
        std::ranges::find(scope.variables, "this", &RawSlot::name) == scope.variables.end()) {
      scope.variables.insert(scope.variables.begin(), {trace::SlotKind::Variable, "this", self});
    }
    scope.node.frame = frame.id;
    scope.node.scope = std::exchange(outer, found->id);
    scopes_[found->id] = std::move(scope);
    ids.push_back(found->id);
  }
  return frames_[frame.activation] = ids;
}

MemoryId Reader::addSuspended(trace::FrameId frame) {
  const std::span<const Frame> stack = heap_->core().frames.all();
  const auto running = std::ranges::find(stack, frame, &Frame::id);
  const Frame* const found = running != stack.end() ? &*running : heap_->journal().suspendedAs(frame);
  if (frame == 0 || found == nullptr || found->isApi()) return 0;
  const std::vector<MemoryId> ids = addFrame(*found);
  return ids.empty() ? 0 : ids.back();
}

const Frame* Reader::frameOf(duk_raw_call call) const {
  if (call.frame == nullptr) return nullptr;
  const std::span<const Frame> stack = heap_->core().frames.all();
  if (const auto running = std::ranges::find(stack, call.frame, &Frame::activation); running != stack.end())
    return &*running;
  const Frame* const suspended = heap_->journal().suspendedOn(call.thread);
  return suspended != nullptr && suspended->activation == call.frame ? suspended : nullptr;
}

MemoryId Reader::addClosure(Object function) {
  return addChain(scopesOfClosure(*heap_, function));
}

// As in V8, the chain has only the scopes in which some variable is captured.
MemoryId Reader::addChain(const ScopeChain& chain) {
  MemoryId outer = 0;
  for (auto found = chain.rbegin(); found != chain.rend(); ++found) {
    Scope scope = scopeOf(*found, false);
    if (scope.variables.empty()) continue;
    if (const Frame* const frame = frameOf(found->call)) addFrame(*frame);
    scope.node.scope = std::exchange(outer, found->id);
    scopes_.try_emplace(found->id, std::move(scope));
  }
  return outer;
}

MemoryId Reader::addGlobals() {
  const Journal& journal = heap_->journal();
  const Object global = duk_raw_global(heap_->context());
  const MemoryId id = heap_->idOf(global) + 1;
  if (scopes_.contains(id)) return id;
  if (journal.lexicals() == nullptr) return 0;

  Scope scope{.node = {.id = id, .kind = NodeKind::GlobalScope}};
  std::unordered_set<std::string_view> names;
  for (const Journal::TopLevel& script : journal.topLevels()) {
    if (script.kind != ScopeKind::Global) continue;
    for (const compile::Binding& binding : heap_->tables().scopes[script.scope].bindings) {
      if (!hasSlot(binding) || binding.kind == BindingKind::This || !names.insert(binding.storage).second)
        continue;
      Raw value = duk_raw_find(journal.lexicals(), binding.storage);
      if (value.type == DUK_RAW_MISSING) value = duk_raw_find(global, binding.storage);
      if (value.type != DUK_RAW_MISSING)
        scope.variables.push_back(slotOf(*heap_, binding, value, topLevelFrame(*heap_, script.scope)));
    }
  }
  // What was assigned without a declaration, or through `window`.
  for (duk_uint_t at = 0; at < heap_->shapeOf(global).property_count; ++at) {
    const duk_raw_property property = duk_raw_property_at(global, at);
    if (!property.is_enumerable || property.value.type == DUK_RAW_MISSING) continue;
    if (!journal.isHostsGlobal(property.key) && !names.contains(property.key))
      scope.variables.push_back({trace::SlotKind::Variable, stringText(property.key), property.value});
  }
  if (scope.variables.empty()) return 0;
  scopes_[id] = std::move(scope);
  return id;
}

std::vector<MemoryId> Reader::addTopScopes() {
  std::vector<MemoryId> ids{addGlobals()};
  for (const Journal::TopLevel& module : heap_->journal().topLevels()) {
    const MemoryId id = addChain(scopesOfModule(*heap_, module));
    // A CommonJS file is a function, so its scope lasts only as long as some closure does.
    if (id != 0 && (module.kind == ScopeKind::Module || reach().has(id))) ids.push_back(id);
  }
  std::erase(ids, 0);
  return ids;
}

void Reader::noteShadows(const Frame& frame) {
  const std::vector<MemoryId> own = addFrame(frame);
  std::unordered_set<std::string_view> names;
  const auto note = [&](MemoryId id) {
    for (RawSlot& variable : scopes_.at(id).variables)
      variable.isShadowed = !names.insert(variable.name).second && variable.name != "this";
  };
  for (MemoryId id = own.empty() ? 0 : own.back(); id != 0; id = scopes_.at(id).node.scope) note(id);
  if (const MemoryId globals = addGlobals(); globals != 0) note(globals);
}

Raw Reader::valueOf(const trace::Variable& variable) {
  const std::string_view name = heap_->core().trace().text(variable.name);
  for (MemoryId id = variable.frame == 0 ? addGlobals() : addSuspended(variable.frame); id != 0;
       id = scopes_.at(id).node.scope) {
    const std::vector<RawSlot>& variables = scopes_.at(id).variables;
    if (const auto found = std::ranges::find(variables, name, &RawSlot::name); found != variables.end())
      return found->value;
  }
  return {};
}

}  // namespace loopscope::runtime::memory
