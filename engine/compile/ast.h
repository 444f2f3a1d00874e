#pragma once

// A read-only view of the parser's ESTree (https://github.com/estree/estree).

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

struct yyjson_doc;
struct yyjson_val;

namespace loopscope::compile {

// clang-format off
#define LOOPSCOPE_NODE_TYPES(X) \
  X(ArrayExpression) X(ArrayPattern) X(ArrowFunctionExpression) X(AssignmentExpression) X(AssignmentPattern) \
  X(AwaitExpression) X(BinaryExpression) X(BlockStatement) X(BreakStatement) X(CallExpression) \
  X(CatchClause) X(ChainExpression) X(ClassDeclaration) X(ClassExpression) X(ConditionalExpression) \
  X(ContinueStatement) X(DebuggerStatement) X(DoWhileStatement) X(EmptyStatement) X(ExportAllDeclaration) \
  X(ExportDefaultDeclaration) X(ExportNamedDeclaration) X(ExpressionStatement) X(ForInStatement) \
  X(ForOfStatement) X(ForStatement) X(FunctionDeclaration) X(FunctionExpression) X(Identifier) \
  X(IfStatement) X(ImportDeclaration) X(ImportDefaultSpecifier) X(ImportExpression) \
  X(ImportNamespaceSpecifier) X(LabeledStatement) X(Literal) X(LogicalExpression) X(MemberExpression) \
  X(MetaProperty) X(MethodDefinition) X(NewExpression) X(ObjectExpression) X(ObjectPattern) \
  X(PrivateIdentifier) X(Program) X(Property) X(PropertyDefinition) X(RestElement) X(ReturnStatement) \
  X(SequenceExpression) X(SpreadElement) X(StaticBlock) X(Super) X(SwitchStatement) \
  X(TaggedTemplateExpression) X(TemplateLiteral) X(ThisExpression) X(ThrowStatement) X(TryStatement) \
  X(UnaryExpression) X(UpdateExpression) X(VariableDeclaration) X(WhileStatement) X(WithStatement) \
  X(YieldExpression)
// clang-format on

enum class Type : std::uint8_t {
#define LOOPSCOPE_ENUMERATOR(name) name,
  LOOPSCOPE_NODE_TYPES(LOOPSCOPE_ENUMERATOR)
#undef LOOPSCOPE_ENUMERATOR
      Other,  ///< A node that is only ever reached through its parent, or no node at all.
};

/// A missing child, such as an `if` without `else`, is a Node that converts to false.
class Node {
 public:
  Node() = default;
  explicit Node(yyjson_val* value);

  explicit operator bool() const { return value_ != nullptr; }
  [[nodiscard]] yyjson_val* identity() const { return value_; }
  [[nodiscard]] Type type() const { return type_; }
  [[nodiscard]] bool is(Type type) const { return type_ == type; }
  [[nodiscard]] std::uint32_t start() const;
  [[nodiscard]] std::uint32_t end() const;

  Node operator[](const char* key) const;
  [[nodiscard]] std::vector<Node> list(const char* key) const;
  [[nodiscard]] std::vector<Node> children() const;
  [[nodiscard]] bool has(const char* key) const;
  [[nodiscard]] bool flag(const char* key) const;
  [[nodiscard]] std::string text(const char* key) const;

  /// Of an identifier, of a private name (with its #), or of a literal that is used as a name.
  [[nodiscard]] std::string name() const;
  /// A function or class expression that takes its name from where it is stored.
  [[nodiscard]] bool isAnonymousFunction() const;

 private:
  yyjson_val* value_ = nullptr;
  Type type_ = Type::Other;
};

/// Owns the nodes.
class Tree {
 public:
  explicit Tree(std::string_view json);
  [[nodiscard]] Node root() const;

 private:
  std::unique_ptr<yyjson_doc, void (*)(yyjson_doc*)> document_;
};

/// The identifiers that a pattern or a declaration binds.
std::vector<Node> boundNames(Node node);

/// Whether a list of statements starts with "use strict".
bool hasUseStrict(const std::vector<Node>& statements);

}  // namespace loopscope::compile
