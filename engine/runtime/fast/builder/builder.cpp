#include "runtime/fast/builder/builder.h"

#include <algorithm>
#include <functional>

#include "runtime/core.h"
#include "runtime/fast/memo.h"

namespace loopscope::runtime::fast {
namespace {

using compile::SiteKind;

constexpr int kMostPasses = 12;
constexpr std::size_t kMostProcedures = 16;

}  // namespace

void SiteIndex::catchUp(const compile::Tables& tables) {
  for (; indexed_ < tables.sites.size(); ++indexed_) {
    const compile::Site& site = tables.sites[indexed_];
    if (site.node == nullptr || syntaxOf(tables, site) == nullptr) continue;
    ofNodes_[{site.node, site.kind}] = indexed_;
    if (site.kind == SiteKind::Enter) enters_[site.function] = indexed_;
  }
}

compile::SiteId SiteIndex::of(compile::Node node, SiteKind kind) const {
  const auto found = ofNodes_.find({node.identity(), kind});
  return found == ofNodes_.end() ? compile::kNone : found->second;
}

compile::SiteId SiteIndex::enterOf(compile::FunctionId function) const {
  const auto found = enters_.find(function);
  return found == enters_.end() ? compile::kNone : found->second;
}

bool isQuiet(Core& core, compile::SiteId site) {
  const SiteKind kind = core.code.site(site).kind;
  return (kind == SiteKind::Enter || kind == SiteKind::Leave || core.cost.isHot(site)) &&
         !core.recorder.mayStopAt(site);
}

bool contains(compile::Node node, std::initializer_list<compile::Type> types) {
  if (std::find(types.begin(), types.end(), node.type()) != types.end()) return true;
  const std::vector<compile::Node> children = node.children();
  return std::any_of(children.begin(), children.end(), [&](auto child) { return contains(child, types); });
}

std::optional<Region> build(Core& core, const SiteIndex& sites, compile::SiteId site, const Entry& entry,
                            MixedNames& mixed) {
  Lessons lessons{.mixed = &mixed};
  for (int pass = 0; pass < kMostPasses; ++pass) {
    const std::size_t known = lessons.size();
    std::optional<Region> region = Builder(core, sites, entry, lessons).build(site);
    if (!region || lessons.size() == known) return region;
  }
  return std::nullopt;
}

std::optional<Region> Builder::build(compile::SiteId site) {
  // Inputs are pointed at while more are added.
  region_.inputs.reserve(kSharedRegisters);
  core_.code.site(site).kind == SiteKind::Enter ? buildOuterCall() : buildOuterLoop(core_.code.site(site));
  for (std::size_t index = 0; index < signatures_.size() && !isTooLarge_; ++index) {
    buildProcedure(signatures_[index]);
    isTooLarge_ = isTooLarge_ || index == kMostProcedures;
  }
  if (isTooLarge_) return std::nullopt;
  markWhatIsRemembered();
  return std::move(region_);
}

// It runs from just after the loop's LoopIteration site to the same place, so Duktape's own place in the code
// stays true. The last iteration never gets there, and is left to Duktape.
void Builder::buildOuterLoop(const compile::Site& site) {
  const compile::Syntax& syntax = *syntaxOf(core_.tables(), site);
  const compile::Loop& described = core_.code.loopAt(site.loop);
  const Node node = nodeOf(site);
  Activation frame{.syntax = &syntax, .scope = &syntax.scopeOf(site)};
  frame_ = &frame;

  ended_ = out_.openExit();
  const Label start = out_.openLoop(node.identity());
  loopBody(node, ended_, described.labels);
  buildOuterStep(described, node, ended_);
  reach(sites_.of(node, SiteKind::LoopIteration));
  out_.jump(start, {.op = Op::Commit});
  out_.close();
  out_.close();
  out_.leave(Exit::Ended);
  finishProcedure(0);
}

void Builder::buildOuterStep(const compile::Loop& loop, Node node, Label ended) {
  if (!node.has("left")) {
    // A closure made there would hold on to this iteration's variables.
    for (const char* part : {"test", "update"}) {
      if (contains(node[part], {Type::ArrowFunctionExpression, Type::FunctionExpression,
                                Type::ClassExpression, Type::ObjectExpression}))
        giveUp();
    }
    if (node.has("update")) effect(node["update"]);
    if (node.has("test")) jumpIf(node["test"], false, ended);
    return;
  }
  if (loop.iterator.empty()) return static_cast<void>(giveUp());
  // An ArrayIteration of js/language/iteration.js.
  const LinkId iteration = linkToOuter(loop.iterator);
  Input* const index = inputAt(linkByName(Link::Kind::OwnProperty, iteration, "index"), "%index");
  const Operand list = read(inputAt(linkByName(Link::Kind::OwnProperty, iteration, "list"), "%list"));
  if (!out_.isReachable() || !isObject(samples_[list.sample].value)) return static_cast<void>(giveUp());
  const Operand position = asNumber(read(index));
  const Operand length = asNumber(operate(Operation::GetLength, list, list, list));
  out_.jump(ended, {.op = Op::JumpIfLess, .a = position.at, .b = length.at});
  const Operand element = getProperty(list, position);
  write(index, emit(Op::Add, position, constant(1)));
  bindElement(node, element);
}

void Builder::buildOuterCall() {
  const LinkId function = link(Link::Kind::Function, kNoLink);
  const compile::SiteId enter = sites_.enterOf(duk_fast_identify(entry_.function).id);
  const std::size_t count = 1 + nodeOf(core_.code.site(enter)).list("params").size();
  if (count > kMostArguments) giveUp();
  std::vector<Operand> arguments;
  for (std::size_t position = 0; position < count; ++position) {
    const std::string name = "%argument" + std::to_string(position);
    const bool startsAsNumber = isNumber(entry_.argument(position)) && !lessons_.mixed->contains(name);
    arguments.push_back({out_.allocate(), link(Link::Kind::Argument, kNoLink, static_cast<Value>(position))});
    region_.parameters.push_back({.to = arguments.back().at, .isNumber = startsAsNumber, .name = name});
    if (startsAsNumber) out_.noteNumber(arguments.back().at);
  }
  runFunction(function, arguments, false);
  finishProcedure(static_cast<Register>(count));
}

void Builder::buildProcedure(
    Signature signature) {  // NOLINT(performance-unnecessary-value-param): the list grows.
  std::vector<Operand> arguments;
  for (std::size_t position = 0; position < signature.samples.size(); ++position) {
    arguments.push_back({out_.allocate(), signature.samples[position]});
    if (signature.areNumbers[position]) out_.noteNumber(arguments.back().at);
  }
  runFunction(signature.function, arguments, false);
  finishProcedure(static_cast<Register>(arguments.size()));
}

void Builder::finishProcedure(Register parameterCount) {
  isTooLarge_ = isTooLarge_ || out_.isFull();
  region_.procedures.push_back(out_.finish(parameterCount));
  out_ = Emitter(lessons_.unsteady);
  frame_ = nullptr;
}

// A function that only computes from numbers, and calls itself in several places, is likely to be asked the
// same again.
void Builder::markWhatIsRemembered() {
  const auto isWritten = [&](Register shared) {
    return std::find(region_.written.begin(), region_.written.end(), shared) != region_.written.end();
  };
  const auto isImpure = [&](const Instruction& instruction) {
    const std::array used{instruction.to, instruction.a, instruction.b, instruction.c};
    const bool hasRegisters = instruction.op != Op::Call && instruction.op != Op::Leave;
    return instruction.usesHeap() || isWritten(instruction.to) ||
           (hasRegisters && std::any_of(used.begin(), used.end(), isWritten));
  };
  const std::span<Procedure> recursive = std::span(region_.procedures).subspan(1);
  for (const Procedure& procedure : region_.procedures) {
    region_.usesHeap = region_.usesHeap || std::any_of(procedure.code.begin(), procedure.code.end(),
                                                       std::mem_fn(&Instruction::usesHeap));
  }
  for (const Procedure& procedure : recursive) {
    if (std::any_of(procedure.code.begin(), procedure.code.end(), isImpure)) return;
  }
  for (Procedure& procedure : recursive) {
    const auto calls = std::count_if(procedure.code.begin(), procedure.code.end(),
                                     [](const Instruction& each) { return each.op == Op::Call; });
    procedure.isRemembered = calls > 1 && procedure.parameterCount <= Memo::kMostArguments;
  }
}

void Builder::reach(compile::SiteId site) {
  passStop(site);
  if (!out_.isReachable()) return;
  out_.count({.ticks = static_cast<std::int32_t>(core_.cost.hotTicksOf(site)), .statements = 1});
}

void Builder::passStop(compile::SiteId site) {
  if (!isQuiet(core_, site)) return out_.leave(Exit::Cold, site);
  if (!core_.recorder.isStopAt(site) || !out_.isReachable()) return;
  if (std::find(region_.written.begin(), region_.written.end(), kStopsLeftOut) == region_.written.end())
    region_.written.push_back(kStopsLeftOut);
  out_.emit({.op = Op::Add, .to = kStopsLeftOut, .a = kStopsLeftOut, .b = constant(1).at}, true);
}

Builder::Operand Builder::giveUp() {
  out_.leave(Exit::Failed);
  return constant(0);
}

}  // namespace loopscope::runtime::fast
