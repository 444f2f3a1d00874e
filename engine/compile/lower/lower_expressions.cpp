#include <algorithm>

#include "compile/lower/lowering.h"

namespace loopscope::compile {
namespace {

bool isSpread(Node node) {
  return node.is(Type::SpreadElement);
}

bool setsPrototype(Node property) {
  return !property.flag("computed") && !property.flag("shorthand") && !property.flag("method") &&
         property.text("kind") == "init" && property["key"].name() == "__proto__";
}

/// Whether an ES5 object literal can hold the property.
bool isPlain(Node property) {
  return property.text("kind") == "init" && !property.flag("computed") &&
         property["key"].name() != "__proto__";
}

/// After a leading spread, V8 defines accessors last, up to the next spread or computed key. That shows in
/// the order of the keys.
std::vector<Node> propertiesInOrder(Node object) {
  std::vector<Node> properties = object.list("properties");
  if (properties.empty() || !isSpread(properties.front())) return properties;
  const std::vector<Node> named(properties.begin() + 1,
                                std::find_if(properties.begin() + 1, properties.end(), [](Node property) {
                                  return isSpread(property) || property.flag("computed");
                                }));
  const auto staysInPlace = [&](Node property) {
    return property.text("kind") == "init" || std::any_of(named.begin(), named.end(), [&](Node other) {
             return other.text("kind") == "init" && other["key"].name() == property["key"].name();
           });
  };
  std::stable_partition(properties.begin() + 1, properties.begin() + 1 + std::ssize(named), staysInPlace);
  return properties;
}

/// Whether evaluating it surely runs none of the learner's code.
bool isInert(Node node) {
  return node.is(Type::Literal) || node.is(Type::Identifier) || node.is(Type::ThisExpression);
}

/// `((a+b)+c)` is written `(a+b+c)`, since Duktape's parser takes only so many levels.
std::string_view chained(Node node, const std::string& left) {
  const std::string operation = node.text("operator");
  const bool continues = node["left"].is(node.type()) && node["left"].text("operator") == operation &&
                         operation != "**" && operation != "in";
  return continues ? std::string_view(left).substr(1, left.size() - 2) : left;
}

}  // namespace

Lowering::Code Lowering::lowerExpression(Node node) {
  switch (node.type()) {
    case Type::Identifier: return lowerIdentifier(node);
    case Type::ThisExpression: return readVariable(kThis, node);
    case Type::Literal: return lowerLiteral(node);
    case Type::TemplateLiteral: return lowerTemplate(node);
    case Type::ArrayExpression: return lowerArray(node.list("elements"));
    case Type::ObjectExpression: return lowerObject(node);
    case Type::FunctionExpression:
    case Type::ArrowFunctionExpression: return lowerFunction(node, {});
    case Type::ClassExpression: return lowerClass(node, {});
    case Type::MemberExpression: return lowerMember(node);
    case Type::ChainExpression:
      return lowerChain(
          node, [&](Node end) { return lowerExpression(end); }, "void 0");
    case Type::CallExpression: return lowerCall(node);
    case Type::NewExpression: return lowerNew(node);
    case Type::TaggedTemplateExpression: return lowerTaggedTemplate(node);
    case Type::UnaryExpression: return lowerUnary(node);
    case Type::UpdateExpression: return lowerUpdate(node);
    case Type::BinaryExpression: return lowerBinary(node);
    case Type::LogicalExpression: return lowerLogical(node);
    case Type::AssignmentExpression: return lowerAssignment(node);
    case Type::ConditionalExpression:
      return concat({"(", lowerExpression(node["test"]), "?", lowerExpression(node["consequent"]), ":",
                     lowerExpression(node["alternate"]), ")"});
    case Type::SequenceExpression: {
      std::vector<Code> parts;
      for (const Node part : node.list("expressions")) parts.push_back(lowerExpression(part));
      return concat({"(", commaSeparated(parts), ")"});
    }
    case Type::AwaitExpression:
    case Type::YieldExpression: return lowerSuspension(node);
    case Type::MetaProperty:
      if (node["meta"].name() == "new") return storageOf(kNewTarget);
      return concat({"_$.importMeta(", unitId(), ")"});
    case Type::ImportExpression:
      return concat({"_$.importModule(", unitId(), ",", lowerExpression(node["source"]),
                     node.has("options") ? "," + lowerExpression(node["options"]) : "",
                     mark(addCallSite(node, node)), ")"});
    default: refuse(Diagnostic::Kind::Unsupported, "This syntax is not supported", node); return "void 0";
  }
}

Lowering::Code Lowering::lowerNamed(Node node, const Name& name) {
  if (!node.isAnonymousFunction()) return lowerExpression(node);
  return node.is(Type::ClassExpression) ? lowerClass(node, name) : lowerFunction(node, name);
}

/// Duktape reads a local variable when the operation runs, not when it meets the operand. If the code up to
/// `usedAt` may change the variable, it is copied first.
///
///   a + a++   =>   (_$1 = a) + a++
Lowering::Code Lowering::lowerOperand(Node operand, std::uint32_t usedAt) {
  Code code = lowerExpression(operand);
  bool mayChange = operand.is(Type::SequenceExpression) || operand.is(Type::AssignmentExpression);
  if (const Variable* variable = operand.is(Type::Identifier) ? scope_->lookup(operand.name()) : nullptr) {
    const auto write = std::lower_bound(variable->writes.begin(), variable->writes.end(), operand.end());
    const bool isRegister = variable->scope->function == frame_.info && !variable->isExternal;
    mayChange =
        isRegister && (variable->isWrittenElsewhere || (write != variable->writes.end() && *write < usedAt));
  }
  return mayChange ? concat({"(", temporary(), "=", code, ")"}) : code;
}

Lowering::Code Lowering::lowerLiteral(Node literal) {
  if (literal.has("string")) return quote(literal.text("string"));
  // Duktape compiles a pattern as it is written, but only the RegExp constructor knows what `v` must refuse.
  const Node regex = literal["regex"];
  const bool hasUnicodeSets = regex && regex.text("flags").find('v') != std::string::npos;
  if (literal.has("keyword") && !hasUnicodeSets) return literal.text("keyword");
  if (literal.has("bigint")) return concat({"(", literal.text("bigint"), "n)"});
  if (regex) {
    return concat({"_$.regExp(", quote(regex.text("pattern")), ",", quote(regex.text("flags")),
                   markExpression(literal), ")"});
  }
  const std::string number = literal.text("number");
  return concat({"(", number == "Infinity" ? "1/0" : number, ")"});
}

///   `a${b}c`   =>   "a" + _$.toText(b) + "c"
///
/// `+` alone would prefer valueOf() to toString().
Lowering::Code Lowering::lowerTemplate(Node literal) {
  const std::vector<Node> strings = literal.list("quasis");
  const std::vector<Node> values = literal.list("expressions");
  Code code = quote(strings.front()["value"].text("cooked"));
  for (std::size_t index = 0; index < values.size(); ++index) {
    code += concat({"+_$.toText(", lowerExpression(values[index]), ")"});
    const std::string text = strings[index + 1]["value"].text("cooked");
    if (!text.empty()) code += "+" + quote(text);
  }
  return concat({"(", code, ")"});
}

///   [a, ...b, c]   =>   (_$1 = [a], _$.spread(_$1, b), _$.append(_$1, c), _$1)
Lowering::Code Lowering::lowerArray(const std::vector<Node>& elements, Node call) {
  const auto firstSpread = std::find_if(elements.begin(), elements.end(), isSpread);
  Code start = "[";
  for (auto element = elements.begin(); element != firstSpread; ++element) {
    start += concat({*element ? lowerExpression(*element) : "", ","});
  }
  start += "]";
  if (firstSpread == elements.end()) return start;

  const Code array = temporary();
  Code code = concat({"(", array, "=", start, ","});
  for (auto element = firstSpread; element != elements.end(); ++element) {
    if (isSpread(*element)) {
      const Node source = (*element)["argument"];
      code +=
          concat({call ? "_$.spreadArguments(" : "_$.spread(", array, ",", lowerExpression(source), ",",
                  call ? quote(describe(source)) : notIterableMessage(source), markExpression(source), "),"});
    } else {
      code += *element ? concat({"_$.append(", array, ",", lowerExpression(*element), "),"})
                       : array + ".length++,";
    }
  }
  return concat({code, array, ")"});
}

/// The literal keeps its properties up to the first that ES5 cannot write.
///
///   {a, [k]: 1, ...b}   =>   (_$1 = {"a": a}, _$.field(_$1, _$.toKey(k), 1), _$.copy(_$1, b), _$1)
Lowering::Code Lowering::lowerObject(Node object) {
  const std::vector<Node> properties = propertiesInOrder(object);
  const auto firstUnusual = std::find_if_not(properties.begin(), properties.end(), isPlain);
  std::vector<Code> plain;
  for (auto property = properties.begin(); property != firstUnusual; ++property) {
    Name name;
    const Node value = (*property)["value"];
    plain.push_back(
        concat({lowerKey(*property, name), ":",
                property->flag("method") ? lowerFunction(value, name, *property) : lowerNamed(value, name)}));
  }
  const Code start = concat({"({", commaSeparated(plain), "})"});
  const Variable* keeper = scope_->own(keeperOf(object));
  const bool isHome = keeper != nullptr && keeper->isUsed;
  if (firstUnusual == properties.end() && !isHome) return start;

  const Code result = temporary();
  Code code = concat({"(", isHome ? escapeName(keeper->storage) + "=" : "", result, "=", start, ","});
  for (auto property = firstUnusual; property != properties.end(); ++property) {
    code += lowerProperty(*property, result) + ",";
  }
  return concat({code, result, ")"});
}

Lowering::Code Lowering::lowerProperty(Node property, const Code& object) {
  const Node value = property["value"];
  if (isSpread(property))
    return concat({"_$.copy(", object, ",", lowerExpression(property["argument"]), ")"});
  if (setsPrototype(property)) return concat({"_$.setPrototype(", object, ",", lowerExpression(value), ")"});
  Name name;
  const Code key = lowerKey(property, name);
  const std::string kind = property.text("kind");
  if (kind != "init") {
    return concat({"_$.member(", object, ",", key, ",", quote(kind), ",",
                   lowerFunction(value, name, property), ",true)"});
  }
  return concat({"_$.field(", object, ",", key, ",",
                 property.flag("method") ? lowerFunction(value, name, property) : lowerNamed(value, name),
                 ")"});
}

/// The key of a property or class member, and the name that it gives to a function.
Lowering::Code Lowering::lowerKey(Node member, Name& name) {
  const Node key = member["key"];
  if (member.flag("computed")) {
    name.computedKey = temporary();
    if (const std::string text = describe(key); text.starts_with("Symbol."))
      name.text = concat({"[", text, "]"});
    return concat({"(", name.computedKey, "=_$.toKey(", lowerExpression(key), "))"});
  }
  name.text = key.name();
  return key.is(Type::PrivateIdentifier) ? storageOf(name.text) : quote(name.text);
}

Lowering::Code Lowering::lowerUnary(Node node) {
  const std::string operation = node.text("operator");
  const Node operand = node["argument"];
  if (operation == "delete") return lowerDelete(operand);
  if (operation == "typeof" && operand.is(Type::Identifier) && scope_->lookup(operand.name()) == nullptr) {
    const Code plain = "typeof " + storageOf(operand.name());
    if (withObjects(operand.name()).empty()) return concat({"(", plain, ")"});
    const Reference reference = variableReference(operand);
    return concat({"(", reference.setup, reference.receiver, "?typeof ", reference.get, ":", plain, ")"});
  }
  return concat({"(", operation, " ", lowerExpression(operand), ")"});
}

Lowering::Code Lowering::lowerDelete(Node operand) {
  if (operand.is(Type::ChainExpression))
    return lowerChain(
        operand, [&](Node end) { return lowerDelete(end); }, "true");
  if (operand.is(Type::MemberExpression)) {
    if (!operand["object"].is(Type::Super)) return concat({"(delete ", lowerMember(operand), ")"});
    return concat({"(", memberReference(operand).setup, "_$.deleteSuper())"});
  }
  if (!operand.is(Type::Identifier)) return concat({"(", lowerExpression(operand), ",true)"});
  const std::string name = operand.name();
  const Variable* variable = scope_->lookup(name);
  const Code plain = variable == nullptr || variable->isExternal ? "delete " + storageOf(name) : "false";
  if (withObjects(name).empty()) return concat({"(", plain, ")"});
  const Reference reference = variableReference(operand);
  return concat({"(", reference.setup, reference.receiver, "?delete ", reference.receiver, "[", quote(name),
                 "]:", plain, ")"});
}

Lowering::Code Lowering::lowerBinary(Node node) {
  const std::string operation = node.text("operator");
  const Node left = node["left"];
  const Node right = node["right"];
  if (left.is(Type::PrivateIdentifier)) {
    return concat(
        {"_$.hasPrivate(", lowerExpression(right), ",", storageOf(left.name()), markExpression(node), ")"});
  }
  const Code first = isInert(right) ? lowerExpression(left) : lowerOperand(left, node.end());
  if (operation == "in" && isLibrary_)
    return concat({"_$.hasSimulated(", first, ",", lowerExpression(right), ")"});
  if (operation == "in" || operation == "instanceof") {
    return concat(
        {"(", chained(node, first), " ", operation, "(", lowerExpression(right), markExpression(node), "))"});
  }
  return concat({"(", chained(node, first), operation, lowerExpression(right), ")"});
}

///   a ?? b   =>   (_$1 = a) != null ? _$1 : b
Lowering::Code Lowering::lowerLogical(Node node) {
  const std::string operation = node.text("operator");
  const Code left = lowerExpression(node["left"]);
  if (operation != "??")
    return concat({"(", chained(node, left), operation, lowerExpression(node["right"]), ")"});
  const Code value = temporary();
  return concat({"((", value, "=", left, ")!=null?", value, ":", lowerExpression(node["right"]), ")"});
}

/// The function runs on a coroutine, so suspending it is just a call.
///
///   await a   =>   _$.await(a)
Lowering::Code Lowering::lowerSuspension(Node node) {
  const Node argument = node["argument"];
  const bool delegates = node.flag("delegate");
  const Code helper = node.is(Type::AwaitExpression)
                          ? "await"
                          : concat({delegates ? "delegate" : "yield", frame_.info->isAsync ? "Async" : ""});
  return concat(
      {"_$.", helper, "(", argument ? lowerExpression(argument) : "",
       delegates ? "," + notIterableMessage(argument, frame_.info->isAsync ? "async iterable" : "iterable")
                 : "",
       mark(addSite(SiteKind::Suspension, node.start(), node.end())), ")"});
}

}  // namespace loopscope::compile
