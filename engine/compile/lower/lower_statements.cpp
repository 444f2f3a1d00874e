#include <algorithm>
#include <utility>

#include "compile/lower/lowering.h"

namespace loopscope::compile {

Lowering::Code Lowering::lowerStatements(const std::vector<Node>& statements) {
  Code code;
  for (const Node statement : statements) code += lowerStatement(statement);
  return code;
}

Lowering::Code Lowering::lowerStatement(Node statement) {
  const int temporariesInUse = frame_.temporariesInUse;
  Code code = closingIterators([&] { return dispatchStatement(statement); });
  frame_.temporariesInUse = temporariesInUse;
  return code;
}

/// An array pattern must close its iterator if one of its parts throws. An expression cannot catch, so the
/// statement around it does.
Lowering::Code Lowering::closingIterators(const std::function<Code()>& lowerCode) {
  std::vector<Code> outer = std::exchange(frame_.openIterators, {});
  Code code = lowerCode();
  const std::vector<Code> iterators = std::exchange(frame_.openIterators, std::move(outer));
  if (iterators.empty()) return code;
  for (const Code& iterator : iterators) {
    code = concat({"try{", code, "}catch(_$error){_$.abort(", iterator, ",_$error);throw _$error}"});
  }
  return code;
}

Lowering::Code Lowering::dispatchStatement(Node statement) {
  const auto announce = [&] {
    if (statement.flag("isGenerated")) return Code();
    return hook(SiteKind::Statement, statement, statement.start(), statement.end());
  };
  switch (statement.type()) {
    case Type::ExpressionStatement:
      if (statement.text("directive") == "use strict") return setCompletion("\"use strict\"");
      if (frame_.info->kind == FunctionKind::Eval) {
        return concat({announce(), setCompletion(lowerExpression(statement["expression"]))});
      }
      return concat({announce(), lowerExpression(statement["expression"]), ";"});
    case Type::VariableDeclaration: return concat({announce(), lowerVariables(statement)});
    case Type::FunctionDeclaration:
      return inScope(analysis_.scope(statement), [&] { return lowerBlockFunction(statement); });
    case Type::ClassDeclaration:
      return concat({announce(), storageOf(statement.has("id") ? statement["id"].name() : kDefault), "=",
                     lowerClass(statement, {.text = "default"}), ";"});
    case Type::BlockStatement:
    case Type::StaticBlock:
      return inScope(analysis_.scope(statement), [&] { return lowerStatements(statement.list("body")); });
    case Type::IfStatement: return lowerIf(statement);
    case Type::SwitchStatement: return lowerSwitch(statement);
    case Type::ForStatement:
    case Type::ForInStatement:
    case Type::ForOfStatement:
    case Type::WhileStatement:
    case Type::DoWhileStatement: return lowerLoop(statement);
    case Type::TryStatement: return lowerTry(statement);
    case Type::WithStatement: return lowerWith(statement);
    case Type::LabeledStatement: return lowerLabeled(statement);
    case Type::BreakStatement:
    case Type::ContinueStatement: return concat({announce(), lowerJump(statement)});
    case Type::ReturnStatement: return concat({announce(), lowerReturn(statement["argument"])});
    case Type::ThrowStatement: {
      ++frame_.exits;
      const Code announcement = announce();
      return concat(
          {announcement, "throw(", lowerExpression(statement["argument"]), frame_.statementMark, ");"});
    }
    case Type::DebuggerStatement:
      return hook(SiteKind::Debugger, statement, statement.start(), statement.end());
    case Type::ExportNamedDeclaration:
    case Type::ExportDefaultDeclaration: return lowerExport(statement);
    default: return "";
  }
}

/// An eval's result is the value of the last statement that has one.
Lowering::Code Lowering::setCompletion(const Code& value) const {
  return frame_.info->kind == FunctionKind::Eval ? concat({"_$completion=", value, ";"}) : "";
}

/// The offset after the `)` of a statement such as `if (test)`.
std::uint32_t Lowering::endOfHead(Node statement, Node lastInHead) const {
  std::uint32_t end = lastInHead.end();
  while (end < statement.end() && source_.slice(end, end + 1) != ")") ++end;
  return std::min(end + 1, statement.end());
}

/// The scope has made the variables, so a declaration only stores.
///
///   let a = 1, b;   =>   a = 1; b = void 0;
Lowering::Code Lowering::lowerVariables(Node declaration) {
  const Store store = declaration.text("kind") == "var" ? Store::Assign : Store::Initialize;
  Code code;
  for (const Node declarator : declaration.list("declarations")) {
    const Node target = declarator["id"];
    const Node value = declarator["init"];
    if (!value && store == Store::Assign) continue;
    code += lowerStore(target, value ? lowerNamed(value, nameFor(target)) : "void 0", store,
                       target.is(Type::Identifier) ? Origin{} : originOf(value)) +
            ";";
  }
  return code;
}

/// The function was made when its block was entered. Sloppy code now lets it out of the block.
Lowering::Code Lowering::lowerBlockFunction(Node declaration) {
  const auto legacy = analysis_.legacyVarOfNode.find(declaration.identity());
  if (legacy == analysis_.legacyVarOfNode.end()) return "";
  return concat({escapeName(legacy->second->storage), "=", storageOf(declaration["id"].name()), ";"});
}

Lowering::Code Lowering::lowerIf(Node statement) {
  const Node alternate = statement["alternate"];
  return concat(
      {hook(SiteKind::Statement, statement, statement.start(), endOfHead(statement, statement["test"])),
       setCompletion("void 0"), "if(", lowerExpression(statement["test"]), "){",
       lowerStatement(statement["consequent"]), "}",
       alternate ? concat({"else{", lowerStatement(alternate), "}"}) : ""});
}

/// The value is copied first: it is evaluated outside the cases' scope, and a case's test may change it.
Lowering::Code Lowering::lowerSwitch(Node statement) {
  const Node discriminant = statement["discriminant"];
  const Code value = temporary();
  const auto lowerCases = [&] {
    Code cases;
    for (const Node clause : statement.list("cases")) {
      cases += concat({clause.has("test") ? concat({"case ", lowerExpression(clause["test"])}) : "default",
                       ":", lowerStatements(clause.list("consequent"))});
    }
    return concat({"switch(", value, "){", cases, "}"});
  };
  return concat(
      {hook(SiteKind::Statement, statement, statement.start(), endOfHead(statement, discriminant)),
       setCompletion("void 0"), value, "=", lowerExpression(discriminant), ";",
       asJumpTarget({.isSwitch = true}, [&] { return inScope(analysis_.scope(statement), lowerCases); })});
}

///   catch ({message}) {...}   =>   catch (_$error) { message_$7 = _$error.message; ... }
///
/// A generator's return() travels as an exception, which only `finally` may see.
Lowering::Code Lowering::lowerTry(Node statement) {
  Code code = concat({setCompletion("void 0"), "try{", lowerStatement(statement["block"]), "}"});
  if (const Node handler = statement["handler"]) {
    const auto lowerHandler = [&] {
      const Node parameter = handler["param"];
      const auto bind = [&] {
        return lowerStore(parameter, "_$error", Store::Initialize, {.text = ".catch"}) + ";";
      };
      return concat({parameter ? closingIterators(bind) : "", lowerStatement(handler["body"])});
    };
    code += concat({"catch(_$error){", frame_.info->isGenerator ? "_$.letReturnPass(_$error);" : "",
                    setCompletion("void 0"), inScope(analysis_.scope(handler), lowerHandler), "}"});
  }
  if (const Node finalizer = statement["finalizer"]) {
    const bool keepsCompletion = frame_.info->kind == FunctionKind::Eval;
    const Code completion = keepsCompletion ? temporary() : "";
    code += concat({"finally{", keepsCompletion ? completion + "=_$completion;" : "", setCompletion("void 0"),
                    lowerStatement(finalizer), setCompletion(completion), "}"});
  }
  return code;
}

/// The object is kept in a variable, and each name in the body asks it first: see variableReference().
Lowering::Code Lowering::lowerWith(Node statement) {
  const Code object = temporary();
  const auto lowerBody = [&] {
    return concat({storageOf(kWith), "=", object, ";", lowerStatement(statement["body"])});
  };
  return concat(
      {hook(SiteKind::Statement, statement, statement.start(), endOfHead(statement, statement["object"])),
       setCompletion("void 0"), object, "=_$.toObject(", lowerExpression(statement["object"]), ");",
       inScope(analysis_.scope(statement), lowerBody)});
}

Lowering::Code Lowering::lowerReturn(Node argument) {
  ++frame_.exits;
  Code value = argument ? lowerExpression(argument) : "void 0";
  // What a derived constructor returns is checked after its `finally` blocks: see traceBody().
  if (frame_.info->isDerivedConstructor) return concat({"_$result=", value, ";break _$body;"});
  if (argument && frame_.info->isAsync && frame_.info->isGenerator) {
    value = concat(
        {"_$.await(", value, mark(addSite(SiteKind::Suspension, argument.start(), argument.end())), ")"});
  }
  return concat({"return(", value, ");"});
}

Lowering::Code Lowering::lowerLabeled(Node statement) {
  frame_.pendingLabels.push_back(statement["label"].name());
  const Node body = statement["body"];
  const bool isLoop = body.has("body") && analysis_.scope(body) != nullptr &&
                      !body.is(Type::BlockStatement) && !body.is(Type::WithStatement);
  if (isLoop || body.is(Type::LabeledStatement)) return dispatchStatement(body);
  return asJumpTarget({}, [&] { return lowerStatement(body); });
}

/// Lowering wraps loops in other statements, so every jump becomes a `break` to a label of our own.
Lowering::Code Lowering::lowerJump(Node statement) {
  const bool isBreak = statement.is(Type::BreakStatement);
  const Node name = statement["label"];
  if (name) ++frame_.exits;
  const auto target =
      std::find_if(frame_.targets.rbegin(), frame_.targets.rend(), [&](const JumpTarget& each) {
        if (name) return std::find(each.labels.begin(), each.labels.end(), name.name()) != each.labels.end();
        return each.isLoop || (isBreak && each.isSwitch);
      });
  (isBreak ? target->isBroken : target->isContinued) = true;
  return concat(
      {isBreak ? "break _$break" : "break _$continue", std::to_string(frame_.targets.rend() - target), ";"});
}

Lowering::Code Lowering::asJumpTarget(JumpTarget target, const std::function<Code()>& lowerBody) {
  target.labels = std::exchange(frame_.pendingLabels, {});
  frame_.targets.push_back(std::move(target));
  Code code = lowerBody();
  if (frame_.targets.back().isBroken) code = concat({label("break"), ":{", code, "}"});
  frame_.targets.pop_back();
  return code;
}

/// A label of the innermost target.
Lowering::Code Lowering::label(std::string_view kind) const {
  return concat({"_$", kind, std::to_string(frame_.targets.size())});
}

}  // namespace loopscope::compile
