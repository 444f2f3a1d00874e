// A call is compiled for the function that its callee's sample is. Any other makes it give up.

#include <algorithm>

#include "runtime/core.h"
#include "runtime/fast/builder/builder.h"

namespace loopscope::runtime::fast {
namespace {

using compile::FunctionKind;
using compile::SiteKind;

// Past these, a call is a real one.
constexpr std::uint32_t kMostInlinedFrames = 5;
constexpr Register kMostRegistersToInline = kSharedRegisters + 128;

bool isPlainFunction(const compile::Function& function) {
  return !function.isAsync && !function.isGenerator && function.kind >= FunctionKind::Function &&
         function.kind <= FunctionKind::Setter;
}

}  // namespace

std::uint32_t Builder::inlinedFrames() const {
  std::uint32_t count = 0;
  for (const Activation* frame = frame_; frame != nullptr; frame = frame->caller) ++count;
  return count;
}

Builder::Operand Builder::call(Node node) {
  const Node calleeNode = node["callee"];
  const std::vector<Node> given = node.list("arguments");
  std::vector<Operand> arguments{constant(undefined())};
  Operand callee;
  if (calleeNode.is(Type::MemberExpression)) {
    const Reference reference = referenceTo(calleeNode);
    arguments.front() = keptFrom(reference.object, given);
    callee = getProperty(arguments.front(), reference.key);
  } else {
    callee = expression(calleeNode);
  }
  if (callee.sample == kNoLink || !out_.isReachable()) return giveUp();
  const duk_fast_callee identity = duk_fast_identify(samples_[callee.sample].value);
  if (identity.kind == DUK_FAST_OTHER) return giveUp();
  need(callee.sample);
  region_.links[callee.sample].callee = identity;
  if (!callee.isFixed) {
    out_.jump(out_.openBlock(),
              {.op = Op::JumpIfSame, .flag = true, .a = callee.at, .b = pin(callee.sample).at});
    giveUp();
    out_.close();
  }
  for (std::size_t index = 0; index < given.size(); ++index)
    arguments.push_back(keptFrom(expression(given[index]), std::span(given).subspan(index + 1)));
  if (!out_.isReachable()) return giveUp();
  if (identity.kind != DUK_FAST_LEARNERS) return callBuiltIn(identity, arguments);

  // A function finds itself through its own closure, by ever longer ways.
  LinkId function = 0;
  while (region_.links[function].callee != identity ||
         !isSame(samples_[function].value, samples_[callee.sample].value))
    ++function;
  if (function != callee.sample) region_.links[callee.sample].sameValueAs = function;
  bool isInlined = inlinedFrames() < kMostInlinedFrames && out_.top() < kMostRegistersToInline;
  for (const Activation* frame = frame_; frame != nullptr; frame = frame->caller)
    isInlined = isInlined && frame->function != function;
  return isInlined ? runFunction(function, arguments, true) : callProcedure(function, arguments);
}

Builder::Operand Builder::callBuiltIn(duk_fast_callee callee, const std::vector<Operand>& arguments) {
  const std::size_t count = arguments.size() - 1;
  const Operand& self = arguments.front();
  const Operand& first = arguments[std::min<std::size_t>(count, 1)];
  const Operand& last = arguments.back();
  const auto takes = [&](std::size_t wanted) {
    if (count != wanted) giveUp();
  };
  switch (callee.kind) {
    case DUK_FAST_ABS: takes(1); return emit(Op::Abs, first, first);
    case DUK_FAST_FLOOR: takes(1); return emit(Op::Floor, first, first);
    case DUK_FAST_SQRT: takes(1); return emit(Op::Sqrt, first, first);
    case DUK_FAST_IMUL: takes(2); return emit(Op::MultiplyIntegers, first, last);
    case DUK_FAST_MATH_OF_ONE:
      takes(1);
      return operate(Operation::MathOfOne, asNumber(first), first, constant(callee.id));
    case DUK_FAST_CHECK_NUMBER:
      takes(1);
      return operate(Operation::CheckNumber, first, first, constant(callee.id));
    case DUK_FAST_MATH_OF_TWO:
      takes(2);
      if (callee.id == DUK_FAST_POW) return arithmetic("**", first, last);
      return operate(Operation::MathOfTwo, asNumber(first), asNumber(last), constant(callee.id));
    case DUK_FAST_MAX:
    case DUK_FAST_MIN: {
      if (count < 2) return giveUp();
      const Operation operation = callee.kind == DUK_FAST_MAX ? Operation::Max : Operation::Min;
      Operand best = asNumber(first);
      for (const Operand& next : std::span(arguments).subspan(2))
        best = operate(operation, best, asNumber(next), next);
      return best;
    }
    case DUK_FAST_RANDOM: return operate(Operation::Random, self, self, self);
    case DUK_FAST_PUSH: takes(1); return operate(Operation::Append, self, first, first);
    case DUK_FAST_POP: return operate(Operation::Pop, self, self, self);
    case DUK_FAST_CHAR_CODE_AT: takes(1); return operate(Operation::CharCodeAt, self, first, first);
    default: return giveUp();
  }
}

Builder::Operand Builder::callProcedure(LinkId function, const std::vector<Operand>& arguments) {
  const Operand result = temporary();
  Signature signature{.function = function};
  for (const Operand& argument : arguments) {
    signature.areNumbers.push_back(holdsNumber(argument));
    signature.samples.push_back(argument.sample);
    moveTo(out_.allocate(), argument);
  }
  const auto known = std::find_if(signatures_.begin(), signatures_.end(), [&](const Signature& each) {
    return each.function == function && each.areNumbers == signature.areNumbers;
  });
  const auto index = static_cast<std::uint32_t>(known - signatures_.begin());
  if (known == signatures_.end()) signatures_.push_back(std::move(signature));
  out_.emit({.op = Op::Call,
             .to = result.at,
             .a = static_cast<Register>(result.at + 1),
             .b = static_cast<Register>(arguments.size()),
             .target = index + 1},
            false);
  out_.releaseTo(result.at + 1);
  return result;
}

Builder::Operand Builder::runFunction(LinkId function, const std::vector<Operand>& arguments,
                                      bool isInlined) {
  need(function);
  const duk_fast_callee identity = region_.links[function].callee =
      duk_fast_identify(samples_[function].value);
  const compile::Function& described = core_.code.function(identity.id);
  const compile::SiteId enter = sites_.enterOf(identity.id);
  if (enter == compile::kNone || !isPlainFunction(described) || core_.cost.costOfCall(described) != 0)
    return giveUp();
  const Node node = nodeOf(core_.code.site(enter));
  const compile::Syntax* syntax = syntaxOf(core_.tables(), core_.code.site(enter));
  const compile::FunctionInfo& info = *syntax->analysis.function(node);

  const Operand result = temporary();
  Activation frame{.caller = frame_,
                   .syntax = syntax,
                   .function = function,
                   .result = result.at,
                   .leaveSite = sites_.of(node, SiteKind::Leave)};
  frame_ = &frame;
  region_.framesPerProcedure = std::max(region_.framesPerProcedure, inlinedFrames());
  if (isInlined) frame.end = out_.openBlock();
  passStop(enter);
  out_.count({.calls = 1});
  enterScope(info.scope);
  bindParameters(node, arguments);
  if (info.bodyScope != info.scope) enterScope(info.bodyScope);

  const Node body = node["body"];
  if (body.is(Type::BlockStatement)) {
    for (const Node inner : body.list("body")) statement(inner);
    returnValue({});
  } else {
    reach(sites_.of(body, SiteKind::Statement));
    returnValue(body);
  }
  if (isInlined) {
    out_.close();
    passStop(frame.leaveSite);
  }
  frame_ = frame.caller;
  out_.releaseTo(result.at + 1);
  return result;
}

void Builder::bindParameters(Node function, const std::vector<Operand>& arguments) {
  const auto bind = [&](const compile::Variable& variable, Operand value, bool mayChange) {
    // The callee cannot reach the caller's own registers, so it may share one that it only reads.
    const bool isSteady = value.isFixed || value.at >= kSharedRegisters;
    value.isTemporary = false;
    if (mayChange || !isSteady || !variable.writes.empty()) value = {copyOf(value).at, value.sample};
    return frame_->locals[&variable] = value;
  };
  if (const compile::Variable* self = frame_->scope->own(compile::kThis); self != nullptr && self->isUsed) {
    const Operand value = bind(*self, arguments.front(), false);
    operate(Operation::RequireObject, value, value, value);
  }
  const std::vector<Node> parameters = function.list("params");
  const auto nameOf = [](Node parameter) {
    return parameter.is(Type::AssignmentPattern) ? parameter["left"] : parameter;
  };
  // A default value may name a later parameter, which must not be taken for an outer variable.
  for (std::size_t index = 0; index < parameters.size(); ++index) {
    const Node name = nameOf(parameters[index]);
    const compile::Variable* variable = name.is(Type::Identifier) ? frame_->scope->own(name.name()) : nullptr;
    if (variable == nullptr || variable->kind != compile::BindingKind::Parameter)
      return static_cast<void>(giveUp());
    bind(*variable, index + 1 < arguments.size() ? arguments[index + 1] : constant(undefined()),
         parameters[index].is(Type::AssignmentPattern));
  }
  for (const Node parameter : parameters) {
    if (!parameter.is(Type::AssignmentPattern)) continue;
    const Operand value = frame_->locals[frame_->scope->own(nameOf(parameter).name())];
    if (holdsNumber(value)) continue;
    out_.jump(out_.openBlock(), {.op = Op::JumpIfSame, .a = value.at, .b = constant(undefined()).at});
    moveTo(value.at, expression(parameter["right"]));
    out_.close();
  }
}

}  // namespace loopscope::runtime::fast
