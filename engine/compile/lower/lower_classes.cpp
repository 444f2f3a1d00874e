#include <algorithm>
#include <unordered_set>
#include <utility>

#include "compile/lower/lowering.h"

namespace loopscope::compile {
namespace {

bool isConstructor(Node member) {
  return member.text("kind") == "constructor";
}

}  // namespace

///   class A extends B { #x = 1; m() {} static s = 2; }
///
/// becomes one expression:
///
///   (_$privatex = _$.privateName("#x"),
///    _$class = _$.defineClass(function constructor() {...}, B),
///    _$.member(_$class.prototype, "m", "method", function () {}),
///    _$fields = function () { _$.addPrivate(this, _$privatex, 1); },
///    A = _$class,
///    _$.apply(function () { _$.field(this, "s", 2); }, _$class, []),
///    _$class)
Lowering::Code Lowering::lowerClass(Node node, const Name& name) {
  const ScopeInfo* const outer = std::exchange(scope_, analysis_.scope(node));
  const Node id = node["id"];
  const Name own = id ? Name{.text = id.name()} : name;
  const Code self = storageOf(kClass);
  std::vector<Code> steps;
  for (const Variable* variable : scope_->variables) {
    if (!variable->name.starts_with('#')) continue;
    steps.push_back(concat({escapeName(variable->storage), "=_$.privateName(", quote(variable->name), ",",
                            quote(own.text.empty() ? "anonymous" : own.text), ")"}));
  }
  const Node parent = node["superClass"];
  steps.push_back(
      concat({self, "=_$.defineClass(", lowerConstructor(node, own),
              parent ? concat({",", lowerExpression(parent), markExpression(parent)}) : "", ")"}));
  if (!own.computedKey.empty()) steps.push_back(concat({"_$.rename(", self, ",", own.computedKey, ",\"\")"}));
  for (const Node member : node["body"].list("body")) {
    if (Code step = lowerClassMember(member); !step.empty()) steps.push_back(std::move(step));
  }
  steps.push_back(concat({storageOf(kFields), "=", lowerInitializer(node, false)}));
  if (id) steps.push_back(concat({storageOf(id.name()), "=", self}));
  if (analysis_.function(node, Implied::StaticInitializer) != nullptr) {
    steps.push_back(concat({"_$.apply(", lowerInitializer(node, true), ",", self, ",[])"}));
  }
  scope_ = outer;
  return concat({"(", commaSeparated(steps), ",", self, ")"});
}

Lowering::Code Lowering::lowerConstructor(Node classNode, const Name& name) {
  const Code requireNew = concat({"new.target||_$.calledWithoutNew(", quote(name.text), ");"});
  const std::vector<Node> members = classNode["body"].list("body");
  const auto written = std::find_if(members.begin(), members.end(), isConstructor);
  if (written != members.end()) {
    const Node function = (*written)["value"];
    const FunctionInfo& info = *analysis_.function(function);
    Code code = emitFunction(
        info, *written, name, function.list("params"), [&] { return lowerFunctionBody(function); },
        requireNew);
    describeFunction(info, classNode, name);
    return code;
  }
  const auto lowerBody = [&]() -> Code {
    if (!frame_.info->isDerivedConstructor) return "";
    const Code self = storageOf(kThis);
    return concat({self, "=_$.constructParent(_$.prototypeOf(", storageOf(kClass), "),arguments,new.target);",
                   initializeFields(self), ";"});
  };
  return emitFunction(*analysis_.function(classNode, Implied::Constructor), classNode, name, {}, lowerBody,
                      requireNew);
}

/// What a member does while its class is defined. Of a field, that is only its computed key.
Lowering::Code Lowering::lowerClassMember(Node member) {
  if (member.is(Type::StaticBlock) || isConstructor(member)) return "";
  Name name;
  const Code key = lowerKey(member, name);
  if (member.is(Type::PropertyDefinition)) {
    return member.flag("computed") ? concat({storageOf(keeperOf(member)), "=", key}) : "";
  }
  const Code definition =
      concat({key, ",", quote(member.text("kind")), ",", lowerFunction(member["value"], name, member)});
  const std::string_view isStatic = member.flag("static") ? "true" : "false";
  if (member["key"].is(Type::PrivateIdentifier))
    return concat({"_$.privateMember(", definition, ",", isStatic, ")"});
  return concat(
      {"_$.member(", storageOf(kClass), member.flag("static") ? "," : ".prototype,", definition, ",false)"});
}

/// Private methods come first, so that any field can call them.
Lowering::Code Lowering::lowerInitializer(Node classNode, bool isStatic) {
  const FunctionInfo* info =
      analysis_.function(classNode, isStatic ? Implied::StaticInitializer : Implied::InstanceInitializer);
  if (info == nullptr) return "null";
  const auto lowerBody = [&] {
    Code methods;
    Code fields;
    std::unordered_set<std::string> added;
    for (const Node member : classNode["body"].list("body")) {
      if (member.is(Type::StaticBlock)) {
        if (isStatic) fields += lowerStatement(member);
      } else if (member.flag("static") != isStatic) {
        continue;
      } else if (member.is(Type::PropertyDefinition)) {
        fields += closingIterators([&] { return lowerField(member); });
      } else if (member["key"].is(Type::PrivateIdentifier) && added.insert(member["key"].name()).second) {
        methods += concat({"_$.addPrivate(this,", storageOf(member["key"].name()), ");"});
      }
    }
    return methods + fields;
  };
  return emitFunction(*info, classNode,
                      {.text = isStatic ? "<static_initializer>" : "<instance_members_initializer>"}, {},
                      lowerBody);
}

Lowering::Code Lowering::lowerField(Node field) {
  Name name;
  if (field.flag("computed")) name.computedKey = storageOf(keeperOf(field));
  const Code key = field.flag("computed") ? name.computedKey : lowerKey(field, name);
  return concat(
      {field.flag("isGenerated") ? "" : hook(SiteKind::Statement, field, field.start(), field.end()),
       field["key"].is(Type::PrivateIdentifier) ? "_$.addPrivate(this," : "_$.field(this,", key, ",",
       field.has("value") ? lowerNamed(field["value"], name) : "void 0", ");"});
}

Lowering::Code Lowering::initializeFields(const Code& instance) const {
  const Code fields = storageOf(kFields);
  return concat({"(", fields, "&&_$.apply(", fields, ",", instance, ",[]))"});
}

}  // namespace loopscope::compile
