#pragma once

// The pass behind analyze(). analyzer_declare.cpp walks the tree, collecting declarations and uses.
// analyzer_resolve.cpp then matches them, since a name can be used above its declaration.

#include "compile/analyze/scopes.h"

namespace loopscope::compile {

class Analyzer {
 public:
  Analyzer(Tables& tables, Analysis& analysis) : tables_(tables), analysis_(analysis) {}
  void run(Node program, Goal goal, ScopeId enclosingScope);

 private:
  enum class Access : std::uint8_t { Read, Write, TypeOf, SuperCall };
  struct Use : Analysis::Use {
    ScopeInfo* scope = nullptr;
    Access access = Access::Read;
  };
  struct BlockFunction {
    Node node;
    ScopeInfo* scope = nullptr;
  };

  // analyzer_declare.cpp
  void visit(Node node);
  void dispatch(Node node);
  void visitChildren(Node node);
  void visitInBlock(Node node);
  void visitBranch(Node statement);
  void visitTarget(Node target);
  void visitVariables(Node declaration);
  void visitLoop(Node loop);
  void visitSwitch(Node statement);
  void visitCatch(Node clause);
  void visitWith(Node statement);
  void visitCall(Node call);
  void visitObject(Node object);
  void visitFunctionDeclaration(Node declaration);
  void visitFunctionExpression(Node expression);
  FunctionInfo& visitFunction(Node node, FunctionKind kind);
  void visitClass(Node node);
  void visitInitializer(Node classNode, bool isStatic);
  void visitModuleItem(Node item);

  ScopeInfo& openScope(ScopeKind kind, Node node = {});
  void closeScope() { scope_ = scope_->parent; }
  FunctionInfo& openFunction(Node node, FunctionKind kind, Implied implied = Implied::No);
  void declareContext(FunctionInfo& function);
  static void setHome(FunctionInfo& method, Variable* keeper, bool isPrototype);
  Variable& declare(ScopeInfo& scope, const std::string& name, BindingKind kind);
  void declareLexical(const std::string& name, BindingKind kind, std::uint32_t readyAt);
  void use(const std::string& name, Node node, Access access = Access::Read);

  // analyzer_resolve.cpp
  ScopeInfo* importScopes(ScopeId innermost);
  void hoistBlockFunctions();
  void bindEvalVars(ScopeInfo& evalScope, Node program);
  void resolve(const Use& use);
  void checkContext(const Use& use, const Variable* variable) const;
  void checkFreeNames();
  void exposeToEval();
  void assignStorage();
  void exportScopes();

  Tables& tables_;
  Analysis& analysis_;
  ScopeInfo* scope_ = nullptr;
  int depth_ = 0;
  std::vector<Use> uses_;
  std::vector<const Use*> freeUses_;
  std::vector<BlockFunction> blockFunctions_;
  std::vector<ScopeInfo*> evalScopes_;
};

}  // namespace loopscope::compile
