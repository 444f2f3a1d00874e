// The top level of scripts, modules and evals. Each is a shell that takes the support object and gives what
// engine/runtime/js/language/ needs in order to run it.

#include <algorithm>

#include "base/text.h"
#include "compile/lower/lowering.h"

namespace loopscope::compile {
namespace {

/// The global `let`, `const` and `class` are properties of one object that all units see.
std::string shell(const std::string& prologue, const std::string& body) {
  return concat({"function(_$,_$unit){", prologue, "with var(_$.lexicals){", body, "}}"});
}

std::string array(const std::vector<std::string>& items) {
  return concat({"[", commaSeparated(items), "]"});
}

/// What an import specifier asks for. `null` stands for the whole namespace.
std::string importedName(Node specifier) {
  if (specifier.is(Type::ImportNamespaceSpecifier)) return "null";
  return quote(specifier.is(Type::ImportDefaultSpecifier) ? "default" : specifier["imported"].name());
}

}  // namespace

void Lowering::lowerUnit(Node program, Unit& unit) {
  const FunctionInfo& info = *analysis_.function(program);
  const auto firstSite = static_cast<SiteId>(tables_.sites.size());
  unit_ = static_cast<UnitId>(tables_.units.size());
  unit.function = info.id;
  scope_ = info.scope;
  Code code;
  switch (unit.goal) {
    case Goal::Script: code = lowerScript(program); break;
    case Goal::CommonJs: code = shell("", "return" + lowerTopLevel(program, unit.goal, "")); break;
    case Goal::Module: code = lowerModule(program, unit); break;
    case Goal::Eval: code = lowerEval(program); break;
  }
  resolveMarks(code, firstSite, unit);
}

Lowering::Code Lowering::unitId() const {
  return isLibrary_ ? "_$unit" : std::to_string(unit_);
}

Lowering::Code Lowering::lowerTopLevel(Node program, Goal goal, const Code& prologue) {
  const auto lowerBody = [&] {
    const Code statements = lowerStatements(program.list("body"));
    return goal == Goal::Eval ? concat({"var _$completion;", statements, "return _$completion;"})
                              : statements;
  };
  return emitFunction(*scope_->function, program, {}, {}, lowerBody, prologue);
}

Lowering::Code Lowering::namesOf(const ScopeInfo& scope, std::initializer_list<BindingKind> kinds) const {
  std::vector<Code> names;
  for (const Variable* variable : scope.variables) {
    const bool isOfKind = std::find(kinds.begin(), kinds.end(), variable->kind) != kinds.end();
    if (isOfKind && variable->isExternal) names.push_back(quote(variable->storage));
  }
  return array(names);
}

///   let a; var b; function c() {}   =>   _$.declareGlobals(["a"], ["b"], ["c"]); c = function () {}; ...
Lowering::Code Lowering::lowerScript(Node program) {
  const Code declare = concat(
      {"_$.declareGlobals(", namesOf(*scope_, {BindingKind::Let, BindingKind::Const, BindingKind::Class}),
       ",", namesOf(*scope_, {BindingKind::Var}), ",", namesOf(*scope_, {BindingKind::Function}), ");"});
  return shell("", "return" + lowerTopLevel(program, Goal::Script, declare));
}

/// A direct eval's shell is made to close over its caller's variables, so it needs no others.
Lowering::Code Lowering::lowerEval(Node program) {
  ScopeInfo* const caller = scope_->parent;
  const ScopeInfo* const varScope = caller != nullptr ? caller->varScope() : nullptr;
  const bool declaresGlobals = varScope == nullptr || varScope->kind == ScopeKind::Global;
  const Code body = concat({"return{declaresGlobals:", declaresGlobals ? "true" : "false",
                            ",vars:", namesOf(*scope_, {BindingKind::Var}),
                            ",functions:", namesOf(*scope_, {BindingKind::Function}),
                            ",body:", lowerTopLevel(program, Goal::Eval, ""), "}"});
  const bool isDirect = scope_->own(kThis) == nullptr;
  return isDirect ? concat({"function(_$){", body, "}"}) : shell("", body);
}

///   import {a} from "./a.js"; export let b = a;
///
/// becomes a record that is linked before its body runs, so that modules can import each other:
///
///   var a, b = HOLE;
///   return {requests: ["./a.js"], imports: [[0, "a", function (get) { a = get; }]],
///           exports: [["b", function () { return b; }]], body: function () { b = a(); }, ...};
Lowering::Code Lowering::lowerModule(Node program, Unit& unit) {
  std::vector<Code> requests;
  std::vector<Code> imports;
  std::vector<Code> exports;
  std::vector<Code> reexports;
  std::vector<Code> stars;
  std::unordered_map<std::string, Code> originOfImport;
  std::vector<std::pair<std::string, Node>> localExports;

  for (const Node item : program.list("body")) {
    const Code request = std::to_string(requests.size());
    const Node source = item["source"];
    if (source) {
      requests.push_back(quote(source.name()));
      unit.imports.push_back({text::fromCesu8(source.name()), source_.range(source.start(), source.end())});
    }
    if (item.is(Type::ImportDeclaration)) {
      for (const Node specifier : item.list("specifiers")) {
        const std::string local = specifier["local"].name();
        const Code& origin = originOfImport[local] = concat({request, ",", importedName(specifier)});
        imports.push_back(concat({"[", origin, ",function(_$get){", storageOf(local), "=_$get}]"}));
      }
    } else if (item.is(Type::ExportAllDeclaration)) {
      if (!item.has("exported")) stars.push_back(request);
      if (item.has("exported")) reexports.push_back(array({quote(item["exported"].name()), request, "null"}));
    } else if (item.is(Type::ExportDefaultDeclaration)) {
      const bool isDeclared = scope_->own(kDefault) == nullptr;
      localExports.emplace_back("default", isDeclared ? item["declaration"]["id"] : Node());
    } else if (item.is(Type::ExportNamedDeclaration)) {
      for (const Node name : boundNames(item["declaration"])) localExports.emplace_back(name.name(), name);
      for (const Node specifier : item.list("specifiers")) {
        const std::string exported = specifier["exported"].name();
        if (source) reexports.push_back(array({quote(exported), request, quote(specifier["local"].name())}));
        if (!source) localExports.emplace_back(exported, specifier["local"]);
      }
    }
  }
  for (const auto& [exported, identifier] : localExports) {
    const std::string local = identifier ? identifier.name() : kDefault;
    if (const auto origin = originOfImport.find(local); origin != originOfImport.end()) {
      reexports.push_back(array({quote(exported), origin->second}));
    } else {
      exports.push_back(concat({"[", quote(exported), ",function(){return ", storageOf(local), "}]"}));
    }
  }

  frame_.info = scope_->function;
  const Code hoisted = initializeScope(*scope_);
  return shell(concat({"\"use strict\";var ", commaSeparated(frame_.variables), ";"}),
               concat({hoisted, "return{requests:", array(requests), ",imports:", array(imports),
                       ",exports:", array(exports), ",reexports:", array(reexports), ",stars:", array(stars),
                       ",isAsync:", frame_.info->isAsync ? "true" : "false",
                       ",body:", lowerTopLevel(program, Goal::Module, ""), "}"}));
}

/// What is left of an export once the module is linked: its declaration, or its default value.
Lowering::Code Lowering::lowerExport(Node item) {
  const Node declaration = item["declaration"];
  if (!declaration) return "";
  if (!item.is(Type::ExportDefaultDeclaration) || declaration.is(Type::FunctionDeclaration) ||
      declaration.is(Type::ClassDeclaration)) {
    return dispatchStatement(declaration);
  }
  return concat({hook(SiteKind::Statement, item, item.start(), item.end()), storageOf(kDefault), "=",
                 lowerNamed(declaration, {.text = "default"}), ";"});
}

}  // namespace loopscope::compile
