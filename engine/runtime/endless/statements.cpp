#include <utility>

#include "runtime/endless/prover.h"

namespace loopscope::runtime::endless {

using compile::Type;

void Prover::execute(Node statement) {
  if (!statement || !state_.isReached) return;
  takeStep();
  switch (statement.type()) {
    case Type::EmptyStatement:
    case Type::DebuggerStatement:
    case Type::FunctionDeclaration: return;
    case Type::ExpressionStatement: evaluate(statement["expression"]); return;
    case Type::VariableDeclaration: return declare(statement);
    case Type::BlockStatement: {
      const ContextPointer outer = context_;
      // A function's body has no scope of its own.
      if (const compile::ScopeInfo* scope = context_->analysis->scope(statement)) enter(*scope);
      for (const Node inner : statement.list("body")) execute(inner);
      context_ = outer;
      return;
    }
    case Type::IfStatement: {
      require(!statement["consequent"].is(Type::FunctionDeclaration) &&
              !statement["alternate"].is(Type::FunctionDeclaration));
      const Possible test = evaluate(statement["test"]);
      State other = splitOff(test.mayBeTruthy(), test.mayBeFalsy());
      execute(statement["consequent"]);
      std::swap(state_, other);
      execute(statement["alternate"]);
      state_ = merge(std::move(state_), other);
      return;
    }
    case Type::WhileStatement:
    case Type::DoWhileStatement:
    case Type::ForStatement: return executeLoop(statement);
    case Type::BreakStatement:
    case Type::ContinueStatement:
      require(!statement.has("label"));
      return jump(statement.is(Type::BreakStatement) ? jumps_.breaks : jumps_.continues);
    case Type::ReturnStatement: {
      const Node argument = statement["argument"];
      const Possible result = argument ? evaluate(argument) : Possible{.kinds = Possible::kUndefined};
      if (state_.isReached) jumps_.result = join(jumps_.result, result);
      return jump(jumps_.returns);
    }
    case Type::ThrowStatement: evaluate(statement["argument"]); return jump(jumps_.throws);
    case Type::SwitchStatement: return executeSwitch(statement);
    case Type::TryStatement: return executeTry(statement);
    default: throw Unproved();
  }
}

void Prover::executeSwitch(Node statement) {
  const Possible value = evaluate(statement["discriminant"]);
  const ContextPointer outer = context_;
  enter(*context_->analysis->scope(statement));
  const std::vector<Node> clauses = statement.list("cases");
  std::vector<State> matched(clauses.size());
  State exits;
  State* unmatched = &exits;
  for (std::size_t index = 0; index < clauses.size(); ++index) {
    if (const Node test = clauses[index]["test"]) {
      const Possible isSame = binary("===", value, evaluate(test));
      matched[index] = splitOff(isSame.mayBeFalsy(), isSame.mayBeTruthy());
    } else {
      unmatched = &matched[index];
    }
  }
  jump(*unmatched);

  State outerBreaks = std::exchange(jumps_.breaks, std::move(exits));
  for (std::size_t index = 0; index < clauses.size(); ++index) {
    state_ = merge(std::move(state_), matched[index]);
    for (const Node inner : clauses[index].list("consequent")) execute(inner);
  }
  state_ = merge(std::move(state_), std::exchange(jumps_.breaks, std::move(outerBreaks)));
  context_ = outer;
}

void Prover::executeTry(Node statement) {
  require(!statement.has("finalizer"));
  State outerThrows = std::exchange(jumps_.throws, {});
  execute(statement["block"]);
  const State finished = std::exchange(state_, std::exchange(jumps_.throws, std::move(outerThrows)));

  const Node handler = statement["handler"];
  const ContextPointer outer = context_;
  enter(*context_->analysis->scope(handler));
  if (const Node parameter = handler["param"]) {
    require(parameter.is(Type::Identifier));
    memory_.write(state_.contents, cellOf(parameter.name()), {.kinds = Possible::kAnything});
  }
  execute(handler["body"]);
  context_ = outer;
  state_ = merge(std::move(state_), finished);
}

// One that lies inside the code in question. Whether it ends makes no difference.
void Prover::executeLoop(Node loop) {
  const ContextPointer outer = context_;
  enter(*context_->analysis->scope(loop));
  const Node start = loop["init"];
  if (start.is(Type::VariableDeclaration)) {
    declare(start);
  } else if (start) {
    evaluate(start);
  }
  State exits;
  if (loop.has("test") && !loop.is(Type::DoWhileStatement)) {
    const Possible test = evaluate(loop["test"]);
    exits = splitOff(test.mayBeTruthy(), test.mayBeFalsy());
  }
  goRound(loop, Search::Bounds, &exits);
  state_ = std::move(exits);
  context_ = outer;
}

void Prover::executeRound(Node loop, State* exits) {
  State outerBreaks = std::exchange(jumps_.breaks, {});
  State outerContinues = std::exchange(jumps_.continues, {});
  execute(loop["body"]);
  state_ = merge(std::move(state_), std::exchange(jumps_.continues, std::move(outerContinues)));
  State leaving = std::exchange(jumps_.breaks, std::move(outerBreaks));
  // Each round of a `for` has its own copy of the variables, which its closures keep.
  if (loop.is(Type::ForStatement)) forgetClosures();
  if (loop.has("update")) evaluate(loop["update"]);
  if (loop.has("test")) {
    const Possible test = evaluate(loop["test"]);
    leaving = merge(std::move(leaving), splitOff(test.mayBeTruthy(), test.mayBeFalsy()));
  }
  require(exits != nullptr || !leaving.isReached);
  if (exits != nullptr) *exits = merge(std::move(*exits), leaving);
}

void Prover::declare(Node declaration) {
  for (const Node declarator : declaration.list("declarations")) {
    const Node start = declarator["init"];
    require(declarator["id"].is(Type::Identifier));
    if (!start && declaration.text("kind") == "var") continue;
    Possible value = start ? evaluate(start) : Possible{.kinds = Possible::kUndefined};
    takeStep();
    const Cell cell = cellOf(declarator["id"].name());
    require(cell.isWritable);
    memory_.write(state_.contents, cell, std::move(value));
  }
}

void Prover::enter(const compile::ScopeInfo& scope) {
  context_ = std::make_shared<Context>(
      Context{context_->analysis, &scope, context_->origin, context_, ++entries_[&scope]});
  for (const compile::Variable* variable : scope.variables) {
    memory_.write(state_.contents, memory_.local(variable),
                  {.kinds = variable->hasDeadZone ? Possible::kUninitialized : Possible::kUndefined});
  }
  for (const Node function : scope.hoistedFunctions) {
    require(scope.holdsVars || scope.isStrict);  // Or else it is a `var` too.
    memory_.write(state_.contents, cellOf(function["id"].name()), closureOf(function));
  }
}

void Prover::jump(State& target) {
  target = merge(std::move(target), std::exchange(state_, {}));
}

// Returns the paths that go aside.
Prover::State Prover::splitOff(bool goesOn, bool goesAside) {
  State aside = goesAside ? state_ : State();
  if (!goesOn) state_ = {};
  return aside;
}

}  // namespace loopscope::runtime::endless
