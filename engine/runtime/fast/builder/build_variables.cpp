// Constants, links and variables.

#include <algorithm>

#include "runtime/fast/builder/builder.h"

namespace loopscope::runtime::fast {
namespace {

using compile::BindingKind;
using compile::ScopeInfo;
using compile::Variable;

bool isInsideWith(const ScopeInfo* scope) {
  while (scope != nullptr && scope->kind != compile::ScopeKind::With) scope = scope->parent;
  return scope != nullptr;
}

}  // namespace

Register Builder::allocateShared() {
  if (nextShared_ < kSharedRegisters) return nextShared_++;
  isTooLarge_ = true;
  return kResult;
}

bool Builder::holdsNumber(const Operand& value) const {
  return value.at < kSharedRegisters ? sharedNumbers_[value.at] : out_.holdsNumber(value.at);
}

Builder::Operand Builder::constant(Value value) {
  for (const auto& [at, known] : region_.constants) {
    if (bitsOf(known) == bitsOf(value)) return {.at = at, .isFixed = true};
  }
  const Register at = region_.constants.emplace_back(allocateShared(), value).first;
  sharedNumbers_[at] = isNumber(value);
  return {.at = at, .isFixed = true};
}

Builder::Operand Builder::text(std::string_view cesu8) {
  return constant(duk_fast_intern(entry_.ctx, cesu8));
}

LinkId Builder::link(Link::Kind kind, LinkId from, Value name) {
  for (LinkId id = 0; id < region_.links.size(); ++id) {
    const Link& known = region_.links[id];
    if (known.kind == kind && known.from == from && bitsOf(known.name) == bitsOf(name)) return id;
  }
  region_.links.push_back({.kind = kind, .from = from, .name = name});
  samples_.push_back(follow(region_.links.back(), entry_, samples_));
  return static_cast<LinkId>(samples_.size() - 1);
}

LinkId Builder::linkByName(Link::Kind kind, LinkId from, std::string_view name) {
  return link(kind, from, duk_fast_intern(entry_.ctx, name));
}

LinkId Builder::linkToOuter(const std::string& storage) {
  const LinkId function = frame_->function;
  return linkByName(function == kNoLink ? Link::Kind::InFrame : Link::Kind::InClosure, function, storage);
}

void Builder::need(LinkId id) {
  for (; id != kNoLink; id = region_.links[id].from) region_.links[id].isNeeded = true;
}

// The value that the link has at the entry.
Builder::Operand Builder::pin(LinkId id) {
  for (const Input& input : region_.inputs) {
    if (input.link == id && !input.isVariable) return {input.to, id, true};
  }
  const Register at = allocateShared();
  need(id);
  if (!isTooLarge_) region_.inputs.push_back({.link = id, .to = at});
  return {at, id, true};
}

// Null if there is no such variable. Closures may reach one variable by several links.
Input* Builder::inputAt(LinkId id, const std::string& name) {
  if (isFailed(samples_[id].value) || !out_.isReachable()) return nullptr;
  need(id);
  for (Input& input : region_.inputs) {
    if (!input.isVariable || samples_[input.link].cell.value != samples_[id].cell.value) continue;
    if (input.link != id) region_.links[id].sameCellAs = input.link;
    return &input;
  }
  const Register at = allocateShared();
  if (isTooLarge_) return nullptr;
  sharedNumbers_[at] = isNumber(samples_[id].value) && !lessons_.mixed->contains(name);
  return &region_.inputs.emplace_back(
      Input{.link = id, .to = at, .isVariable = true, .isNumber = sharedNumbers_[at], .name = name});
}

Builder::Operand Builder::read(Input* input) {
  if (input == nullptr) return giveUp();
  return {input->to, input->link, !lessons_.written.contains(input->name)};
}

void Builder::write(Input* input, const Operand& value) {
  if (input == nullptr || !samples_[input->link].cell.is_writable) return static_cast<void>(giveUp());
  lessons_.written.insert(input->name);
  if (input->isNumber && !holdsNumber(value)) lessons_.mixed->insert(input->name);
  if (!std::exchange(input->isWritten, true)) region_.written.push_back(input->to);
  moveTo(input->to, value);
}

Builder::Operand Builder::readVariable(const std::string& name, Node at) {
  const Variable* variable = frame_->scope->lookup(name);
  if (isInsideWith(frame_->scope) || (variable != nullptr && variable->kind == BindingKind::Import))
    return giveUp();
  if (variable == nullptr && name == "undefined") return constant(undefined());
  if (const auto local = frame_->locals.find(variable); local != frame_->locals.end())
    return mayBeUninitialized(*variable, *frame_->scope, at.start()) ? giveUp() : local->second;
  const std::string storage = variable != nullptr ? variable->storage : compile::plainStorage(name);
  return read(inputAt(linkToOuter(storage), storage));
}

Builder::Operand Builder::writeVariable(Node identifier, const Operand& value, bool initializes) {
  const Variable* variable = frame_->scope->lookup(identifier.name());
  const BindingKind kind = variable != nullptr ? variable->kind : BindingKind::Var;
  const bool isConstant =
      kind == BindingKind::Const || kind == BindingKind::Import || kind == BindingKind::OwnName;
  if (isInsideWith(frame_->scope) || (isConstant && !initializes)) return giveUp();
  if (const auto local = frame_->locals.find(variable); local != frame_->locals.end()) {
    if (!initializes && mayBeUninitialized(*variable, *frame_->scope, identifier.start())) return giveUp();
    if (value.sample != kNoLink) local->second.sample = value.sample;
    moveTo(local->second.at, value);
    return local->second;
  }
  const std::string storage =
      variable != nullptr ? variable->storage : compile::plainStorage(identifier.name());
  Input* const input = inputAt(linkToOuter(storage), storage);
  write(input, value);
  return read(input);
}

// No closure is made here, so a scope's variables can all be registers. False if it would make one.
bool Builder::enterScope(const ScopeInfo* scope) {
  if (scope == nullptr) return true;
  if (!scope->hoistedFunctions.empty()) giveUp();
  frame_->scope = scope;
  for (const Variable* variable : scope->variables) {
    const BindingKind kind = variable->kind;
    if (kind == BindingKind::This || kind == BindingKind::Parameter) continue;
    const bool shadowsParameter = scope != scope->function->scope && kind == BindingKind::Var &&
                                  scope->function->scope->own(variable->name) != nullptr;
    if ((kind != BindingKind::Var && kind != BindingKind::Let && kind != BindingKind::Const) ||
        shadowsParameter) {
      giveUp();
    }
    const Register at = (frame_->locals[variable] = {.at = out_.allocate()}).at;
    if (kind == BindingKind::Var) moveTo(at, constant(undefined()));
  }
  return out_.isReachable();
}

// As iterate() asks in js/language/iteration.js.
void Builder::requireIntactArrayIterators() {
  const auto property = [&](LinkId from, const char* name) {
    return linkByName(Link::Kind::OwnProperty, from, name);
  };
  const LinkId intrinsics = property(linkToOuter("_$"), "intrinsics");
  const LinkId arrays = link(Link::Kind::ArrayPrototype, kNoLink);
  const std::array pairs{std::pair(property(arrays, DUK_WELLKNOWN_SYMBOL("Symbol.iterator")),
                                   property(intrinsics, "arrayValues")),
                         std::pair(property(property(intrinsics, "arrayIterator"), "next"),
                                   property(intrinsics, "arrayIteratorNext"))};
  for (const auto& [present, original] : pairs) {
    if (!isObject(samples_[present].value) || !isSame(samples_[present].value, samples_[original].value))
      return static_cast<void>(giveUp());
    need(present);
    need(original);
    region_.links[present].sameValueAs = original;
  }
}

}  // namespace loopscope::runtime::fast
