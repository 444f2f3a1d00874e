// Operators take numbers, and give up on anything that they would have to convert.

#include <algorithm>
#include <array>
#include <string_view>

#include "runtime/fast/builder/builder.h"

namespace loopscope::runtime::fast {
namespace {

// In the order of Op.
constexpr std::array<std::string_view, 11> kArithmetic{"+", "-", "*",  "/",  "%",  "&",
                                                       "|", "^", "<<", ">>", ">>>"};
constexpr std::array<std::string_view, 8> kComparisons{"<", ">", "<=", ">=", "==", "!=", "===", "!=="};

bool isComparison(compile::Node node) {
  return node.is(compile::Type::BinaryExpression) &&
         std::find(kComparisons.begin(), kComparisons.end(), node.text("operator")) != kComparisons.end();
}

}  // namespace

Builder::Operand Builder::temporary() {
  return {.at = out_.allocate(), .isTemporary = true};
}

Builder::Operand Builder::copyOf(const Operand& value) {
  Operand copy = temporary();
  copy.sample = value.sample;
  moveTo(copy.at, value);
  return copy;
}

Builder::Operand Builder::emit(Op op, const Operand& a, const Operand& b) {
  asNumber(b);
  asNumber(a);
  const Operand result = temporary();
  out_.emit({.op = op, .to = result.at, .a = a.at, .b = b.at}, true);
  return result;
}

Builder::Operand Builder::operate(Operation operation, const Operand& a, const Operand& b, const Operand& c) {
  const Operand result = temporary();
  const bool givesAnyValue = operation == Operation::GetElement || operation == Operation::GetLength ||
                             operation == Operation::Pop || operation == Operation::TypeOf ||
                             operation == Operation::CheckNumber;
  const Value sample = a.sample == kNoLink ? region_.constantIn(a.at) : samples_[a.sample].value;
  const Value name = operation <= Operation::SetElement ? region_.constantIn(b.at) : undefined();
  region_.readsCharacters |= operation == Operation::GetElement && isString(sample) && !isString(name);
  out_.emit({.op = Op::Operate,
             .to = result.at,
             .a = a.at,
             .b = b.at,
             .c = c.at,
             .operation = operation,
             .elements = duk_fast_elements_of(sample),
             .isByName = isString(name),
             .target = isString(name) ? duk_fast_place_of(entry_.ctx, sample, name) : 0},
            !givesAnyValue);
  return result;
}

void Builder::moveTo(Register to, const Operand& value) {
  out_.move(to, value.at, holdsNumber(value), value.isTemporary);
}

Builder::Operand Builder::asNumber(Operand value) {
  if (holdsNumber(value)) return value;
  // Text is never a number, and a region that is sure to fail should know that.
  if (isString(region_.constantIn(value.at))) return giveUp();
  out_.requireNumber(value.at);
  return value;
}

// An operand is often a variable's own register, which what is evaluated later may change.
Builder::Operand Builder::keptFrom(Operand value, std::span<const Node> later) {
  const auto mayWrite = [](Node node) {
    return contains(node, {Type::AssignmentExpression, Type::CallExpression, Type::UpdateExpression});
  };
  if (value.isFixed || value.isTemporary || std::none_of(later.begin(), later.end(), mayWrite)) return value;
  return copyOf(value);
}

Builder::Operand Builder::expression(Node node) {
  if (!out_.isReachable() || out_.isFull()) return giveUp();
  switch (node.type()) {
    case Type::Identifier: return readVariable(node.name(), node);
    case Type::ThisExpression: return readVariable(compile::kThis, node);
    case Type::Literal: return literal(node);
    case Type::MemberExpression: return get(referenceTo(node));
    case Type::CallExpression: return call(node);
    case Type::UnaryExpression: return unary(node);
    case Type::UpdateExpression: return update(node, true);
    case Type::AssignmentExpression: return assignment(node);
    case Type::ConditionalExpression: return choice(node);
    case Type::LogicalExpression: return logical(node);
    case Type::BinaryExpression: {
      if (isComparison(node)) return truthOf(node);
      const Operand left = keptFrom(expression(node["left"]), node["right"]);
      return arithmetic(node.text("operator"), left, expression(node["right"]));
    }
    case Type::SequenceExpression: {
      const std::vector<Node> parts = node.list("expressions");
      std::for_each(parts.begin(), parts.end() - 1, [&](Node part) { effect(part); });
      return expression(parts.back());
    }
    default: return giveUp();
  }
}

void Builder::effect(Node node) {
  const Register top = out_.top();
  if (node.is(Type::UpdateExpression)) {
    update(node, false);
  } else if (node.is(Type::SequenceExpression)) {
    for (const Node part : node.list("expressions")) effect(part);
  } else if (!node.is(Type::AssignmentExpression) || !storeInPairs(node["left"], node["right"], false)) {
    expression(node);
  }
  out_.releaseTo(top);
}

Builder::Operand Builder::literal(Node node) {
  if (node.has("string")) return text(node.text("string"));
  if (node.has("number")) {
    duk_push_string(entry_.ctx, node.text("number").c_str());
    const double number = duk_to_number(entry_.ctx, -1);
    duk_pop(entry_.ctx);
    return constant(number);
  }
  const std::string keyword = node.text("keyword");
  if (keyword.empty()) return giveUp();
  return constant(fromBits(keyword == "null" ? kNullBits : keyword == "true" ? kTrueBits : kFalseBits));
}

Builder::Operand Builder::unary(Node node) {
  const std::string operation = node.text("operator");
  if (operation == "!") return truthOf(node);
  if (operation == "delete") return giveUp();
  const Operand operand = expression(node["argument"]);
  if (operation == "typeof")
    return holdsNumber(operand) ? text("number") : operate(Operation::TypeOf, operand, operand, operand);
  if (operation == "void") return constant(undefined());
  if (operation == "+") return asNumber(operand);
  if (operation == "~") return emit(Op::Xor, operand, constant(-1));
  const Value known = region_.constantIn(operand.at);
  return isNumber(known) ? constant(-known) : emit(Op::Negate, operand, operand);
}

Builder::Operand Builder::arithmetic(const std::string& operation, const Operand& left,
                                     const Operand& right) {
  if (operation == "**") {
    if (region_.constantIn(right.at) == 2) return emit(Op::Multiply, left, left);
    return operate(Operation::Power, asNumber(left), asNumber(right), right);
  }
  const auto index = std::find(kArithmetic.begin(), kArithmetic.end(), operation) - kArithmetic.begin();
  if (index == std::ssize(kArithmetic)) return giveUp();
  // Halving is exact, and a division is slow.
  if (operation == "/" && region_.constantIn(right.at) == 2) return emit(Op::Multiply, left, constant(0.5));
  return emit(static_cast<Op>(index), left, right);
}

Builder::Operand Builder::choice(Node node) {
  Operand result = temporary();
  const Label end = out_.openBlock();
  const Label otherwise = out_.openBlock();
  jumpIf(node["test"], false, otherwise);
  const Operand first = expression(node["consequent"]);
  moveTo(result.at, first);
  out_.jump(end);
  out_.close();
  moveTo(result.at, expression(node["alternate"]));
  out_.close();
  out_.releaseTo(result.at + 1);
  result.sample = first.sample;
  return result;
}

Builder::Operand Builder::logical(Node node) {
  const std::string operation = node.text("operator");
  const Operand result = copyOf(expression(node["left"]));
  const Op op = operation == "??" ? Op::JumpIfNullish : Op::JumpIfTruthy;
  out_.jump(out_.openBlock(), {.op = op, .flag = operation == "||", .a = result.at});
  moveTo(result.at, expression(node["right"]));
  out_.close();
  return result;
}

Builder::Operand Builder::truthOf(Node node) {
  const Operand result = copyOf(constant(fromBits(kTrueBits)));
  jumpIf(node, true, out_.openBlock());
  moveTo(result.at, constant(fromBits(kFalseBits)));
  out_.close();
  return result;
}

void Builder::jumpIf(Node test, bool wanted, Label to) {
  const Register top = out_.top();
  const std::string operation = test.text("operator");
  if (test.is(Type::UnaryExpression) && operation == "!") {
    jumpIf(test["argument"], !wanted, to);
  } else if (test.is(Type::LogicalExpression) && operation != "??") {
    const bool decides = operation == "||";
    const Label skip = out_.openBlock();
    jumpIf(test["left"], decides, decides == wanted ? to : skip);
    jumpIf(test["right"], wanted, to);
    out_.close();
  } else if (isComparison(test)) {
    jumpIfCompared(test, wanted, to);
  } else if (const Operand value = expression(test); bitsOf(region_.constantIn(value.at)) != kTrueBits) {
    out_.jump(to, {.op = Op::JumpIfTruthy, .flag = wanted, .a = value.at});
  } else if (wanted) {
    out_.jump(to);
  }
  out_.releaseTo(top);
}

void Builder::jumpIfCompared(Node test, bool wanted, Label to) {
  const std::string operation = test.text("operator");
  Operand left = keptFrom(expression(test["left"]), test["right"]);
  Operand right = expression(test["right"]);
  Op op = operation.size() == 1 ? Op::JumpIfLess : Op::JumpIfAtMost;
  if (operation.starts_with('>')) std::swap(left, right);
  if (operation.starts_with('=') || operation.starts_with('!')) {
    wanted = wanted == operation.starts_with('=');
    op = Op::JumpIfEqual;
    const std::uint64_t known = bitsOf(region_.constantIn(right.at));
    if (operation.size() == 2 && (known == kNullBits || known == kUndefinedBits)) op = Op::JumpIfNullish;
    // Whatever is no number is a NaN, and equals no number.
    const bool isStrict = operation.size() == 3;
    if (isStrict && !holdsNumber(left) && !holdsNumber(right)) op = Op::JumpIfSame;
    if (isStrict || op == Op::JumpIfNullish)
      return out_.jump(to, {.op = op, .flag = wanted, .a = left.at, .b = right.at});
  }
  asNumber(right);
  asNumber(left);
  out_.jump(to, {.op = op, .flag = wanted, .a = left.at, .b = right.at});
}

}  // namespace loopscope::runtime::fast
