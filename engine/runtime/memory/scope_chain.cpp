#include "runtime/memory/scope_chain.h"

#include <algorithm>
#include <optional>

#include "runtime/duktape/look.h"

namespace loopscope::runtime::memory {
namespace {

using compile::BindingKind;
using compile::ScopeKind;

// Somewhere that variables are kept.
struct Holder {
  const void* identity = nullptr;
  duk_raw_call call;
  Object properties = nullptr;
  bool isBlock = false;

  Raw find(std::string_view name) const {
    const Raw value = call.frame != nullptr ? duk_raw_register(call, name) : Raw();
    return value.type != DUK_RAW_MISSING ? value : duk_raw_find(properties, name);
  }
};

class ChainReader {
 public:
  ChainReader(const HeapView& heap, duk_raw_call call, Object environment)
      : heap_(&heap), next_(environment) {
    if (call.frame != nullptr) holders_.push_back({call.frame, call});
  }

  ScopeChain read(compile::ScopeId innermost, bool isOwnOnly) {
    const std::vector<compile::Scope>& scopes = heap_->tables().scopes;
    ScopeChain chain;
    for (compile::ScopeId id = innermost; id != compile::kNone; id = scopes[id].parent) {
      if (scopes[id].kind == ScopeKind::Global) break;
      if (std::optional<FoundScope> found = readScope(id)) chain.push_back(std::move(*found));
      const compile::ScopeId parent = scopes[id].parent;
      if (parent != compile::kNone && scopes[parent].function == scopes[id].function) continue;
      if (isOwnOnly) break;
      first_ = passed_;
    }
    return chain;
  }

 private:
  // Finding the call of an environment takes long on a deep stack, so each is looked at only when it is
  // needed.
  const Holder* holderAt(std::size_t index) {
    while (index >= holders_.size() && next_ != nullptr) {
      const duk_raw_shape shape = heap_->shapeOf(next_);
      const bool isGlobal = shape.inside == heap_->journal().lexicals() || shape.prototype == nullptr;
      const duk_raw_call call = isGlobal ? duk_raw_call() : duk_raw_call_of(next_);
      if (!isGlobal) {
        holders_.push_back(
            {call.frame != nullptr ? call.frame : shape.inside, call, shape.inside, shape.inside != next_});
      }
      next_ = shape.prototype;
    }
    return index < holders_.size() ? &holders_[index] : nullptr;
  }

  // Empty if the code has left it, or it has nothing to be known by.
  std::optional<FoundScope> readScope(compile::ScopeId id) {
    FoundScope found{.scope = id};
    const void* identity = nullptr;
    for (const compile::Binding& binding : heap_->tables().scopes[id].bindings) {
      std::size_t index = first_;
      Raw value;
      const Holder* holder = nullptr;
      while (value.type == DUK_RAW_MISSING && (holder = holderAt(index++)) != nullptr)
        value = holder->find(binding.storage);
      if (holder == nullptr && binding.isCaptured && binding.kind != BindingKind::Internal)
        return std::nullopt;
      if (holder == nullptr) continue;
      passed_ = std::max(passed_, index);
      if (identity == nullptr || holder->isBlock) identity = holder->identity;
      if (holder->call.frame != nullptr) found.call = holder->call;
      found.variables.push_back({&binding, binding.kind == BindingKind::Import ? imported(value) : value});
    }
    if (identity == nullptr) return std::nullopt;
    found.id = heap_->idOf(identity, id);
    return found;
  }

  // An import is a function that has closed over the one that reads the export: see checked() in
  // js/language/module-graph.js. Only that of a module of the learner's is known to just read a variable.
  Raw imported(Raw checked) const {
    const Object closure = checked.object == nullptr ? nullptr : heap_->shapeOf(checked.object).inside;
    for (duk_uint_t at = closure == nullptr ? 0 : heap_->shapeOf(closure).property_count; at-- > 0;) {
      const Object getter = duk_raw_property_at(closure, at).value.object;
      const duk_raw_shape shape = getter == nullptr ? duk_raw_shape() : heap_->shapeOf(getter);
      if (shape.kind != DUK_RAW_FUNCTION || shape.inside == nullptr || shape.function_id >= 0) continue;
      const Object shell = heap_->shapeOf(shape.inside).prototype;
      for (const Journal::TopLevel& module : heap_->journal().topLevels()) {
        if (shell != nullptr && shell == module.environment.object)
          return duk_raw_find(shell, duk_raw_first_name(getter));
      }
    }
    return {};
  }

  const HeapView* heap_;
  Object next_;
  std::vector<Holder> holders_;
  std::size_t first_ = 0;  // Those before it belong to inner functions, whose names may be the same.
  std::size_t passed_ = 0;
};

}  // namespace

ScopeChain scopesOfFrame(const HeapView& heap, const Frame& frame) {
  const duk_raw_call call{frame.coroutine, frame.activation};
  const compile::ScopeId own = heap.tables().functions[frame.function].scope;
  ScopeChain chain = ChainReader(heap, call, duk_raw_environment_of(call))
                         .read(heap.tables().sites[frame.statement].scope, true);
  if ((chain.empty() || chain.back().scope != own) && heap.tables().scopes[own].kind != ScopeKind::Global)
    chain.push_back({.id = heap.idOf(frame.activation, own), .scope = own, .call = call});
  return chain;
}

ScopeChain scopesOfClosure(const HeapView& heap, Object function) {
  const auto body = static_cast<Object>(duk_learner_body(heap.context(), function));
  if (body == nullptr) return {};
  const duk_raw_shape shape = heap.shapeOf(body);
  const compile::ScopeId own = heap.tables().functions[shape.function_id].scope;
  return ChainReader(heap, {}, shape.inside).read(heap.tables().scopes[own].parent, false);
}

ScopeChain scopesOfModule(const HeapView& heap, const Journal::TopLevel& module) {
  const Object environment = heap.journal().find(module.environment);
  return environment == nullptr ? ScopeChain() : ChainReader(heap, {}, environment).read(module.scope, true);
}

// A module's may be exported, or be wanted by one that is imported later.
bool outlivesItsScope(const HeapView& heap, const FoundScope& scope, const compile::Binding& binding) {
  return binding.isCaptured || heap.tables().scopes[scope.scope].kind == ScopeKind::Module;
}

}  // namespace loopscope::runtime::memory
