// Destructuring. Each part's target is evaluated first, then its value, then its default.

#include <algorithm>
#include <utility>

#include "compile/lower/lowering.h"

namespace loopscope::compile {

Lowering::Origin Lowering::originOf(Node value) {
  return {.text = value ? describe(value) : "", .isCall = value.is(Type::CallExpression)};
}

/// Stores `value` in a variable, a property or a pattern.
Lowering::Code Lowering::lowerStore(Node target, const Code& value, Store store, const Origin& origin) {
  if (target.is(Type::AssignmentPattern))
    return lowerStore(target["left"], lowerDefault(target, value), store, {});
  if (target.is(Type::ArrayPattern)) return lowerArrayPattern(target, value, store, origin);
  if (target.is(Type::ObjectPattern)) return lowerObjectPattern(target, value, store, origin);
  const Reference reference = referenceTo(target, store);
  return reference.setup.empty() ? reference.put(value)
                                 : concat({"(", reference.setup, reference.put(value), ")"});
}

///   a = 1   =>   (_$1 = value) === void 0 ? 1 : _$1
Lowering::Code Lowering::lowerDefault(Node pattern, const Code& value) {
  const Code given = temporary();
  const Node target = pattern["left"];
  const Name name = target.start() == pattern.start() ? nameFor(target) : Name{};
  return concat(
      {"((", given, "=", value, ")===void 0?", lowerNamed(pattern["right"], name), ":", given, ")"});
}

///   [a, , ...b] = c
///
/// becomes
///
///   (_$1 = _$.iterate(c), a = _$.next(_$1), _$.skip(_$1), b = _$.remaining(_$1), _$.close(_$1))
Lowering::Code Lowering::lowerArrayPattern(Node pattern, const Code& value, Store store,
                                           const Origin& origin) {
  const std::vector<Node> elements = pattern.list("elements");
  const bool cannotThrow = store == Store::Initialize &&
                           std::all_of(elements.begin(), elements.end(),
                                       [](Node element) { return !element || element.is(Type::Identifier); });
  const Code iterator = cannotThrow ? temporary() : permanentTemporary();
  const Code at = markExpression(pattern);
  const Code message =
      origin.text.empty() || origin.isCall ? "null" : quote(origin.text + " is not iterable");
  Code code = concat({"(", iterator, "=_$.iterate(", value, ",", message, at, "),"});
  for (const Node element : elements) {
    if (!element) {
      code += concat({"_$.skip(", iterator, at, ")"});
    } else if (element.is(Type::RestElement)) {
      code += lowerStore(element["argument"], concat({"_$.remaining(", iterator, at, ")"}), store,
                         {.isPart = true});
    } else {
      code += lowerStore(element, concat({"_$.next(", iterator, at, ")"}), store, {.isPart = true});
    }
    code += ",";
  }
  // Inner patterns have been added by now, so they are closed first.
  if (!cannotThrow) frame_.openIterators.push_back(iterator);
  return concat({code, "_$.close(", iterator, at, "))"});
}

///   {a, [k]: b, ...c} = d
///
/// becomes
///
///   ((_$1 = d) == null && fail(), a = _$1["a"], _$2 = _$.toKey(k), b = _$1[_$2],
///    c = _$.copy({}, _$1, ["a", _$2]))
Lowering::Code Lowering::lowerObjectPattern(Node pattern, const Code& value, Store store,
                                            const Origin& origin) {
  const std::vector<Node> properties = pattern.list("properties");
  const Code object = temporary();
  const bool namesFirst =
      !properties.empty() && properties.front().has("key") && !properties.front().flag("computed");
  Code code = concat({"((", object, "=", value, ")"});
  // Otherwise reading the first property fails, in the words that V8 has for it.
  if (!origin.isPart || !namesFirst) {
    code += concat({"==null&&_$.cannotDestructure(", object, ",",
                    namesFirst ? quote(properties.front()["key"].name()) : "null", ",",
                    origin.text.empty() ? "null" : quote(origin.text), markExpression(pattern), ")"});
  }
  std::vector<Code> keys;
  for (const Node property : properties) {
    if (property.is(Type::RestElement)) {
      const Code rest = concat({"_$.copy({},", object, ",[", commaSeparated(keys), "])"});
      code += "," + lowerStore(property["argument"], rest, store, {});
      continue;
    }
    Name name;
    Code key = lowerKey(property, name);
    if (property.flag("computed")) code += "," + std::exchange(key, name.computedKey);
    code += "," + lowerStore(property["value"], concat({object, "[", key, markExpression(property), "]"}),
                             store, {.isPart = true});
    keys.push_back(key);
  }
  return code + ")";
}

}  // namespace loopscope::compile
