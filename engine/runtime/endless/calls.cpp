// Calls of the learner's functions, of the built-ins that a proof knows, and `await`.

#include <algorithm>
#include <cmath>
#include <initializer_list>
#include <span>
#include <string_view>
#include <utility>

#include "runtime/duktape/black_box.h"
#include "runtime/duktape/language.h"
#include "runtime/endless/prover.h"
#include "runtime/natives/core_natives.h"
#include "runtime/values/preview.h"

namespace loopscope::runtime::endless {
namespace {

using compile::Type;

constexpr std::size_t kMostCallsDeep = 8;

bool isAmong(std::string_view name, std::initializer_list<std::string_view> names) {
  return std::find(names.begin(), names.end(), name) != names.end();
}

bool arePrimitives(std::span<const Possible> values) {
  return std::all_of(values.begin(), values.end(),
                     [](const Possible& value) { return value.is(Possible::kPrimitive); });
}

Possible callMath(std::string_view name, const std::vector<Possible>& arguments) {
  require(arePrimitives(arguments));
  if (name == "random") return {.kinds = Possible::kNumber, .numbers = {0, std::nextafter(1.0, 0.0)}};
  if (arguments.size() == 1 && isAmong(name, {"floor", "ceil", "round", "trunc"})) {
    Possible result = toNumber(arguments[0]);
    const auto [low, high] = result.numbers;
    result.numbers = {name == "ceil" ? std::ceil(low) : std::floor(low),
                      name == "floor" ? std::floor(high) : std::ceil(high)};
    return result;
  }
  require(isAmong(name, {"abs", "min", "max", "sqrt", "pow", "exp", "log", "sin", "cos", "tan", "atan"}));
  return {.kinds = Possible::kNumeric};
}

}  // namespace

Possible Prover::evaluateCall(Node expression, bool isAwaited) {
  const Node callee = expression["callee"];
  Call call;
  if (callee.is(Type::MemberExpression)) {
    call.receiver = evaluate(callee["object"]);
    call.callee = readMember(call.receiver, keyOf(callee));
  } else {
    call.callee = evaluate(callee);
  }
  for (const Node argument : expression.list("arguments")) call.arguments.push_back(evaluate(argument));
  takeStep();

  const std::optional<Callable> callable = callableOf(call.callee);
  if (!callable) return callBuiltIn(call);
  if (!callable->function.flag("async")) return invoke(*callable, call);
  const bool isRunning = std::count(running_.begin(), running_.end(), callable->function.identity()) != 0;
  if (isAwaited && !isRunning) return invoke(*callable, call);
  queue(Queued::AsyncCall, std::move(call));
  return {.kinds = Possible::kNextLink};
}

// Only `new Promise((resolve) => resolve())`.
Possible Prover::evaluateNew(Node expression) {
  const std::vector<Node> arguments = expression.list("arguments");
  const Possible type = evaluate(expression["callee"]);
  require(type.is(Possible::kObject) && arguments.size() == 1 &&
          arguments[0].is(Type::ArrowFunctionExpression));
  require(type == memory_.global("Promise") && !callableOf(type));
  const std::vector<Node> parameters = arguments[0].list("params");
  const Node body = arguments[0]["body"];
  require(parameters.size() == 1 && parameters[0].is(Type::Identifier) && body.is(Type::CallExpression) &&
          body["callee"].is(Type::Identifier) && body["callee"].name() == parameters[0].name() &&
          body.list("arguments").empty());
  return {.kinds = Possible::kFulfilled};
}

// With no other microtask to run in between, awaiting what is settled is only a pause.
Possible Prover::evaluateAwait(Node operand) {
  Possible value = operand.is(Type::CallExpression) ? evaluateCall(operand, true) : evaluate(operand);
  proof_.awaits = proof_.usesMicrotasks = true;
  if (value.is(Possible::kNextLink)) jump(waitsForNextLink_);
  if (!state_.isReached) return {};
  require(value.is(Possible::kPrimitive | Possible::kFulfilled) && state_.queued == Queued::Nothing);
  state_.hasAwaited = true;
  return value.may(Possible::kFulfilled) ? Possible{.kinds = Possible::kPrimitive} : value;
}

// Empty for anything but a function of the learner's.
std::optional<Prover::Callable> Prover::callableOf(const Possible& value) const {
  if (value.is(Possible::kClosure)) return Callable{value.closure->function, value.closure->context};
  void* const body = value.is(Possible::kObject) ? duk_learner_body(ctx_, value.object) : nullptr;
  if (body == nullptr) return std::nullopt;
  duk_push_heapptr(ctx_, body);
  const auto id = static_cast<compile::FunctionId>(duk_function_id(ctx_, -1));
  duk_pop(ctx_);

  const compile::Syntax* const syntax = tables_->units[tables_->functions[id].unit].syntax.get();
  const auto entry =
      std::find_if(tables_->sites.begin(), tables_->sites.end(), [&](const compile::Site& site) {
        return site.function == id && site.kind == compile::SiteKind::Enter;
      });
  *stepsLeft_ -= (entry - tables_->sites.begin()) / 100;
  require(syntax != nullptr && entry != tables_->sites.end() && compile::nodeOf(*entry).has("params"));
  return Callable{compile::nodeOf(*entry), std::make_shared<Context>(Context{.analysis = &syntax->analysis,
                                                                             .origin = {.closure = body}})};
}

Possible Prover::invoke(const Callable& callable, const Call& call) {
  const Node function = callable.function;
  const compile::FunctionInfo& info = *callable.context->analysis->function(function);
  const bool isRunning = std::count(running_.begin(), running_.end(), function.identity()) != 0;
  require(!isRunning && running_.size() < kMostCallsDeep && !info.isGenerator &&
          info.bodyScope == info.scope && info.kind != compile::FunctionKind::Constructor);
  running_.push_back(function.identity());
  const ContextPointer outer = std::exchange(context_, callable.context);
  Jumps outerJumps = std::exchange(jumps_, {});

  enter(*info.scope);
  if (info.kind != compile::FunctionKind::Arrow) {
    const bool isObject = call.receiver.is(Possible::kObject);
    memory_.write(state_.contents, cellOf(compile::kThis),
                  isObject ? call.receiver : Possible{.kinds = Possible::kAnything});
  }
  const std::vector<Node> parameters = function.list("params");
  for (std::size_t index = 0; index < parameters.size(); ++index) {
    const Cell cell = cellOf(parameters[index].name());
    require(memory_.read(state_.contents, cell).is(Possible::kUndefined));  // No function has the same name.
    if (index < call.arguments.size()) memory_.write(state_.contents, cell, call.arguments[index]);
  }
  const Node body = function["body"];
  Possible result{.kinds = Possible::kUndefined};
  if (body.is(Type::BlockStatement)) {
    execute(body);
  } else {
    result = evaluate(body);
  }
  require(!jumps_.throws.isReached);
  result = join(jumps_.result, state_.isReached ? result : Possible());
  state_ = merge(std::move(state_), jumps_.returns);

  jumps_ = std::move(outerJumps);
  context_ = outer;
  running_.pop_back();
  return result;
}

Possible Prover::callBuiltIn(const Call& call) {
  require(call.callee.is(Possible::kObject));
  duk_push_heapptr(ctx_, call.callee.object);
  const bool isBuiltIn = duk_is_function(ctx_, -1) != 0 && duk_is_bound_function(ctx_, -1) == 0 &&
                         duk_function_id(ctx_, -1) < 0 && duk_library_of(ctx_, -1) == 0;
  const std::string label = peekText(ctx_, -1, kApiLabelKey);
  const std::string name = peekText(ctx_, -1, "name");
  duk_pop(ctx_);
  require(isBuiltIn);
  if (!label.empty()) return callApi(label, call);

  if (isAmong(name, {"parseInt", "parseFloat", "Number", "String"})) {
    require(call.callee == memory_.global(name.c_str()) && !call.arguments.empty() &&
            arePrimitives(call.arguments));
    return name == "String" ? toText(call.arguments[0]) : Possible{.kinds = Possible::kNumeric};
  }
  const Possible& receiver = call.receiver;
  if (receiver.is(Possible::kString)) {
    require(isAmong(name, {"trim", "toUpperCase", "toLowerCase", "charAt", "slice", "substring"}) &&
            arePrimitives(call.arguments));
    return {.kinds = Possible::kString, .lengths = {0, receiver.lengths.high * 3}};
  }
  require(receiver.is(Possible::kObject));
  if (name == "push" && duk_is_plain_array(receiver.object)) {
    const Cell length = *memory_.property(receiver.object, "length");
    const Possible grown =
        binary("+", read(length), Possible::number(static_cast<double>(call.arguments.size())));
    memory_.write(state_.contents, length, grown);
    grownArrays_.insert(receiver.object);
    storesObjects_ = storesObjects_ || !arePrimitives(call.arguments);
    proof_.mayGrow = true;
    return grown;
  }
  if (name == "now" && receiver == memory_.global("Date")) return {.kinds = Possible::kNumber};
  if (isAmong(name, {"load", "exchange", "compareExchange", "pause"})) {
    require(receiver == memory_.global("Atomics"));
    return callAtomics(name, call.arguments);
  }
  require(receiver == memory_.global("Math"));
  return callMath(name, call.arguments);
}

Possible Prover::callApi(const std::string& label, const Call& call) {
  const std::span<const Possible> arguments = call.arguments;
  const Possible undefined{.kinds = Possible::kUndefined};
  if (isAmong(label, {"console.log", "console.info", "console.debug", "console.warn", "console.error"})) {
    for (const Possible& value : arguments) {
      require(value.is(Possible::kPrimitive | Possible::kLiteral | Possible::kObject));
      require(!value.may(Possible::kObject) || duk_is_plain_data(ctx_, value.object));
      printsObjects_ = printsObjects_ || value.may(Possible::kObject);
    }
    proof_.hasEffects = true;
    return undefined;
  }
  if (label == "Promise.resolve") {
    require(call.receiver == memory_.global("Promise") && arePrimitives(arguments));
    return {.kinds = Possible::kFulfilled};
  }

  require(!arguments.empty() && callableOf(arguments[0]).has_value());
  if (isAmong(label, {"setTimeout", "setInterval", "setImmediate", "requestAnimationFrame"})) {
    // No task gets a turn.
    require(arePrimitives(arguments.subspan(1)) && call.receiver.is(Possible::kAnything));
    proof_.hasEffects = proof_.mayGrow = true;
    return {.kinds = Possible::kAnything};
  }
  Call next{.callee = arguments[0]};
  if (label == "process.nextTick") {
    next.arguments.assign(arguments.begin() + 1, arguments.end());
    proof_.usesTicks = true;
  } else {
    require(label == "queueMicrotask" || (label == "then" && call.receiver.is(Possible::kFulfilled)));
    if (label == "then") next.arguments = {{.kinds = Possible::kPrimitive}};
    proof_.usesMicrotasks = true;
  }
  queue(Queued::Microtask, std::move(next));
  return label == "then" ? Possible{.kinds = Possible::kNextLink} : undefined;
}

void Prover::queue(Queued kind, Call next) {
  require(kind == Queued::Microtask || state_.queued == Queued::Nothing);
  state_.queued = state_.queued == Queued::Nothing ? kind : Queued::Several;
  state_.next = std::move(next);
}

}  // namespace loopscope::runtime::endless
