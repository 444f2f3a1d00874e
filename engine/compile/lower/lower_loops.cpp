#include <algorithm>
#include <utility>

#include "compile/lower/lowering.h"

namespace loopscope::compile {
namespace {

/// The statements of a loop's body, without the empty ones.
std::vector<Node> statementsOf(Node body) {
  std::vector<Node> statements = body.is(Type::BlockStatement) ? body.list("body") : std::vector{body};
  std::erase_if(statements, [](Node statement) { return statement.is(Type::EmptyStatement); });
  return statements;
}

bool isClockRead(Node node) {
  if (node.is(Type::NewExpression))
    return describe(node["callee"]) == "Date" && node.list("arguments").empty();
  if (!node.is(Type::CallExpression)) return false;
  const Node callee = node["callee"];
  const std::string name = describe(callee);
  if (name == "Date.now" || name.ends_with("performance.now") || name == "process.uptime" ||
      name.ends_with("hrtime.bigint"))
    return true;
  return (name.ends_with(".getTime") || name.ends_with(".valueOf")) && isClockRead(callee["object"]);
}

/// Whether the code has no effect but to store the time in variables. `readsClock` is set if it reads it.
bool onlyReads(Node node, bool& readsClock) {
  if (isClockRead(node)) return readsClock = true;
  switch (node.type()) {
    case Type::AssignmentExpression:
      return node.text("operator") == "=" && node["left"].is(Type::Identifier) &&
             isClockRead(node["right"]) && onlyReads(node["right"], readsClock);
    case Type::CallExpression:
      return describe(node["callee"]).ends_with(".getTime") && onlyReads(node["callee"], readsClock);
    case Type::BinaryExpression:
    case Type::BlockStatement:
    case Type::BreakStatement:
    case Type::ContinueStatement:
    case Type::EmptyStatement:
    case Type::ExpressionStatement:
    case Type::Identifier:
    case Type::IfStatement:
    case Type::Literal:
    case Type::LogicalExpression:
    case Type::MemberExpression:
    case Type::Other:
    case Type::ReturnStatement:
    case Type::ThisExpression:
    case Type::UnaryExpression:
    case Type::VariableDeclaration: {
      const std::vector<Node> children = node.children();
      return std::all_of(children.begin(), children.end(),
                         [&](Node child) { return onlyReads(child, readsClock); });
    }
    default: return false;
  }
}

bool assigns(Node node) {
  const std::vector<Node> children = node.children();
  return node.is(Type::AssignmentExpression) || std::any_of(children.begin(), children.end(), assigns);
}

/// How much `i++`, `i--` or `i += 2` adds to `counter`, or "" if `update` is anything else.
std::string stepOf(Node update, const std::string& counter) {
  const std::string operation = update.text("operator");
  const Node target = update[update.is(Type::UpdateExpression) ? "argument" : "left"];
  if (!target.is(Type::Identifier) || target.name() != counter) return "";
  if (operation == "++" || operation == "--") return operation.substr(1) + "1";
  const bool addsNumber = (operation == "+=" || operation == "-=") && update["right"].has("number");
  return addsNumber ? operation.substr(0, 1) + update["right"].name() : "";
}

/// Whether a loop's limit is made of numbers and of variables other than the counter.
bool isConstant(Node limit, const std::string& counter) {
  if (limit.is(Type::BinaryExpression)) {
    return isConstant(limit["left"], counter) && isConstant(limit["right"], counter);
  }
  return limit.has("number") || (limit.is(Type::Identifier) && limit.name() != counter);
}

}  // namespace

bool waitsOnClock(Node loop) {
  bool readsClock = false;
  return !loop.has("left") && onlyReads(loop["test"], readsClock) && onlyReads(loop["update"], readsClock) &&
         onlyReads(loop["body"], readsClock) && readsClock;
}

///   debugger ENTER; try { for (...) { debugger ITERATION; ... } } finally { debugger EXIT; }
Lowering::Code Lowering::lowerLoop(Node loop) {
  Range head{.start = loop.start(), .end = loop["body"].start()};
  while (source_.slice(head.end - 1, head.end) <= " ") --head.end;
  if (loop.is(Type::DoWhileStatement)) {
    head = {.start = loop["body"].end(), .end = loop.end()};
    while (source_.slice(head.start, head.start + 1) <= " ") ++head.start;
  }
  const auto id = static_cast<LoopId>(tables_.loops.size());
  const bool waits = waitsOnClock(loop);
  tables_.loops.push_back({.range = source_.range(loop.start(), loop.end()),
                           .head = static_cast<SiteId>(tables_.sites.size()),
                           .waitsOnClock = waits,
                           .changesNothing = waits && !assigns(loop["test"]) && !assigns(loop["update"]) &&
                                             !assigns(loop["body"])});
  const auto lowerBody = [&] {
    tables_.loops[id].labels = frame_.targets.back().labels;
    const int exits = frame_.exits;
    Code code = loop.has("left") ? lowerForEach(loop, head, id) : lowerFor(loop, head, id);
    const bool hasCourse = loop.has("left") || (loop.has("test") && loop.has("update"));
    tables_.loops[id].runsItsCourse = hasCourse && exits == frame_.exits && !frame_.targets.back().isBroken;
    return code;
  };
  const Code start = concat({loopHook(SiteKind::LoopEnter, loop, head, id), setCompletion("void 0")});
  const Code body = asJumpTarget({.isLoop = true}, lowerBody);
  return start + thenAlways(body, loopHook(SiteKind::LoopExit, loop, head, id));
}

Lowering::Code Lowering::loopHook(SiteKind kind, Node loop, const Range& head, LoopId id) {
  Code code = hook(kind, loop, head.start, head.end);
  tables_.sites.back().loop = id;
  return code;
}

Lowering::Code Lowering::lowerIteration(Node loop, const Range& head, LoopId id) {
  const Code announcement = loopHook(SiteKind::LoopIteration, loop, head, id);
  const Code body = lowerStatement(loop["body"]);
  if (!frame_.targets.back().isContinued) return announcement + body;
  return concat({announcement, label("continue"), ":{", body, "}"});
}

/// `for`, `while` and `do` stay as they are, unless a closure captures a variable of the head. Then each
/// iteration gets a copy of the last one's, and the update works on the copy:
///
///   with var (_$1 = {i: void 0}) { i = 0; }
///   for (_$2 = false; ; _$2 = true) with var (_$1 = {i: _$1.i}) { if (_$2) i++; if (!(i < 3)) break; ... }
Lowering::Code Lowering::lowerFor(Node loop, const Range& head, LoopId id) {
  const ScopeInfo* const scope = analysis_.scope(loop);
  const auto lowerPart = [&](const char* key, const char* otherwise) {
    return loop.has(key) ? lowerExpression(loop[key]) : otherwise;
  };
  const auto lowerStart = [&] {
    const Code start =
        loop["init"].is(Type::VariableDeclaration) ? lowerVariables(loop["init"]) : lowerPart("init", "");
    return concat({start, ";", skipAhead(loop, id)});
  };
  const bool testsLast = loop.is(Type::DoWhileStatement);
  const auto isCopied = [&](const Variable* variable) { return livesInEnvironment(*variable, *scope); };

  if (std::none_of(scope->stored.begin(), scope->stored.end(), isCopied)) {
    return inScope(scope, [&] {
      if (testsLast)
        return concat({"do{", lowerIteration(loop, head, id), "}while(", lowerPart("test", ""), ");"});
      return concat({lowerStart(), "for(;", lowerPart("test", ""), ";", lowerPart("update", ""), "){",
                     lowerIteration(loop, head, id), "}"});
    });
  }

  const Code environment = temporary();
  const Code isLater = temporary();
  const auto lowerFirst = [&] {
    std::vector<Code> values;
    for (const Variable* variable : scope->stored) {
      const Code name = escapeName(variable->storage);
      if (isCopied(variable)) values.push_back(concat({name, ":", name}));
    }
    return concat({lowerStart(), environment, "={", commaSeparated(values), "};"});
  };
  const auto lowerNext = [&] {
    return concat({"if(", isLater, ")", lowerPart("update", ""), ";if(", testsLast ? isLater + "&&!" : "!",
                   lowerPart("test", "true"), ")break;", lowerIteration(loop, head, id)});
  };
  return concat({inScope(scope, lowerFirst), "for(", isLater, "=false;;", isLater, "=true)",
                 inScope(scope, lowerNext, environment)});
}

/// An empty counting loop jumps to near its end, and its time is charged.
///
///   for (let i = 0; i < n; i++) {}   =>   i = 0; i = _$.skipAhead(i, "<", n, +1); for (; i < n; i++) {}
Lowering::Code Lowering::skipAhead(Node loop, LoopId id) {
  const Node test = loop["test"];
  const std::string comparison = test.text("operator");
  const bool compares = comparison == "<" || comparison == "<=" || comparison == ">" || comparison == ">=";
  if (isLibrary_ || !compares || !test["left"].is(Type::Identifier) || loop.is(Type::DoWhileStatement))
    return "";

  std::vector<Node> updates;
  for (const Node statement : statementsOf(loop["body"])) updates.push_back(statement["expression"]);
  if (loop.has("update")) updates.push_back(loop["update"]);
  const std::string counter = test["left"].name();
  const std::string step = updates.size() == 1 ? stepOf(updates.front(), counter) : "";
  if (step.empty() || !isConstant(test["right"], counter) || !withObjects(counter).empty()) return "";

  const Variable* variable = scope_->lookup(counter);
  if (variable != nullptr && variable->kind == BindingKind::Const) return "";
  tables_.loops[id].skipsAhead = true;
  const Reference reference = variableReference(test["left"]);
  return reference.put(concat({"_$.skipAhead(", reference.get, ",", quote(comparison), ",",
                               lowerExpression(test["right"]), ",", step, ")"})) +
         ";";
}

///   for (const x of xs) body
///
/// becomes the following. `for await` is the same with other helpers, and `for in` is Duktape's own.
///
///   _$1 = _$.iterate(xs);
///   try { while (_$.step(_$1)) { x = _$1.value; body } }
///   catch (_$error) { _$.abort(_$1, _$error); throw _$error; } finally { _$.close(_$1); }
Lowering::Code Lowering::lowerForEach(Node loop, const Range& head, LoopId id) {
  const ScopeInfo* const scope = analysis_.scope(loop);
  const Node left = loop["left"];
  const Node right = loop["right"];
  const bool declares = left.is(Type::VariableDeclaration);
  const Node declarator = declares ? left.list("declarations").front() : Node();
  const Code source = temporary();
  const auto lowerBody = [&](const Code& value) {
    const Store store = declares && left.text("kind") != "var" ? Store::Initialize : Store::Assign;
    const auto bind = [&] {
      return lowerStore(declares ? declarator["id"] : left, value, store, {.text = ".for"}) + ";";
    };
    return inScope(scope, [&] { return concat({closingIterators(bind), lowerIteration(loop, head, id)}); });
  };
  // The loop's own variables are in their dead zone while `right` is evaluated.
  const Code start = inScope(scope, [&] {
    return concat(
        {declarator.has("init") ? lowerVariables(left) : "", source, "=", lowerExpression(right), ";"});
  });
  if (loop.is(Type::ForInStatement)) {
    const Code key = temporary();
    return concat({start, "for(", key, " in ", source, ")", lowerBody(key)});
  }

  const bool isAsync = loop.flag("await");
  if (!isAsync) tables_.loops[id].iterator = source;
  const std::string_view flavor = isAsync ? "Async(" : "(";
  const Code at = mark(addSite(isAsync ? SiteKind::Suspension : SiteKind::Expression, head.start, head.end));
  const Code message = notIterableMessage(right, isAsync ? "async iterable" : "iterable");
  return concat({start,
                 source,
                 "=_$.iterate",
                 flavor,
                 source,
                 ",",
                 message,
                 markExpression(right),
                 ");",
                 "try{while(_$.step",
                 flavor,
                 source,
                 at,
                 "))",
                 lowerBody(source + ".value"),
                 "}",
                 "catch(_$error){_$.abort",
                 flavor,
                 source,
                 ",_$error",
                 at,
                 ");throw _$error}",
                 "finally{_$.close",
                 flavor,
                 source,
                 at,
                 ")}"});
}

}  // namespace loopscope::compile
