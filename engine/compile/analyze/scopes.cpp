#include "compile/analyze/scopes.h"

#include <bit>

namespace loopscope::compile {

std::string keeperOf(Node node) {
  return "%keeper" + std::to_string(node.start());
}

Variable* ScopeInfo::own(const std::string& name) const {
  const auto found = byName.find(name);
  return found == byName.end() ? nullptr : found->second;
}

Variable* ScopeInfo::lookup(const std::string& name) const {
  for (const ScopeInfo* scope = this; scope != nullptr; scope = scope->parent) {
    if (Variable* variable = scope->own(name)) return variable;
  }
  return nullptr;
}

ScopeInfo* ScopeInfo::varScope() {
  ScopeInfo* scope = this;
  while (scope != nullptr && !scope->holdsVars) scope = scope->parent;
  return scope;
}

ScopeInfo* Analysis::scope(Node node) const {
  const auto found = scopeOfNode.find(node.identity());
  return found == scopeOfNode.end() ? nullptr : found->second;
}

FunctionInfo* Analysis::function(Node node, Implied implied) const {
  const auto found = functionOfNode.find(functionKey(node, implied));
  return found == functionOfNode.end() ? nullptr : found->second;
}

std::uintptr_t Analysis::functionKey(Node node, Implied implied) {
  // Nodes are further apart than Implied has values.
  return std::bit_cast<std::uintptr_t>(node.identity()) + static_cast<std::uintptr_t>(implied);
}

bool mayBeUninitialized(const Variable& variable, const ScopeInfo& scope, std::uint32_t offset) {
  if (!variable.hasDeadZone) return false;
  if (offset < variable.readyAt || variable.scope->isSwitch) return true;
  // Further down the text, only a hoisted function can run early.
  const FunctionInfo* function = scope.function;
  if (function == variable.scope->function) return false;
  while (function->parent != variable.scope->function) function = function->parent;
  return function->isHoisted;
}

std::string plainStorage(const std::string& name) {
  if (name.starts_with('%')) return "_$" + name.substr(1);
  if (name.starts_with('#')) return "_$private" + name.substr(1);
  if (name == kThis) return "_$this";
  return name == "arguments" || name.find("_$") != std::string::npos ? name + std::string(kStorageSuffix)
                                                                     : name;
}

}  // namespace loopscope::compile
