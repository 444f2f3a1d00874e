// Properties, elements, assignments and patterns.

#include <algorithm>

#include "runtime/fast/builder/builder.h"

namespace loopscope::runtime::fast {

// `later` is evaluated before the reference is used.
Builder::Reference Builder::referenceTo(Node target, Node later) {
  if (target.is(Type::Identifier)) return {.target = target};
  const Node property = target["property"];
  if (!target.is(Type::MemberExpression) || property.is(Type::PrivateIdentifier))
    return {target, giveUp(), giveUp()};
  const Operand object = keptFrom(keptFrom(expression(target["object"]), property), later);
  return {target, object,
          target.flag("computed") ? keptFrom(expression(property), later) : text(property.name())};
}

Builder::Operand Builder::get(const Reference& reference) {
  if (reference.target.is(Type::Identifier)) return readVariable(reference.target.name(), reference.target);
  return getProperty(reference.object, reference.key);
}

Builder::Operand Builder::getProperty(const Operand& object, const Operand& key) {
  if (!out_.isReachable()) return giveUp();
  const Value name = region_.constantIn(key.at);
  if (isString(name) && isSame(name, duk_fast_intern(entry_.ctx, "length")))
    return operate(Operation::GetLength, object, object, object);
  LinkId sample = kNoLink;
  if (object.sample != kNoLink) {
    sample = isString(name) ? link(Link::Kind::Property, object.sample, name)
                            : link(Link::Kind::FirstElement, object.sample);
    // No method is replaced here: see duktape/fast.inc.
    if (object.isFixed && isString(name) &&
        duk_fast_identify(samples_[sample].value).kind != DUK_FAST_OTHER) {
      region_.links[sample].callee = duk_fast_identify(samples_[sample].value);
      return pin(sample);
    }
  }
  Operand result = operate(Operation::GetElement, object, key, key);
  result.sample = sample;
  return result;
}

Builder::Operand Builder::put(const Reference& reference, const Operand& value) {
  if (reference.target.is(Type::Identifier)) return writeVariable(reference.target, value, false);
  operate(Operation::SetElement, reference.object, reference.key, value);
  return value;
}

Builder::Operand Builder::assignment(Node node) {
  std::string operation = node.text("operator");
  operation.pop_back();
  const Node right = node["right"];
  const Reference reference = referenceTo(node["left"], right);
  if (operation.empty()) return put(reference, expression(right));
  const Operand old = keptFrom(get(reference), right);
  return put(reference, arithmetic(operation, old, expression(right)));
}

Builder::Operand Builder::update(Node node, bool isUsed) {
  const Reference reference = referenceTo(node["argument"]);
  const bool givesOld = isUsed && !node.flag("prefix");
  Operand old = asNumber(get(reference));
  if (givesOld && !old.isTemporary) old = copyOf(old);
  const Operand stored = put(reference, emit(Op::Add, old, constant(node.text("operator") == "++" ? 1 : -1)));
  return givesOld ? old : stored;
}

void Builder::store(Node target, const Operand& value, bool initializes) {
  if (target.is(Type::Identifier)) {
    writeVariable(target, value, initializes);
    return;
  }
  // The parts of the target are evaluated after the value, and may be the very variable that holds it.
  Operand whole = value.isFixed || value.isTemporary ? value : copyOf(value);
  if (target.is(Type::ArrayPattern)) {
    requireIntactArrayIterators();
    operate(Operation::RequirePlainArray, whole, whole, whole);
    double position = 0;
    for (const Node element : target.list("elements")) {
      if (!element.is(Type::Identifier)) giveUp();
      store(element, getProperty(whole, constant(position++)), initializes);
    }
  } else if (target.is(Type::ObjectPattern)) {
    operate(Operation::RequireObject, whole, whole, whole);
    for (const Node property : target.list("properties")) {
      if (property.flag("computed") || !property["key"].is(Type::Identifier) ||
          !property["value"].is(Type::Identifier))
        giveUp();
      store(property["value"], getProperty(whole, text(property["key"].name())), initializes);
    }
  } else {
    put(referenceTo(target), whole);
  }
}

// `[a, b] = [b, a]` needs no array. False if it is not of that form.
bool Builder::storeInPairs(Node pattern, Node array, bool initializes) {
  if (!pattern.is(Type::ArrayPattern) || !array.is(Type::ArrayExpression)) return false;
  const std::vector<Node> targets = pattern.list("elements");
  const std::vector<Node> sources = array.list("elements");
  if (targets.size() != sources.size()) return false;
  requireIntactArrayIterators();
  std::vector<Operand> values;
  values.reserve(sources.size());
  for (const Node source : sources) values.push_back(copyOf(expression(source)));
  for (std::size_t index = 0; index < targets.size(); ++index)
    store(targets[index], values[index], initializes);
  return true;
}

}  // namespace loopscope::runtime::fast
