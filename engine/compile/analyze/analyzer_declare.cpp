#include <algorithm>

#include "compile/analyze/analyzer.h"

namespace loopscope::compile {
namespace {

/// Brackets are limited by the parser. This bounds what nests without them, such as `a + b + c + ...`.
constexpr int kMaxTreeDepth = 800;

[[noreturn]] void refuse(Node node, const std::string& what) {
  throw Refusal{Diagnostic::Kind::Unsupported, what + " not supported", node.start(), node.end()};
}

FunctionKind methodKind(Node member) {
  const std::string kind = member.text("kind");
  if (kind == "get") return FunctionKind::Getter;
  if (kind == "set") return FunctionKind::Setter;
  return kind == "constructor" ? FunctionKind::Constructor : FunctionKind::Method;
}

/// Whether a member of a class needs the static or the instance initializer.
bool needsInitializer(Node member, bool isStatic) {
  if (member.is(Type::StaticBlock)) return isStatic;
  return member.flag("static") == isStatic &&
         (member.is(Type::PropertyDefinition) || member["key"].is(Type::PrivateIdentifier));
}

}  // namespace

ScopeInfo& Analyzer::openScope(ScopeKind kind, Node node) {
  ScopeInfo& scope = analysis_.scopes.emplace_back();
  scope.id = static_cast<ScopeId>(tables_.scopes.size());
  tables_.scopes.emplace_back();
  scope.kind = kind;
  scope.parent = scope_;
  if (scope_ != nullptr) {
    scope.function = scope_->function;
    scope.isStrict = scope_->isStrict;
    scope.isInLoop = scope_->isInLoop;
  }
  if (node) analysis_.scopeOfNode[node.identity()] = &scope;
  scope_ = &scope;
  return scope;
}

FunctionInfo& Analyzer::openFunction(Node node, FunctionKind kind, Implied implied) {
  FunctionInfo& function = analysis_.functions.emplace_back();
  function.id = static_cast<FunctionId>(tables_.functions.size());
  tables_.functions.emplace_back();
  function.kind = kind;
  function.parent = scope_ != nullptr ? scope_->function : nullptr;
  function.isAsync = node.flag("async");
  function.isGenerator = node.flag("generator");
  function.scope = function.bodyScope = &openScope(ScopeKind::Function);
  scope_->function = &function;
  scope_->holdsVars = true;
  scope_->isInLoop = false;
  analysis_.functionOfNode[Analysis::functionKey(node, implied)] = &function;
  return function;
}

/// Declares what arrow functions borrow from the function around them.
void Analyzer::declareContext(FunctionInfo& function) {
  declare(*function.scope, kThis, BindingKind::This);
  declare(*function.scope, kNewTarget, BindingKind::Internal);
  declare(*function.scope, "arguments", BindingKind::Arguments);
}

void Analyzer::setHome(FunctionInfo& method, Variable* keeper, bool isPrototype) {
  method.homeKeeper = keeper;
  method.homeIsPrototype = isPrototype;
}

Variable& Analyzer::declare(ScopeInfo& scope, const std::string& name, BindingKind kind) {
  Variable*& variable = scope.byName[name];
  if (variable == nullptr) {
    variable = &analysis_.variables.emplace_back();
    variable->name = name;
    variable->kind = kind;
    variable->scope = &scope;
    scope.variables.push_back(variable);
  } else if (kind != BindingKind::Var && variable->kind != BindingKind::Parameter) {
    variable->kind = kind;
  }
  return *variable;
}

void Analyzer::declareLexical(const std::string& name, BindingKind kind, std::uint32_t readyAt) {
  Variable& variable = declare(*scope_, name, kind);
  variable.hasDeadZone = true;
  variable.readyAt = readyAt;
}

void Analyzer::use(const std::string& name, Node node, Access access) {
  uses_.push_back({{name, node.start(), node.end()}, scope_, access});
}

void Analyzer::visit(Node node) {
  if (!node) return;
  if (++depth_ > kMaxTreeDepth) {
    throw Refusal{Diagnostic::Kind::Limit, "The code is nested too deeply", node.start(), node.start() + 1};
  }
  dispatch(node);
  --depth_;
}

void Analyzer::dispatch(Node node) {
  switch (node.type()) {
    case Type::Identifier:
    case Type::PrivateIdentifier: return use(node.name(), node);
    case Type::ThisExpression: return use(kThis, node);
    case Type::Super: use(kHome, node); return use(kThis, node);
    case Type::MetaProperty:
      if (node["meta"].name() == "new") use(kNewTarget, node);
      return;
    case Type::Literal: return;
    case Type::MemberExpression:
      visit(node["object"]);
      if (node.flag("computed") || node["property"].is(Type::PrivateIdentifier)) visit(node["property"]);
      return;
    case Type::UnaryExpression:
      if (node.text("operator") != "typeof" || !node["argument"].is(Type::Identifier)) break;
      return use(node["argument"].name(), node["argument"], Access::TypeOf);
    case Type::AssignmentExpression: visitTarget(node["left"]); return visit(node["right"]);
    case Type::UpdateExpression: return visitTarget(node["argument"]);
    case Type::AwaitExpression: scope_->function->isAsync = true; break;
    case Type::CallExpression: return visitCall(node);
    case Type::ObjectExpression: return visitObject(node);
    case Type::ArrowFunctionExpression:
    case Type::FunctionExpression: return visitFunctionExpression(node);
    case Type::FunctionDeclaration: return visitFunctionDeclaration(node);
    case Type::ClassDeclaration:
      declareLexical(node.has("id") ? node["id"].name() : kDefault, BindingKind::Class, node.end());
      return visitClass(node);
    case Type::ClassExpression: return visitClass(node);
    case Type::VariableDeclaration: return visitVariables(node);
    case Type::BlockStatement:
    case Type::StaticBlock: return visitInBlock(node);
    case Type::IfStatement:
      visit(node["test"]);
      visitBranch(node["consequent"]);
      return visitBranch(node["alternate"]);
    case Type::ForStatement:
    case Type::ForInStatement:
    case Type::ForOfStatement:
    case Type::WhileStatement:
    case Type::DoWhileStatement: return visitLoop(node);
    case Type::SwitchStatement: return visitSwitch(node);
    case Type::CatchClause: return visitCatch(node);
    case Type::WithStatement: return visitWith(node);
    case Type::LabeledStatement: return visit(node["body"]);
    case Type::BreakStatement:
    case Type::ContinueStatement: return;
    case Type::ImportDeclaration:
    case Type::ExportAllDeclaration:
    case Type::ExportDefaultDeclaration:
    case Type::ExportNamedDeclaration: return visitModuleItem(node);
    default: break;
  }
  visitChildren(node);
}

void Analyzer::visitChildren(Node node) {
  for (const Node child : node.children()) visit(child);
}

/// The body of a TypeScript namespace is a static block too.
void Analyzer::visitInBlock(Node node) {
  openScope(ScopeKind::Block, node).holdsVars = node.is(Type::StaticBlock);
  visitChildren(node);
  closeScope();
}

/// Sloppy code may write `if (x) function f() {}`, which means the same as with braces.
void Analyzer::visitBranch(Node statement) {
  const bool needsBlock = statement.is(Type::FunctionDeclaration);
  if (needsBlock) openScope(ScopeKind::Block, statement);
  visit(statement);
  if (needsBlock) closeScope();
}

void Analyzer::visitTarget(Node target) {
  switch (target.type()) {
    case Type::Identifier: return use(target.name(), target, Access::Write);
    case Type::ArrayPattern:
    case Type::ObjectPattern:
    case Type::RestElement:
      for (const Node child : target.children()) visitTarget(child);
      return;
    case Type::Property:
      if (target.flag("computed")) visit(target["key"]);
      return visitTarget(target["value"]);
    case Type::AssignmentPattern: visitTarget(target["left"]); return visit(target["right"]);
    default: return visit(target);
  }
}

void Analyzer::visitVariables(Node declaration) {
  const std::string kind = declaration.text("kind");
  if (kind.ends_with("using")) refuse(declaration, "`using` declarations are");
  for (const Node declarator : declaration.list("declarations")) {
    for (const Node name : boundNames(declarator["id"])) {
      if (kind == "var") {
        declare(*scope_->varScope(), name.name(), BindingKind::Var);
      } else {
        declareLexical(name.name(), kind == "let" ? BindingKind::Let : BindingKind::Const, declarator.end());
      }
    }
    if (kind == "var" || !declarator["id"].is(Type::Identifier)) visitTarget(declarator["id"]);
    visit(declarator["init"]);
  }
}

/// Every loop has a scope, which each iteration enters anew.
void Analyzer::visitLoop(Node loop) {
  ScopeInfo& scope = openScope(ScopeKind::Block, loop);
  scope.isInLoop = true;
  if (loop.flag("await")) scope.function->isAsync = true;
  if (const Node left = loop["left"]) {
    visitTarget(left);
    for (Variable* variable : scope.variables) variable->readyAt = loop["body"].start();
    visit(loop["right"]);
    visit(loop["body"]);
  } else {
    visitChildren(loop);
  }
  closeScope();
}

void Analyzer::visitSwitch(Node statement) {
  visit(statement["discriminant"]);
  openScope(ScopeKind::Block, statement).isSwitch = true;
  for (const Node clause : statement.list("cases")) visitChildren(clause);
  closeScope();
}

void Analyzer::visitCatch(Node clause) {
  openScope(ScopeKind::Block, clause);
  const Node parameter = clause["param"];
  // `var e` may repeat `catch (e)`, as it may repeat a parameter, but not a name in a pattern.
  const BindingKind kind = parameter.is(Type::Identifier) ? BindingKind::Parameter : BindingKind::Let;
  for (const Node name : boundNames(parameter)) declareLexical(name.name(), kind, parameter.end());
  visitTarget(parameter);
  visit(clause["body"]);
  closeScope();
}

void Analyzer::visitWith(Node statement) {
  visit(statement["object"]);
  declare(openScope(ScopeKind::With, statement), kWith, BindingKind::Internal).isCaptured = true;
  visit(statement["body"]);
  closeScope();
}

void Analyzer::visitCall(Node call) {
  const Node callee = call["callee"];
  if (callee.is(Type::Super)) {
    use(kThis, callee, Access::SuperCall);
    use(kNewTarget, callee);
  } else {
    if (callee.is(Type::Identifier) && callee.name() == "eval") evalScopes_.push_back(scope_);
    visit(callee);
  }
  for (const Node argument : call.list("arguments")) visit(argument);
}

void Analyzer::visitObject(Node object) {
  for (const Node property : object.list("properties")) {
    if (property.flag("computed")) visit(property["key"]);
    if (property.is(Type::SpreadElement)) {
      visit(property["argument"]);
    } else if (property.flag("method") || property.text("kind") != "init") {
      Variable& keeper = declare(*scope_, keeperOf(object), BindingKind::Internal);
      setHome(visitFunction(property["value"], methodKind(property)), &keeper, false);
    } else {
      visit(property["value"]);
    }
  }
}

void Analyzer::visitFunctionDeclaration(Node declaration) {
  declare(*scope_, declaration.has("id") ? declaration["id"].name() : kDefault, BindingKind::Function);
  scope_->hoistedFunctions.push_back(declaration);
  if (!scope_->holdsVars && !scope_->isStrict && !declaration.flag("async") &&
      !declaration.flag("generator")) {
    blockFunctions_.push_back({declaration, scope_});
  }
  visitFunction(declaration, FunctionKind::Function).isHoisted = true;
}

void Analyzer::visitFunctionExpression(Node expression) {
  const Node name = expression["id"];
  if (name) declare(openScope(ScopeKind::Class, expression), name.name(), BindingKind::OwnName);
  visitFunction(expression,
                expression.is(Type::ArrowFunctionExpression) ? FunctionKind::Arrow : FunctionKind::Function);
  if (name) closeScope();
}

FunctionInfo& Analyzer::visitFunction(Node node, FunctionKind kind) {
  ScopeInfo* const outer = scope_;
  FunctionInfo& function = openFunction(node, kind);
  const Node body = node["body"];
  if (body.is(Type::BlockStatement) && hasUseStrict(body.list("body"))) scope_->isStrict = true;
  if (kind != FunctionKind::Arrow) declareContext(function);
  if (kind != FunctionKind::Arrow && kind != FunctionKind::Function) {
    declare(*scope_, kHome, BindingKind::Internal);
  }

  const std::vector<Node> parameters = node.list("params");
  const bool isSimple = std::all_of(parameters.begin(), parameters.end(),
                                    [](Node parameter) { return parameter.is(Type::Identifier); });
  for (const Node parameter : parameters) {
    for (const Node name : boundNames(parameter)) {
      Variable& variable = declare(*scope_, name.name(), BindingKind::Parameter);
      variable.hasDeadZone = !isSimple;
      variable.readyAt = parameter.end();
    }
  }
  if (!isSimple) {
    for (const Node parameter : parameters) visitTarget(parameter);
    function.bodyScope = &openScope(ScopeKind::Block);
    scope_->holdsVars = true;
  }
  if (body.is(Type::BlockStatement)) {
    visitChildren(body);
  } else {
    visit(body);
  }
  scope_ = outer;
  return function;
}

void Analyzer::visitClass(Node node) {
  ScopeInfo& scope = openScope(ScopeKind::Class, node);
  scope.isStrict = true;
  if (node.has("id")) declareLexical(node["id"].name(), BindingKind::Const, node.end());
  Variable* const keeper = &declare(scope, kClass, BindingKind::Internal);
  keeper->isCaptured = declare(scope, kFields, BindingKind::Internal).isCaptured = true;
  visit(node["superClass"]);

  FunctionInfo* constructor = nullptr;
  for (const Node member : node["body"].list("body")) {
    const Node key = member["key"];
    if (key.is(Type::PrivateIdentifier)) declare(scope, key.name(), BindingKind::Internal).isCaptured = true;
    if (member.flag("computed")) visit(key);
    if (member.is(Type::MethodDefinition)) {
      FunctionInfo& method = visitFunction(member["value"], methodKind(member));
      setHome(method, keeper, !member.flag("static"));
      if (method.kind == FunctionKind::Constructor) constructor = &method;
    } else if (member.flag("computed")) {
      declare(scope, keeperOf(member), BindingKind::Internal).isCaptured = true;
    }
  }
  if (constructor == nullptr) {
    constructor = &openFunction(node, FunctionKind::Constructor, Implied::Constructor);
    declareContext(*constructor);
    use(kNewTarget, node);
    closeScope();
  }
  constructor->isDerivedConstructor = node.has("superClass");
  constructor->scope->own(kThis)->hasDeadZone = node.has("superClass");
  visitInitializer(node, false);
  visitInitializer(node, true);
  closeScope();
}

/// Fields and static blocks run as the body of a method.
void Analyzer::visitInitializer(Node classNode, bool isStatic) {
  std::vector<Node> members = classNode["body"].list("body");
  std::erase_if(members, [&](Node member) { return !needsInitializer(member, isStatic); });
  if (members.empty()) return;
  Variable* const keeper = scope_->own(kClass);
  FunctionInfo& function = openFunction(classNode, FunctionKind::Initializer,
                                        isStatic ? Implied::StaticInitializer : Implied::InstanceInitializer);
  declareContext(function);
  declare(*scope_, kHome, BindingKind::Internal);
  setHome(function, keeper, !isStatic);
  for (const Node member : members) {
    if (member.is(Type::PropertyDefinition)) visit(member["value"]);
    if (member.is(Type::StaticBlock)) visitInBlock(member);
  }
  closeScope();
}

void Analyzer::visitModuleItem(Node item) {
  if (!item.list("attributes").empty()) refuse(item, "Import attributes are");
  const Node declaration = item["declaration"];
  if (item.is(Type::ImportDeclaration)) {
    for (const Node specifier : item.list("specifiers")) {
      declare(*scope_, specifier["local"].name(), BindingKind::Import);
    }
  } else if (item.is(Type::ExportDefaultDeclaration) && !declaration.is(Type::FunctionDeclaration) &&
             !declaration.is(Type::ClassDeclaration)) {
    declareLexical(kDefault, BindingKind::Internal, item.end());
  }
  visit(declaration);
}

}  // namespace loopscope::compile
