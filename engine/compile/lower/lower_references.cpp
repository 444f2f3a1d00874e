// Reading and assigning variables and properties.

#include <algorithm>

#include "compile/lower/lowering.h"

namespace loopscope::compile {
namespace {

bool isAscii(const std::string& name) {
  return std::all_of(name.begin(), name.end(),
                     [](char byte) { return static_cast<unsigned char>(byte) < 0x80; });
}

bool isOrdinaryMember(Node node) {
  return node.is(Type::MemberExpression) && !node["object"].is(Type::Super) &&
         !node["property"].is(Type::PrivateIdentifier);
}

}  // namespace

/// The objects of the `with` statements between here and the name's declaration, each after a comma.
Lowering::Code Lowering::withObjects(const std::string& name) const {
  Code objects;
  for (const ScopeInfo* scope = scope_; scope != nullptr && scope->own(name) == nullptr;
       scope = scope->parent) {
    if (scope->kind == ScopeKind::With) objects += "," + scope->own(kWith)->storage;
  }
  return objects;
}

Lowering::Code Lowering::lowerIdentifier(Node identifier) {
  const std::string name = identifier.name();
  if (withObjects(name).empty()) return readVariable(name, identifier);
  const Reference reference = variableReference(identifier);
  return concat({"(", reference.setup, reference.get, ")"});
}

/// Only a read that could come too early is checked.
///
///   x   =>   (_$1 = x) === HOLE ? _$.uninitialized("x") : _$1
Lowering::Code Lowering::readVariable(const std::string& name, Node at) {
  const Variable* variable = scope_->lookup(name);
  if (variable == nullptr) return name == "undefined" ? "(void 0)" : markExpression(at) + storageOf(name);
  Code storage = escapeName(variable->storage);
  if (variable->kind == BindingKind::Import) return concat({storage, "(", markExpression(at), ")"});
  if (!mayBeUninitialized(*variable, *scope_, at.start())) return storage;
  const Code value = temporary();
  return concat({"((", value, "=", storage, ")===", kHole, "?_$.uninitialized(", quote(name),
                 markExpression(at), "):", value, ")"});
}

Lowering::Reference Lowering::referenceTo(Node target, Store store) {
  if (store == Store::Initialize) return {.beforeValue = storageOf(target.name()) + "="};
  if (target.is(Type::Identifier)) return variableReference(target);
  if (target.is(Type::MemberExpression)) return memberReference(target);
  refuse(Diagnostic::Kind::Syntax, "Invalid left-hand side in assignment", target);
  return {};
}

/// The value is evaluated before an assignment fails.
///
///   constant = f()   =>   (_$1 = f(), _$.assignConstant())
///   with (o) x = 1   =>   (_$1 = _$.findIn("x", o), _$2 = 1, _$1 ? _$1["x"] = _$2 : x = _$2)
Lowering::Reference Lowering::variableReference(Node identifier) {
  const std::string name = identifier.name();
  const Variable* variable = scope_->lookup(name);
  Reference reference{.get = readVariable(name, identifier), .beforeValue = storageOf(name) + "="};
  if (variable == nullptr) {
    reference.beforeValue += "(";
    reference.afterValue = markExpression(identifier) + ")";
  } else if (variable->kind == BindingKind::OwnName && !scope_->isStrict) {
    reference.beforeValue.clear();
  } else {
    const bool isConstant = variable->kind == BindingKind::Const || variable->kind == BindingKind::Import ||
                            variable->kind == BindingKind::OwnName;
    if (isConstant || mayBeUninitialized(*variable, *scope_, identifier.start())) {
      const Code value = temporary();
      reference.afterValue =
          concat({",", reference.get, ",",
                  isConstant ? concat({"_$.assignConstant(", markExpression(identifier), ")"})
                             : reference.beforeValue + value});
      reference.beforeValue = value + "=";
    }
  }

  const Code objects = withObjects(name);
  if (objects.empty()) return reference;
  const Code holder = temporary();
  const Code value = temporary();
  const Code property = concat({holder, "[", quote(name), "]"});
  return {.setup = concat({holder, "=_$.findIn(", quote(name), objects, "),"}),
          .get = concat({"(", holder, "?", property, ":", reference.get, ")"}),
          .beforeValue = value + "=",
          .afterValue = concat({",", holder, "?", property, "=", value, ":", reference.put(value)}),
          .receiver = holder};
}

///   a.#b      =>   _$.getPrivate(a, _$privateb)
///   super.b   =>   _$.getSuper(_$home, "b", _$this)
Lowering::Reference Lowering::memberReference(Node member) {
  const Node property = member["property"];
  const bool isSuper = member["object"].is(Type::Super);
  const Code object = temporary();
  Reference reference{.receiver = object};
  reference.setup = concat(
      {object, "=",
       isSuper ? readVariable(kThis, member) : guardOptional(member, lowerExpression(member["object"])),
       ","});
  Code key = property.is(Type::PrivateIdentifier) ? storageOf(property.name()) : quote(property.name());
  if (member.flag("computed")) {
    key = temporary();
    reference.setup += concat({key, "=", lowerExpression(property), ","});
  }
  const Code at = markExpression(member, property.start());
  reference.afterValue = at + ")";
  if (isOrdinaryMember(member)) {
    reference.get = concat({object, "[", key, at, "]"});
    reference.beforeValue = concat({object, "[", key, "]=("});
  } else {
    const Code operands = isSuper ? concat({"Super(", storageOf(kHome), ",", key, ",", object})
                                  : concat({"Private(", object, ",", key});
    reference.get = concat({"_$.get", operands, at, ")"});
    reference.beforeValue = concat({"_$.set", operands, ","});
    if (isSuper) reference.afterValue.insert(0, scope_->isStrict ? ",true" : ",false");
  }
  return reference;
}

Lowering::Code Lowering::lowerMember(Node member) {
  if (!isOrdinaryMember(member)) {
    const Reference reference = memberReference(member);
    return concat({"(", reference.setup, reference.get, ")"});
  }
  const Node object = member["object"];
  return concat({guardOptional(member, member.flag("computed") ? lowerOperand(object, member.end())
                                                               : lowerExpression(object)),
                 propertyAccess(member)});
}

/// The `.name` or `[key]` of an ordinary member expression.
Lowering::Code Lowering::propertyAccess(Node member) {
  const Node property = member["property"];
  const Code at = markExpression(member, property.start());
  if (member.flag("computed")) return concat({"[", lowerExpression(property), at, "]"});
  const std::string name = property.name();
  return isAscii(name) ? concat({".", at, name}) : concat({"[", quote(name), at, "]"});
}

Lowering::Name Lowering::nameFor(Node target) {
  if (target.is(Type::Identifier)) return {.text = target.name()};
  if (!target.is(Type::MemberExpression)) return {};
  // As V8 infers it: `a.prototype.b` gives "a.b", and `this.b` gives "b".
  std::string inferred = describe(target);
  if (inferred.starts_with("this.")) inferred.erase(0, std::string_view("this.").size());
  constexpr std::string_view kPrototype = ".prototype";
  if (const std::size_t at = inferred.find(".prototype."); at != std::string::npos)
    inferred.erase(at, kPrototype.size());
  return {.inferred = inferred};
}

/// The target is read before the right side runs, which Duktape's own `+=` does not do.
///
///   a.b += f()   =>   (_$1 = a, _$1["b"] = _$1["b"] + f())
///   a ||= f()    =>   (a || (a = f()))
Lowering::Code Lowering::lowerAssignment(Node node) {
  const Node target = node["left"];
  const Node right = node["right"];
  std::string operation = node.text("operator");
  operation.pop_back();
  if (target.is(Type::ArrayPattern) || target.is(Type::ObjectPattern)) {
    const Code value = temporary();
    return concat({"(", value, "=", lowerExpression(right), ",",
                   lowerStore(target, value, Store::Assign, originOf(right)), ",", value, ")"});
  }

  const Reference reference = referenceTo(target);
  const bool isLogical = operation == "&&" || operation == "||" || operation == "??";
  // `(a) = function () {}` gives no name.
  const bool givesName = (operation.empty() || isLogical) && target.start() == node.start();
  const Code value = givesName ? lowerNamed(right, nameFor(target)) : lowerExpression(right);
  if (operation.empty()) return concat({"(", reference.setup, reference.put(value), ")"});
  const Code old = temporary();
  const Code read = concat({"(", old, "=", reference.get, ")"});
  if (operation == "??")
    return concat({"(", reference.setup, read, "!=null?", old, ":", reference.put(value), ")"});
  if (isLogical) return concat({"(", reference.setup, reference.get, operation, reference.put(value), ")"});
  return concat({"(", reference.setup, reference.put(concat({read, operation, value})), ")"});
}

///   a.#b++   =>   (_$1 = a, _$2 = get(_$1), _$3 = _$2++, set(_$1, _$2), _$3)
Lowering::Code Lowering::lowerUpdate(Node node) {
  const Node target = node["argument"];
  const std::string operation = node.text("operator");
  const bool isPrefix = node.flag("prefix");
  const Reference reference = referenceTo(target);
  if (reference.beforeValue == reference.get + "=") {
    return concat({"(", isPrefix ? operation : "", reference.get, isPrefix ? "" : operation, ")"});
  }
  const Code value = temporary();
  const Code read = concat({reference.setup, value, "=", reference.get, ","});
  if (isPrefix) return concat({"(", read, reference.put(concat({"(", operation, value, ")"})), ")"});
  const Code old = temporary();
  return concat({"(", read, old, "=", value, operation, ",", reference.put(value), ",", old, ")"});
}

}  // namespace loopscope::compile
