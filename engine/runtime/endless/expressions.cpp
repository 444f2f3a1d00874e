#include <algorithm>
#include <utility>

#include "base/text.h"
#include "runtime/endless/prover.h"

namespace loopscope::runtime::endless {
namespace {

using compile::BindingKind;
using compile::Type;

constexpr int kMostElements = 200;

Possible constantOf(compile::Node literal) {
  if (literal.has("string")) return Possible::string(literal.text("string"));
  if (const auto number = text::parseNumber(literal.text("number"))) return Possible::number(*number);
  require(literal.has("keyword"));
  const std::string keyword = literal.text("keyword");
  return keyword == "null" ? Possible{.kinds = Possible::kNull}
                           : Possible::boolean(keyword == "true", keyword == "false");
}

}  // namespace

Possible Prover::evaluate(Node expression) {
  if (!state_.isReached) return {};
  takeStep();
  switch (expression.type()) {
    case Type::Literal: return constantOf(expression);
    case Type::Identifier: return read(cellOf(expression.name()));
    case Type::ThisExpression: return read(cellOf(compile::kThis));
    case Type::ArrowFunctionExpression:
    case Type::FunctionExpression: return closureOf(expression);
    case Type::ArrayExpression:
    case Type::ObjectExpression: return evaluateLiteral(expression);
    case Type::TemplateLiteral: {
      const std::vector<Node> strings = expression.list("quasis");
      const std::vector<Node> values = expression.list("expressions");
      Possible result = Possible::string("");
      for (std::size_t index = 0; index < strings.size(); ++index) {
        result = combine("+", result, Possible::string(strings[index]["value"].text("cooked")));
        if (index < values.size()) result = combine("+", result, evaluate(values[index]));
      }
      return result;
    }
    case Type::MemberExpression: {
      const Possible object = evaluate(expression["object"]);
      return readMember(object, keyOf(expression));
    }
    case Type::UnaryExpression: return unary(expression.text("operator"), evaluate(expression["argument"]));
    case Type::BinaryExpression: {
      const Possible left = evaluate(expression["left"]);
      return combine(expression.text("operator"), left, evaluate(expression["right"]));
    }
    case Type::LogicalExpression:
      return evaluateLogical(expression.text("operator"), evaluate(expression["left"]), expression["right"]);
    case Type::ConditionalExpression: {
      const Possible test = evaluate(expression["test"]);
      State other = splitOff(test.mayBeTruthy(), test.mayBeFalsy());
      const Possible first = evaluate(expression["consequent"]);
      std::swap(state_, other);
      const Possible second = evaluate(expression["alternate"]);
      state_ = merge(std::move(state_), other);
      return join(first, second);
    }
    case Type::SequenceExpression: {
      Possible last;
      for (const Node part : expression.list("expressions")) last = evaluate(part);
      return last;
    }
    case Type::UpdateExpression: {
      const Cell cell = targetOf(expression["argument"]);
      const Possible before = toNumber(read(cell));
      const Possible after = binary(expression.text("operator").substr(1), before, Possible::number(1));
      memory_.write(state_.contents, cell, after);
      return expression.flag("prefix") ? after : before;
    }
    case Type::AssignmentExpression: return evaluateAssignment(expression);
    case Type::CallExpression: return evaluateCall(expression, false);
    case Type::NewExpression: return evaluateNew(expression);
    case Type::AwaitExpression: return evaluateAwait(expression["argument"]);
    default: throw Unproved();
  }
}

Possible Prover::evaluateLogical(const std::string& operation, const Possible& left, Node right) {
  require(operation != "??");
  const bool isAnd = operation == "&&";
  const bool mayStop = isAnd ? left.mayBeFalsy() : left.mayBeTruthy();
  const State stopped = splitOff(isAnd ? left.mayBeTruthy() : left.mayBeFalsy(), mayStop);
  const Possible second = evaluate(right);
  state_ = merge(std::move(state_), stopped);
  // The left value is the result only where it has decided.
  Possible first = mayStop ? left : Possible();
  first.kinds &= static_cast<Possible::Kinds>(~(isAnd ? Possible::kTrue : Possible::kFalse));
  return join(first, second);
}

Possible Prover::evaluateAssignment(Node expression) {
  std::string operation = expression.text("operator");
  operation.pop_back();
  require(operation != "&&" && operation != "||" && operation != "??");
  const Cell cell = targetOf(expression["left"]);
  const Possible before = read(cell);
  Possible value = evaluate(expression["right"]);
  if (!operation.empty()) value = combine(operation, before, value);
  takeStep();
  storesObjects_ =
      storesObjects_ || (expression["left"].is(Type::MemberExpression) && !value.is(Possible::kPrimitive));
  memory_.write(state_.contents, cell, value);
  return value;
}

Possible Prover::evaluateLiteral(Node literal) {
  bool isPlain = true;
  for (const Node part : literal.children()) {
    const bool isProperty = part.is(Type::Property);
    require(!isProperty || (!part.flag("computed") && part.text("kind") == "init"));
    isPlain = evaluate(isProperty ? part["value"] : part).is(Possible::kPrimitive) && isPlain;
  }
  return {.kinds = isPlain ? Possible::kLiteral : Possible::kAnything};
}

Possible Prover::combine(std::string_view operation, const Possible& left, const Possible& right) {
  Possible result = binary(operation, left, right);
  proof_.mayGrow = proof_.mayGrow || (result.may(Possible::kString) && result.lengths.high == kInfinity);
  return result;
}

Possible Prover::closureOf(Node function) {
  const ContextPointer outer = context_;
  const bool hasOwnName = function.is(Type::FunctionExpression) && function.has("id");
  if (hasOwnName) enter(*context_->analysis->scope(function));
  Possible closure{.kinds = Possible::kClosure,
                   .closure = std::make_shared<Closure>(Closure{function, context_})};
  if (hasOwnName) memory_.write(state_.contents, cellOf(function["id"].name()), closure);
  context_ = outer;
  return closure;
}

Cell Prover::cellOf(const std::string& name) {
  require(name != "arguments" && context_->scope->lookup(compile::kWith) == nullptr);
  const compile::Variable* const variable = context_->scope->lookup(name);
  if (variable == nullptr) return memory_.variable(context_->origin, compile::plainStorage(name));
  for (const Context* at = context_.get(); at->entry != 0; at = at->outer.get()) {
    if (at->scope != variable->scope) continue;
    require(entries_[at->scope] == at->entry);  // Or else the cell is that of a later instance.
    return memory_.local(variable);
  }
  require(variable->kind != BindingKind::Import);
  return memory_.variable(context_->origin, variable->storage);
}

// Only what exists can be assigned to.
Cell Prover::targetOf(Node target) {
  std::optional<Cell> cell;
  if (target.is(Type::Identifier)) {
    const compile::Variable* const variable = context_->scope->lookup(target.name());
    require(variable == nullptr ||
            (variable->kind != BindingKind::Const && variable->kind != BindingKind::OwnName));
    cell = cellOf(target.name());
  } else if (target.is(Type::MemberExpression)) {
    const Possible object = evaluate(target["object"]);
    const Possible key = toText(keyOf(target));
    if (object.is(Possible::kObject) && key.text) cell = memory_.property(object.object, *key.text);
  }
  require(cell && cell->isWritable);
  return *cell;
}

Possible Prover::read(Cell cell) const {
  const Possible& value = memory_.read(state_.contents, cell);
  require(value.kinds != 0 && !value.may(Possible::kUninitialized));
  return value;
}

Possible Prover::keyOf(Node member) {
  if (member.flag("computed")) return evaluate(member["property"]);
  require(member["property"].is(Type::Identifier));
  return Possible::string(member["property"].name());
}

Possible Prover::readMember(const Possible& object, const Possible& key) {
  if (const std::optional<Possible> shared = readShared(object, key)) return *shared;
  const std::optional<std::string> name = toText(key).text;
  const auto inherited = [&](const char* type) {
    return readMember(memory_.member(memory_.global(type), "prototype"), key);
  };
  if (object.is(Possible::kFulfilled)) return inherited("Promise");
  if (object.is(Possible::kString)) {
    if (name == "length") return {.kinds = Possible::kNumber, .numbers = object.lengths};
    if (key.is(Possible::kNumeric))
      return {.kinds = Possible::kString | Possible::kUndefined, .lengths = {1, 1}};
    require(name && !text::parseNumber(*name));
    return inherited("String");
  }
  require(object.is(Possible::kObject));
  if (!name) {
    require(key.is(Possible::kNumeric));
    return anyElementOf(object.object);
  }
  const std::optional<Cell> cell = memory_.property(object.object, *name);
  require(cell || !grownArrays_.contains(object.object));
  return cell ? read(*cell) : Possible{.kinds = Possible::kUndefined};
}

Possible Prover::anyElementOf(void* array) {
  require(duk_is_plain_array(array) && !grownArrays_.contains(array));
  const Possible list{.kinds = Possible::kObject, .object = array};
  const double length = memory_.member(list, "length").numbers.high;
  require(length <= kMostElements);
  Possible element{.kinds = Possible::kUndefined};
  for (int index = 0; index < length; ++index) {
    takeStep();
    element = join(element, readMember(list, Possible::number(index)));
  }
  return element;
}

}  // namespace loopscope::runtime::endless
