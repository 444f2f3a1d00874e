#include <algorithm>
#include <utility>

#include "base/text.h"
#include "compile/lower/lowering.h"

namespace loopscope::compile {
namespace {

bool isOptional(Node parameter) {
  return parameter.is(Type::AssignmentPattern) || parameter.is(Type::RestElement);
}

std::string argumentAt(std::size_t index) {
  return "_$argument" + std::to_string(index);
}

std::string_view accessorPrefix(FunctionKind kind) {
  if (kind == FunctionKind::Getter) return "get ";
  return kind == FunctionKind::Setter ? "set " : "";
}

/// The support function that gives a generator or async function its behaviour, by running it on a coroutine.
std::string_view wrapperOf(const FunctionInfo& info) {
  if (info.isGenerator) return info.isAsync ? "_$.asyncGenerator" : "_$.generator";
  return info.isAsync ? "_$.async" : "";
}

}  // namespace

/// `whole` is the text of a method, which starts before its function does.
///
///   async function f(a) { return () => this; }
///
/// becomes
///
///   _$.async(function [7, 0, 1, "f"](a) { var _$this = this; return function [8, 0, 0, ""]() { return
///   _$this; }; })
Lowering::Code Lowering::lowerFunction(Node node, const Name& name, Node whole) {
  const FunctionInfo& info = *analysis_.function(node);
  const Node id = node["id"];
  const std::string_view prefix = accessorPrefix(info.kind);
  Name own = id ? Name{.text = id.name()} : name;
  if (own.computedKey.empty() || !own.text.empty()) own.text.insert(0, prefix);
  Code code = emitFunction(info, whole ? whole : node, own, node.list("params"),
                           [&] { return lowerFunctionBody(node); });
  if (!own.computedKey.empty())
    code = concat({"_$.rename(", code, ",", own.computedKey, ",", quote(prefix), ")"});
  if (!id || !node.is(Type::FunctionExpression)) return code;
  return concat({"(", escapeName(analysis_.scope(node)->own(id.name())->storage), "=", code, ")"});
}

Lowering::Code Lowering::emitFunction(const FunctionInfo& info, Node whole, const Name& name,
                                      const std::vector<Node>& parameters,
                                      const std::function<Code()>& lowerBody, const Code& prologue) {
  describeFunction(info, whole, name);
  Frame outerFrame = std::exchange(frame_, {.info = &info});
  const ScopeInfo* const outerScope = std::exchange(scope_, info.scope);

  const bool hasSimpleParameters = info.bodyScope == info.scope;
  std::vector<Code> formals;
  for (const Node parameter : parameters) {
    if (parameter.is(Type::RestElement)) break;
    formals.push_back(hasSimpleParameters ? storageOf(parameter.name()) : argumentAt(formals.size()));
  }
  if (info.kind == FunctionKind::Script && info.scope->kind != ScopeKind::Global) {
    formals = {"exports", "require", "module", "__filename", "__dirname"};
  }
  // A module's variables are in its shell, where other modules can reach them before it runs.
  const Code start =
      concat({isLibrary_ ? text::concat("debugger ", kLibrarySite, ";") : "", prologue, lowerContext(info),
              info.kind == FunctionKind::Module ? "" : initializeScope(*scope_)});
  const Code bound = hasSimpleParameters ? "" : closingIterators([&] { return lowerParameters(parameters); });
  const Code body = traceBody(info, whole, bound, lowerBody());

  const bool isConstructor = info.kind == FunctionKind::Constructor ||
                             (info.kind == FunctionKind::Function && !info.isAsync && !info.isGenerator);
  const auto length = std::find_if(parameters.begin(), parameters.end(), isOptional) - parameters.begin();
  const Code function = concat(
      {"function[", std::to_string(isLibrary_ ? 0 : info.id), isConstructor ? ",1," : ",0,",
       std::to_string(length), ",", quote(name.text), "](", commaSeparated(formals), "){",
       scope_->isStrict ? "\"use strict\";" : "",
       frame_.variables.empty() ? "" : concat({"var ", commaSeparated(frame_.variables), ";"}), start, body});
  frame_ = std::move(outerFrame);
  scope_ = outerScope;
  // What follows on this line belongs to the outer function again.
  return concat({wrapperOf(info), "(", function, frame_.statementMark, "}",
                 info.isGenerator && !hasSimpleParameters ? ",true)" : ")"});
}

/// Copies `this`, `arguments` and the like to variables, which arrow functions can close over.
Lowering::Code Lowering::lowerContext(const FunctionInfo& info) {
  Code code;
  for (const Variable* variable : info.scope->variables) {
    Code value;
    if (variable->kind == BindingKind::This && !info.isDerivedConstructor) value = "this";
    if (variable->kind == BindingKind::Arguments) value = "_$.makeIterable(arguments)";
    if (variable->name == kNewTarget) value = "new.target";
    if (variable->name == kHome)
      value = info.homeKeeper->storage + (info.homeIsPrototype ? ".prototype" : "");
    if (!value.empty()) code += concat({variable->storage, "=", value, ";"});
  }
  return code;
}

///   (a, b = a, ...c)   =>   a = _$argument0; b = _$argument1 === void 0 ? a : _$argument1; c =
///   rest(arguments, 2);
Lowering::Code Lowering::lowerParameters(const std::vector<Node>& parameters) {
  Code code;
  for (std::size_t index = 0; index < parameters.size(); ++index) {
    const Node parameter = parameters[index];
    const bool isRest = parameter.is(Type::RestElement);
    code +=
        lowerStore(isRest ? parameter["argument"] : parameter,
                   isRest ? concat({"_$.restOf(arguments,", std::to_string(index), ")"}) : argumentAt(index),
                   Store::Initialize, {});
    code += ";";
  }
  return code;
}

Lowering::Code Lowering::lowerFunctionBody(Node node) {
  const FunctionInfo& info = *frame_.info;
  const Node body = node["body"];
  const auto lowerBody = [&] {
    if (body.is(Type::BlockStatement)) return lowerStatements(body.list("body"));
    return closingIterators([&] {
      return concat({hook(SiteKind::Statement, body, body.start(), body.end()), lowerReturn(body)});
    });
  };
  if (info.bodyScope == info.scope) return lowerBody();

  // A `var` with a parameter's name is another variable, which starts with the same value.
  Code copies;
  for (const Variable* variable : info.bodyScope->variables) {
    const Variable* parameter = info.scope->own(variable->name);
    if (variable->kind != BindingKind::Var || parameter == nullptr || parameter->storage.empty()) continue;
    copies += concat({escapeName(variable->storage), "=", escapeName(parameter->storage), ";"});
  }
  return copies + inScope(info.bodyScope, lowerBody);
}

/// Puts the body between its Enter and Leave hooks.
Lowering::Code Lowering::traceBody(const FunctionInfo& info, Node whole, const Code& parameters,
                                   const Code& body) {
  const Node function = whole.has("value") ? whole["value"] : whole;
  const bool hasHead = function.has("params") || whole.has("superClass");
  const Code enter =
      hook(SiteKind::Enter, function, whole.start(), hasHead ? function["body"].start() : whole.end());
  const std::uint32_t last = std::max(whole.end(), 1U) - 1;
  const Code leave = hook(SiteKind::Leave, function, last, whole.end());

  // A generator binds its parameters when it is called, and enters its body at the first next().
  if (info.isGenerator) {
    return concat({parameters, parameters.empty() ? "" : "_$.pauseBeforeBody();", enter, "try{", body,
                   "}catch(_$error){return _$.returnedValue(_$error)}finally{", leave, "}"});
  }
  if (info.isDerivedConstructor) {
    return enter + thenAlways(concat({"var _$result;", parameters, "_$body:{", body,
                                      "}return _$.derivedResult(_$result,", storageOf(kThis), ")"}),
                              leave);
  }
  const Code fields = info.kind == FunctionKind::Constructor ? initializeFields("this") + ";" : "";
  return enter + thenAlways(concat({fields, parameters, body}), leave);
}

void Lowering::describeFunction(const FunctionInfo& info, Node whole, const Name& name) {
  Function& function = tables_.functions[info.id];
  function.kind = info.kind;
  function.isAsync = info.isAsync;
  function.isGenerator = info.isGenerator;
  function.name = text::fromCesu8(name.text);
  function.inferredName = text::fromCesu8(name.inferred);
  function.range = source_.range(whole.start(), whole.end());
  function.unit = unit_;
  function.scope = info.scope->id;

  std::string_view source = source_.slice(whole.start(), whole.end());
  if (whole.flag("static") && source.starts_with("static"))
    source = text::trim(source.substr(std::string_view("static").size()));
  function.byteCount = static_cast<std::uint32_t>(source.size());
  function.firstByte = source_.byteOffset(whole.end()) - function.byteCount;

  const Node body = (whole.has("value") ? whole["value"] : whole)["body"];
  const std::vector<Node> statements = body.list("body");
  if (!body.is(Type::BlockStatement)) {
    function.firstWords = source_.firstWords(body.start(), body.end());
  } else if (!statements.empty()) {
    function.firstWords = source_.firstWords(statements.front().start(), statements.back().end());
  }
}

}  // namespace loopscope::compile
