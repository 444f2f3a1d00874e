#pragma once

// Scope analysis: which variable each name means, and where that variable will live.

#include <deque>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "compile/ast.h"
#include "compile/compile.h"

namespace loopscope::compile {

/// Thrown by any pass. compile() turns it into a Diagnostic.
struct Refusal {
  Diagnostic::Kind kind;
  std::string message;
  std::uint32_t start;
  std::uint32_t end;
};

// What the language keeps in a scope without a name is a variable too, under a name that no identifier has.
inline constexpr const char* kThis = "this";
inline constexpr const char* kNewTarget = "%newTarget";
inline constexpr const char* kHome = "%home";      ///< The object that `super` starts above.
inline constexpr const char* kClass = "%class";    ///< The constructor.
inline constexpr const char* kFields = "%fields";  ///< The function that initialises an instance.
inline constexpr const char* kWith = "%with";      ///< The object of a `with` statement.
inline constexpr const char* kDefault = "%default";

/// The variable that keeps an object literal, or a field's computed key, for functions that run later.
std::string keeperOf(Node node);

struct ScopeInfo;
struct FunctionInfo;

struct Variable : Binding {
  ScopeInfo* scope = nullptr;
  bool hasDeadZone = false;
  std::uint32_t readyAt = kNone;  ///< Code that starts here or later runs after its initialisation.
  bool isUsed = false;
  bool isExternal = false;            ///< It lives on the global object, or in the function that called eval.
  bool isWrittenElsewhere = false;    ///< By a closure, by eval, or through `arguments`.
  std::vector<std::uint32_t> writes;  ///< Where its own function assigns to it, in order.
};

struct ScopeInfo {
  ScopeId id = kNone;
  ScopeKind kind = ScopeKind::Block;
  ScopeInfo* parent = nullptr;
  FunctionInfo* function = nullptr;  ///< Null for a scope of an earlier unit.
  bool isStrict = false;
  bool holdsVars = false;  ///< `var` stops here.
  bool isInLoop = false;   ///< One call of its function can enter it many times.
  bool isSwitch = false;   ///< A jump can skip any of its declarations.
  std::vector<Variable*> variables;
  std::unordered_map<std::string, Variable*> byName;
  std::vector<Node> hoistedFunctions;
  /// The variables that entering this scope creates: its own, and those of expressions in it (a class, a
  /// named function), since only a statement can open an environment.
  std::vector<Variable*> stored;

  [[nodiscard]] Variable* own(const std::string& name) const;
  [[nodiscard]] Variable* lookup(const std::string& name) const;
  [[nodiscard]] ScopeInfo* varScope();
};

struct FunctionInfo {
  FunctionId id = kNone;
  FunctionKind kind = FunctionKind::Function;
  FunctionInfo* parent = nullptr;
  ScopeInfo* scope = nullptr;
  ScopeInfo* bodyScope = nullptr;  ///< Differs from `scope` when parameters have defaults or patterns.
  bool isAsync = false;
  bool isGenerator = false;
  bool isHoisted = false;
  bool isDerivedConstructor = false;
  Variable* homeKeeper = nullptr;  ///< For a method: its object literal or class.
  bool homeIsPrototype = false;
};

/// Keys of Analysis::function() for the functions that a class has but its text does not.
enum class Implied : std::uint8_t { No, Constructor, InstanceInitializer, StaticInitializer };

/// The scopes and functions of one unit.
struct Analysis {
  struct Use {
    std::string name;
    std::uint32_t start = 0;
    std::uint32_t end = 0;
  };

  std::deque<Variable> variables;
  std::deque<ScopeInfo> scopes;
  std::deque<FunctionInfo> functions;
  std::unordered_map<const void*, ScopeInfo*> scopeOfNode;
  std::unordered_map<std::uintptr_t, FunctionInfo*> functionOfNode;
  /// For a function declared in a block of sloppy code: the `var` that it is also assigned to.
  std::unordered_map<const void*, Variable*> legacyVarOfNode;
  /// The first `await` that is an undeclared name, as a script may have it.
  std::optional<Use> freeAwait;

  [[nodiscard]] ScopeInfo* scope(Node node) const;
  [[nodiscard]] FunctionInfo* function(Node node, Implied implied = Implied::No) const;
  static std::uintptr_t functionKey(Node node, Implied implied);
};

/// Appends the unit's scopes and functions to `tables`.
void analyze(Node program, Goal goal, ScopeId enclosingScope, Tables& tables, Analysis& analysis);

/// Whether a use at `offset` in `scope` could come before the variable is initialised.
bool mayBeUninitialized(const Variable& variable, const ScopeInfo& scope, std::uint32_t offset);

/// The identifier that stands for a name outside any block. Ours all contain "_$", so the learner's must not.
std::string plainStorage(const std::string& name);

}  // namespace loopscope::compile
