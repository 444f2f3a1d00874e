#include <algorithm>
#include <array>
#include <unordered_set>

#include "compile/analyze/analyzer.h"

namespace loopscope::compile {
namespace {

constexpr std::array kCommonJsParameters{"exports", "require", "module", "__filename", "__dirname"};
/// Globals of the language itself that Duktape has no way to give.
constexpr std::array kUnsupportedGlobals{"Intl"};

bool isLexical(BindingKind kind) {
  return kind == BindingKind::Let || kind == BindingKind::Const || kind == BindingKind::Class;
}

bool isVarLike(BindingKind kind) {
  return kind == BindingKind::Var || kind == BindingKind::Function;
}

/// Whether the variable is only created when something needs it.
bool isOnDemand(const Variable& variable) {
  return variable.kind == BindingKind::Arguments || variable.name == kNewTarget || variable.name == kHome;
}

[[noreturn]] void reject(const Analysis::Use& use, std::string message) {
  throw Refusal{Diagnostic::Kind::Syntax, std::move(message), use.start, use.end};
}

FunctionKind topLevelKind(Goal goal) {
  if (goal == Goal::Eval) return FunctionKind::Eval;
  return goal == Goal::Module ? FunctionKind::Module : FunctionKind::Script;
}

/// Classic scripts share their declarations, so each one's scope lies inside the last one's.
ScopeId lastGlobalScope(const Tables& tables) {
  const auto script = std::find_if(tables.units.rbegin(), tables.units.rend(), [](const Unit& unit) {
    return unit.goal == Goal::Script && unit.function != kNone;
  });
  return script == tables.units.rend() ? kNone : tables.functions[script->function].scope;
}

}  // namespace

void analyze(Node program, Goal goal, ScopeId enclosingScope, Tables& tables, Analysis& analysis) {
  Analyzer(tables, analysis).run(program, goal, enclosingScope);
}

void Analyzer::run(Node program, Goal goal, ScopeId enclosingScope) {
  const bool isDirectEval = enclosingScope != kNone;
  scope_ = importScopes(isDirectEval ? enclosingScope : lastGlobalScope(tables_));
  FunctionInfo& topLevel = openFunction(program, topLevelKind(goal));
  ScopeInfo& scope = *topLevel.scope;
  scope.isStrict =
      goal == Goal::Module || hasUseStrict(program.list("body")) || (isDirectEval && scope.isStrict);
  if (goal == Goal::Script) scope.kind = ScopeKind::Global;
  if (goal == Goal::Module) scope.kind = ScopeKind::Module;
  if (goal == Goal::CommonJs) {
    declareContext(topLevel);
    for (const char* name : kCommonJsParameters) declare(scope, name, BindingKind::Internal);
  } else if (!isDirectEval) {
    declare(scope, kThis, BindingKind::This);
  }

  visitChildren(program);
  hoistBlockFunctions();
  for (const Use& use : uses_) resolve(use);
  checkFreeNames();
  exposeToEval();
  assignStorage();
  if (goal == Goal::Eval && !scope.isStrict) bindEvalVars(scope, program);
  exportScopes();
}

ScopeInfo* Analyzer::importScopes(ScopeId innermost) {
  ScopeInfo* first = nullptr;
  ScopeInfo** link = &first;
  for (ScopeId id = innermost; id != kNone; id = tables_.scopes[id].parent) {
    const Scope& earlier = tables_.scopes[id];
    const Function& owner = tables_.functions[earlier.function];
    ScopeInfo& scope = analysis_.scopes.emplace_back();
    scope.id = id;
    scope.kind = earlier.kind;
    scope.isStrict = earlier.isStrict;
    scope.holdsVars = owner.scope == id && owner.kind != FunctionKind::Eval;
    for (const Binding& binding : earlier.bindings) {
      Variable& variable = declare(scope, binding.name, binding.kind);
      variable.storage = binding.storage;
      variable.isExternal = earlier.kind == ScopeKind::Global && isVarLike(binding.kind);
      variable.hasDeadZone = isLexical(binding.kind) || binding.kind == BindingKind::Parameter ||
                             (binding.kind == BindingKind::This && owner.kind == FunctionKind::Constructor);
    }
    *link = &scope;
    link = &scope.parent;
  }
  return first;
}

/// In sloppy code a function in a block is also a `var` of the function, unless that would clash.
/// https://tc39.es/ecma262/#sec-block-level-function-declarations-web-legacy-compatibility-semantics
void Analyzer::hoistBlockFunctions() {
  for (const auto& [node, block] : blockFunctions_) {
    const std::string name = node["id"].name();
    ScopeInfo* const varScope = block->varScope();
    const Variable* parameter = varScope->function->scope->own(name);
    bool clashes = parameter != nullptr && parameter->kind == BindingKind::Parameter;
    for (const ScopeInfo* scope = block->parent; scope != varScope->parent; scope = scope->parent) {
      const Variable* other = scope->own(name);
      clashes = clashes ||
                (other != nullptr &&
                 (isLexical(other->kind) || (other->kind == BindingKind::Function && scope != varScope)));
    }
    if (!clashes) analysis_.legacyVarOfNode[node.identity()] = &declare(*varScope, name, BindingKind::Var);
  }
}

/// The `var`s of a sloppy eval belong to its caller.
void Analyzer::bindEvalVars(ScopeInfo& evalScope, Node program) {
  const ScopeInfo* const varScope = evalScope.parent != nullptr ? evalScope.parent->varScope() : nullptr;
  for (Variable* variable : evalScope.variables) {
    if (!isVarLike(variable->kind)) continue;
    variable->isExternal = true;
    for (const ScopeInfo* scope = evalScope.parent; scope != nullptr; scope = scope->parent) {
      if (const Variable* existing = scope->own(variable->name)) {
        if (isLexical(existing->kind)) {
          reject({variable->name, program.start(), program.end()},
                 "Identifier '" + variable->name + "' has already been declared");
        }
        variable->storage = existing->storage;
        break;
      }
      if (scope == varScope) break;
    }
  }
}

void Analyzer::resolve(const Use& use) {
  Variable* const variable = use.scope->lookup(use.name);
  checkContext(use, variable);
  if (variable == nullptr) {
    freeUses_.push_back(&use);
    return;
  }
  const bool isOwn = variable->scope->function == use.scope->function;
  variable->isUsed = true;
  variable->isCaptured = variable->isCaptured || !isOwn;
  if (use.access == Access::Write) {
    variable->isWrittenElsewhere = variable->isWrittenElsewhere || !isOwn;
    if (isOwn) variable->writes.push_back(use.start);
  }
}

/// The parser does not know where an eval was called, so what depends on that is checked here.
void Analyzer::checkContext(const Use& use, const Variable* variable) const {
  const auto ownerIs = [&](FunctionKind kind) {
    const ScopeInfo& scope = *variable->scope;
    return kind == (scope.function != nullptr ? scope.function->kind
                                              : tables_.functions[tables_.scopes[scope.id].function].kind);
  };
  if (use.name == kHome && (variable == nullptr || variable->scope != use.scope->lookup(kThis)->scope)) {
    reject(use, "'super' keyword unexpected here");
  }
  if (variable == nullptr) {
    if (use.name == kNewTarget) reject(use, "new.target expression is not allowed here");
    if (use.name.starts_with('#')) {
      reject(use, "Private field '" + use.name + "' must be declared in an enclosing class");
    }
  } else if (use.access == Access::SuperCall && !ownerIs(FunctionKind::Constructor)) {
    reject(use, "'super' keyword unexpected here");
  } else if (variable->kind == BindingKind::Arguments && ownerIs(FunctionKind::Initializer)) {
    reject(use, "'arguments' is not allowed in class field initializer or static initialization block");
  }
}

void Analyzer::checkFreeNames() {
  std::unordered_set<std::string> probed;
  for (const Use* use : freeUses_) {
    if (use->access == Access::TypeOf) probed.insert(use->name);
  }
  for (const Use* use : freeUses_) {
    if (use->access == Access::TypeOf) continue;
    if (use->name == "await" && !analysis_.freeAwait) analysis_.freeAwait.emplace(*use);
    // A program that asks `typeof Intl` first can do without.
    if (!probed.contains(use->name) && std::find(kUnsupportedGlobals.begin(), kUnsupportedGlobals.end(),
                                                 use->name) != kUnsupportedGlobals.end()) {
      throw Refusal{Diagnostic::Kind::Unsupported, use->name + " is not supported", use->start, use->end};
    }
  }
}

/// An eval can read and write all that is in scope.
void Analyzer::exposeToEval() {
  std::unordered_set<const ScopeInfo*> exposed;
  for (const ScopeInfo* scope : evalScopes_) {
    for (; scope != nullptr && exposed.insert(scope).second; scope = scope->parent) {
      for (Variable* variable : scope->variables) {
        variable->isUsed = variable->isCaptured = variable->isWrittenElsewhere = true;
      }
    }
  }
}

void Analyzer::assignStorage() {
  for (const FunctionInfo& function : analysis_.functions) {
    const Variable* home = function.scope->own(kHome);
    if (home != nullptr && home->isUsed) function.homeKeeper->isUsed = function.homeKeeper->isCaptured = true;
  }
  for (ScopeInfo& scope : analysis_.scopes) {
    if (scope.function == nullptr) continue;
    ScopeInfo* host = &scope;
    while (host->kind == ScopeKind::Class) host = host->parent;
    const Variable* arguments = scope.own("arguments");
    const bool aliasesParameters = arguments != nullptr && arguments->isUsed && !scope.isStrict;
    std::erase_if(scope.variables,
                  [](const Variable* variable) { return isOnDemand(*variable) && !variable->isUsed; });
    for (Variable* variable : scope.variables) {
      // Blocks share their function's registers, so their names are made unique.
      variable->storage = plainStorage(variable->name);
      if (&scope != scope.function->scope) variable->storage += "_$" + std::to_string(scope.id);
      variable->isExternal =
          scope.kind == ScopeKind::Global && (isVarLike(variable->kind) || isLexical(variable->kind));
      if (aliasesParameters && variable->kind == BindingKind::Parameter) variable->isWrittenElsewhere = true;
      std::sort(variable->writes.begin(), variable->writes.end());
      host->stored.push_back(variable);
    }
  }
}

void Analyzer::exportScopes() {
  for (const ScopeInfo& scope : analysis_.scopes) {
    if (scope.function == nullptr) continue;
    Scope& exported = tables_.scopes[scope.id];
    exported.kind = scope.kind;
    exported.parent = scope.parent != nullptr ? scope.parent->id : kNone;
    exported.function = scope.function->id;
    exported.isStrict = scope.isStrict;
    for (const Variable* variable : scope.variables) {
      exported.bindings.push_back(*static_cast<const Binding*>(variable));
      const bool isHidden = variable->name.starts_with('%') || (variable->name == kThis && !variable->isUsed);
      if (isHidden) exported.bindings.back().kind = BindingKind::Internal;
    }
  }
}

}  // namespace loopscope::compile
