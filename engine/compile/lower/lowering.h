#pragma once

// Turns a unit's tree into ES5 text. There is one lowerX for each construct, in the files named below.
//
// In the output, `_$` is the support object (engine/runtime/js/language/index.js), `_$1` is a temporary, and
// `x_$7` is the `x` of scope 7. The text of an expression can stand anywhere: if it has an operator, it is
// in parentheses.

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "compile/analyze/scopes.h"
#include "compile/ast.h"
#include "compile/text.h"

namespace loopscope::compile {

/// kUninitialized, as a literal.
inline constexpr std::string_view kHole = R"("\ufdd0tdz")";

class Lowering {
 public:
  Lowering(const SourceText& source, const Analysis& analysis, Tables& tables, bool isLibrary)
      : source_(source), analysis_(analysis), tables_(tables), isLibrary_(isLibrary) {}

  /// Fills in the unit's code and line table, and the sites, loops and functions.
  void lowerUnit(Node program, Unit& unit);
  /// The first thing that could not be lowered, after which the unit is of no use. It is not thrown, because
  /// the page's build of these files has no clean-up for an exception.
  [[nodiscard]] const std::optional<Refusal>& refusal() const { return refusal_; }

 private:
  using Code = std::string;

  /// Something that can be read and assigned, with its operands evaluated once, by `setup`.
  struct Reference {
    Code setup;  ///< Empty, or expressions that each end in a comma.
    Code get;
    Code beforeValue;
    Code afterValue;
    Code receiver = "void 0";  ///< The `this` of a call.

    [[nodiscard]] Code put(const Code& value) const {
      return concat({"(", beforeValue, value, afterValue, ")"});
    }
  };

  /// The name that an anonymous function or class takes from where it is stored.
  struct Name {
    std::string text;
    Code computedKey;      ///< A temporary, if the name is only known when the code runs.
    std::string inferred;  ///< See Function::inferredName.
  };

  /// A call's function, and its `this`.
  struct Callee {
    Code function;
    Code receiver = "void 0";
  };

  /// Where a pattern's value comes from, for V8's wording of errors.
  struct Origin {
    std::string text;     ///< The learner's expression, if there is one.
    bool isCall = false;  ///< V8 quotes a call for an object pattern, but not for an array pattern.
    bool isPart = false;  ///< It is a part of what a larger pattern takes apart.
  };

  enum class Store : std::uint8_t { Assign, Initialize };

  struct JumpTarget {
    std::vector<std::string> labels;
    bool isLoop = false;
    bool isSwitch = false;
    bool isBroken = false;
    bool isContinued = false;
  };

  /// The state of the function that is being lowered.
  struct Frame {
    const FunctionInfo* info = nullptr;
    std::vector<Code> variables;
    int temporaryCount = 0;
    int temporariesInUse = 0;
    std::vector<JumpTarget> targets;
    std::vector<std::string> pendingLabels;
    std::vector<Code> openIterators;  ///< Those of the patterns in the current statement.
    Code chainGuards;                 ///< The tests of the optional chain that is being lowered.
    Code statementMark;
    int exits = 0;  ///< How many `return`, `throw` and labelled jumps there have been.
  };

  // lowering.cpp: sites, temporaries and scopes.
  void refuse(Diagnostic::Kind kind, const char* message, Node node);
  SiteId addSite(SiteKind kind, std::uint32_t start, std::uint32_t end, std::uint32_t point = kNone);
  [[nodiscard]] Code mark(SiteId site) const;
  Code markExpression(Node node, std::uint32_t point = kNone);
  Code hook(SiteId site);
  [[nodiscard]] Code thenAlways(const Code& body, const Code& closingHook) const;
  Code hook(SiteKind kind, Node node, std::uint32_t start, std::uint32_t end);
  static void resolveMarks(std::string_view marked, SiteId first, Unit& unit);
  Code temporary();
  Code permanentTemporary();
  Code inScope(const ScopeInfo* scope, const std::function<Code()>& lowerBody, const Code& carrier = "");
  Code initializeScope(const ScopeInfo& scope);
  [[nodiscard]] static bool livesInEnvironment(const Variable& variable, const ScopeInfo& host);
  [[nodiscard]] Code storageOf(const std::string& name) const;

  // lower_units.cpp
  Code lowerTopLevel(Node program, Goal goal, const Code& prologue);
  Code lowerScript(Node program);
  Code lowerEval(Node program);
  Code lowerModule(Node program, Unit& unit);
  Code lowerExport(Node item);
  [[nodiscard]] Code unitId() const;
  [[nodiscard]] Code namesOf(const ScopeInfo& scope, std::initializer_list<BindingKind> kinds) const;

