// Each statement counts the sites that compile/lower/ gives it, in the same order.

#include <algorithm>

#include "runtime/core.h"
#include "runtime/fast/builder/builder.h"

namespace loopscope::runtime::fast {

using compile::SiteKind;

void Builder::statement(Node node) {
  if (!node || !out_.isReachable()) return;
  if (out_.isFull()) return static_cast<void>(giveUp());
  const Register top = out_.top();
  const compile::ScopeInfo* const scope = frame_->scope;
  for (const SiteKind kind : {SiteKind::Statement, SiteKind::Debugger, SiteKind::LoopEnter}) {
    if (const compile::SiteId site = sites_.of(node, kind); site != compile::kNone) reach(site);
  }
  if (out_.isReachable()) dispatchStatement(node);
  frame_->scope = scope;
  out_.releaseTo(top);
}

void Builder::dispatchStatement(Node node) {
  switch (node.type()) {
    case Type::DebuggerStatement:
    case Type::EmptyStatement: return;
    case Type::ExpressionStatement: return effect(node["expression"]);
    case Type::VariableDeclaration: return declare(node);
    case Type::BlockStatement:
      enterScope(frame_->syntax->analysis.scope(node));
      for (const Node inner : node.list("body")) statement(inner);
      return;
    case Type::IfStatement: return ifStatement(node);
    case Type::SwitchStatement: return switchStatement(node);
    case Type::DoWhileStatement:
    case Type::ForOfStatement:
    case Type::ForStatement:
    case Type::WhileStatement: return loop(node);
    case Type::LabeledStatement: return labeled(node);
    case Type::BreakStatement:
    case Type::ContinueStatement: return jumpStatement(node);
    case Type::ReturnStatement: return returnValue(node["argument"]);
    case Type::TryStatement:
      // Nothing throws here: it gives up instead.
      if (!node.has("finalizer")) return statement(node["block"]);
      break;
    default: break;
  }
  giveUp();
}

void Builder::declare(Node declaration) {
  const bool initializes = declaration.text("kind") != "var";
  for (const Node declarator : declaration.list("declarations")) {
    const Node value = declarator["init"];
    if ((!value && !initializes) || storeInPairs(declarator["id"], value, initializes)) continue;
    store(declarator["id"], value ? expression(value) : constant(undefined()), initializes);
  }
}

void Builder::ifStatement(Node node) {
  const Label end = out_.openBlock();
  const Label otherwise = out_.openBlock();
  jumpIf(node["test"], false, otherwise);
  statement(node["consequent"]);
  if (node.has("alternate")) out_.jump(end);
  out_.close();
  statement(node["alternate"]);
  out_.close();
}

// The first case has the innermost label, so that each falls through to the next.
void Builder::switchStatement(Node node) {
  const std::vector<Node> cases = node.list("cases");
  const Operand value = keptFrom(expression(node["discriminant"]), cases);
  enterScope(frame_->syntax->analysis.scope(node));
  const Label end = out_.openBlock();
  for (std::size_t count = 0; count < cases.size(); ++count) out_.openBlock();
  Label otherwise = end;
  for (std::size_t index = 0; index < cases.size(); ++index) {
    const Label start = end + cases.size() - index;
    if (const Node test = cases[index]["test"]) {
      out_.jump(start, {.op = Op::JumpIfSame, .flag = true, .a = value.at, .b = expression(test).at});
    } else {
      otherwise = start;
    }
  }
  out_.jump(otherwise);
  frame_->targets.push_back({.end = end, .isSwitch = true});
  for (const Node clause : cases) {
    out_.close();
    for (const Node inner : clause.list("consequent")) statement(inner);
  }
  frame_->targets.pop_back();
  out_.close();
}

// A loop knows its own labels.
void Builder::labeled(Node node) {
  frame_->targets.push_back({.labels = {node["label"].name()}, .end = out_.openBlock()});
  statement(node["body"]);
  frame_->targets.pop_back();
  out_.close();
}

void Builder::jumpStatement(Node node) {
  const bool isBreak = node.is(Type::BreakStatement);
  const Node name = node["label"];
  const auto target =
      std::find_if(frame_->targets.rbegin(), frame_->targets.rend(), [&](const JumpTarget& each) {
        if (name) return std::find(each.labels.begin(), each.labels.end(), name.name()) != each.labels.end();
        return each.next.has_value() || (isBreak && each.isSwitch);
      });
  if (target == frame_->targets.rend()) return out_.jump(ended_);
  out_.jump(isBreak ? target->end : target->next.value_or(ended_));
}

void Builder::returnValue(Node argument) {
  if (frame_->function == kNoLink) return out_.jump(ended_);
  const Operand value = argument ? expression(argument) : constant(undefined());
  if (frame_->end) {
    moveTo(frame_->result, value);
    out_.jump(*frame_->end);
  } else {
    passStop(frame_->leaveSite);
    out_.returnFrom(value.at);
  }
}

// The test is written twice, so that an iteration takes one jump.
void Builder::loop(Node node) {
  const compile::SiteId iteration = sites_.of(node, SiteKind::LoopIteration);
  const compile::Loop& described = core_.code.loopAt(core_.code.site(iteration).loop);
  if (described.skipsAhead || node.flag("await")) giveUp();
  if (!enterScope(frame_->syntax->analysis.scope(node))) return;
  if (node.is(Type::ForOfStatement)) return forOf(node, described);
  if (const Node start = node["init"]) start.is(Type::VariableDeclaration) ? declare(start) : effect(start);

  const Node test = node["test"];
  const Label end = out_.openBlock();
  if (test && !node.is(Type::DoWhileStatement)) jumpIf(test, false, end);
  const Label start = out_.openLoop(node.identity());
  reach(iteration);
  loopBody(node, end, described.labels);
  if (node.has("update")) effect(node["update"]);
  test ? jumpIf(test, true, start) : out_.jump(start);
  out_.close();
  out_.close();
}

void Builder::forOf(Node node, const compile::Loop& described) {
  requireIntactArrayIterators();
  const Operand list = copyOf(expression(node["right"]));
  operate(Operation::RequirePlainArray, list, list, list);
  const Operand position{.at = copyOf(constant(0)).at};

  const Label end = out_.openBlock();
  const Label start = out_.openLoop(node.identity());
  const Operand length = asNumber(operate(Operation::GetLength, list, list, list));
  out_.jump(end, {.op = Op::JumpIfLess, .a = position.at, .b = length.at});
  bindElement(node, getProperty(list, position));
  moveTo(position.at, emit(Op::Add, position, constant(1)));
  reach(sites_.of(node, SiteKind::LoopIteration));
  loopBody(node, end, described.labels);
  out_.jump(start);
  out_.close();
  out_.close();
}

void Builder::bindElement(Node loop, const Operand& element) {
  const Node left = loop["left"];
  if (!left.is(Type::VariableDeclaration)) return store(left, element, false);
  store(left.list("declarations").front()["id"], element, left.text("kind") != "var");
}

void Builder::loopBody(Node node, Label end, std::vector<std::string> labels) {
  frame_->targets.push_back({.labels = std::move(labels), .end = end, .next = out_.openBlock()});
  statement(node["body"]);
  frame_->targets.pop_back();
  out_.close();
}

}  // namespace loopscope::runtime::fast