  // lower_statements.cpp
  Code lowerStatements(const std::vector<Node>& statements);
  Code lowerStatement(Node statement);
  Code dispatchStatement(Node statement);
  Code closingIterators(const std::function<Code()>& lowerCode);
  Code lowerVariables(Node declaration);
  Code lowerBlockFunction(Node declaration);
  Code lowerIf(Node statement);
  Code lowerSwitch(Node statement);
  Code lowerTry(Node statement);
  Code lowerWith(Node statement);
  Code lowerReturn(Node argument);
  Code lowerLabeled(Node statement);
  Code lowerJump(Node statement);
  Code asJumpTarget(JumpTarget target, const std::function<Code()>& lowerBody);
  [[nodiscard]] Code label(std::string_view kind) const;
  [[nodiscard]] Code setCompletion(const Code& value) const;
  [[nodiscard]] std::uint32_t endOfHead(Node statement, Node lastInHead) const;

  // lower_loops.cpp
  Code lowerLoop(Node loop);
  Code lowerFor(Node loop, const Range& head, LoopId id);
  Code lowerForEach(Node loop, const Range& head, LoopId id);
  Code lowerIteration(Node loop, const Range& head, LoopId id);
  Code loopHook(SiteKind kind, Node loop, const Range& head, LoopId id);
  Code skipAhead(Node loop, LoopId id);

  // lower_expressions.cpp
  Code lowerExpression(Node node);
  Code lowerNamed(Node node, const Name& name);
  Code lowerOperand(Node operand, std::uint32_t usedAt);
  Code lowerLiteral(Node literal);
  Code lowerTemplate(Node literal);
  Code lowerArray(const std::vector<Node>& elements, Node call = {});
  Code lowerObject(Node object);
  Code lowerProperty(Node property, const Code& object);
  Code lowerKey(Node member, Name& name);
  Code lowerUnary(Node node);
  Code lowerDelete(Node operand);
  Code lowerBinary(Node node);
  Code lowerLogical(Node node);
  Code lowerSuspension(Node node);

  // lower_references.cpp
  Code lowerIdentifier(Node identifier);
  Code readVariable(const std::string& name, Node at);
  Reference referenceTo(Node target, Store store = Store::Assign);
  Reference variableReference(Node identifier);
  Reference memberReference(Node member);
  Code lowerMember(Node member);
  Code propertyAccess(Node member);
  Code lowerAssignment(Node node);
  Code lowerUpdate(Node node);
  [[nodiscard]] Code withObjects(const std::string& name) const;
  [[nodiscard]] static Name nameFor(Node target);

  // lower_patterns.cpp
  Code lowerStore(Node target, const Code& value, Store store, const Origin& origin);
  [[nodiscard]] static Origin originOf(Node value);
  Code lowerDefault(Node pattern, const Code& value);
  Code lowerArrayPattern(Node pattern, const Code& value, Store store, const Origin& origin);
  Code lowerObjectPattern(Node pattern, const Code& value, Store store, const Origin& origin);

  // lower_calls.cpp
  Code lowerCall(Node call);
  Code lowerNew(Node call);
  Code lowerSuperCall(Node call);
  Code lowerTaggedTemplate(Node call);
  Code lowerChain(Node chain, const std::function<Code(Node)>& lowerEnd, std::string_view shortCircuit);
  Code guardOptional(Node link, const Code& value);
  Callee lowerCallee(Node callee);
  Code lowerArguments(Node call);
  SiteId addCallSite(Node call, Node callee);

  // lower_functions.cpp
  Code lowerFunction(Node node, const Name& name, Node whole = {});
  Code emitFunction(const FunctionInfo& info, Node whole, const Name& name,
                    const std::vector<Node>& parameters, const std::function<Code()>& lowerBody,
                    const Code& prologue = "");
  Code lowerFunctionBody(Node node);
  Code lowerParameters(const std::vector<Node>& parameters);
  Code lowerContext(const FunctionInfo& info);
  Code traceBody(const FunctionInfo& info, Node whole, const Code& parameters, const Code& body);
  void describeFunction(const FunctionInfo& info, Node whole, const Name& name);

  // lower_classes.cpp
  Code lowerClass(Node node, const Name& name);
  Code lowerConstructor(Node classNode, const Name& name);
  Code lowerClassMember(Node member);
  Code lowerInitializer(Node classNode, bool isStatic);
  Code lowerField(Node field);
  [[nodiscard]] Code initializeFields(const Code& instance) const;

  const SourceText& source_;
  const Analysis& analysis_;
  Tables& tables_;
  bool isLibrary_;
  UnitId unit_ = kNone;
  std::optional<Refusal> refusal_;
  const ScopeInfo* scope_ = nullptr;
  Frame frame_;
};

/// An expression as V8 prints it in "... is not a function": `a.b(...).c`.
std::string describe(Node expression);

/// The second argument of `_$.iterate`: what V8 says when `source` is not iterable.
std::string notIterableMessage(Node source, std::string_view adjective = "iterable");

/// Whether a loop does nothing but read the clock.
bool waitsOnClock(Node loop);

}  // namespace loopscope::compile
