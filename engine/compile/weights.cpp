// In ticks of a quarter of a nanosecond, fitted to the heavy programs of the benchmark.

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

#include "compile/syntax.h"

namespace loopscope::compile {
namespace {

constexpr std::uint32_t kIterationTicks = 2;
constexpr std::uint32_t kIteratorStepTicks = 16;
constexpr std::uint32_t kOperatorTicks = 1;
constexpr std::uint32_t kDivisionTicks = 7;
constexpr std::uint32_t kPowerTicks = 16;
constexpr std::uint32_t kPropertyTicks = 1;
constexpr std::uint32_t kElementTicks = 3;
constexpr std::uint32_t kCallTicks = 6;
constexpr std::uint32_t kMathLibraryTicks = 40;
constexpr std::uint32_t kAllocationTicks = 60;
constexpr std::uint32_t kTextTicks = 120;
constexpr std::uint32_t kSuspensionTicks = 120;
constexpr std::uint32_t kThrowTicks = 8000;
// A variable that closures or other scripts can see is kept in memory, and its number may need a box.
// A counter's does not.
constexpr std::uint32_t kCapturedWriteTicks = 4;
constexpr std::uint32_t kGlobalWriteTicks = 14;
constexpr std::uint32_t kUnknownTicks = 8;

std::uint32_t ticksOfOperator(const std::string& operation) {
  if (operation.starts_with("**")) return kPowerTicks;
  if (operation == "=") return 0;
  return operation.starts_with('/') || operation.starts_with('%') ? kDivisionTicks : kOperatorTicks;
}

// The other functions of Math are an instruction or two.
std::uint32_t ticksOfCall(Node callee) {
  constexpr std::array<std::string_view, 12> kOfLibrary{"random", "sin",   "cos", "tan", "asin",  "acos",
                                                        "atan",   "atan2", "exp", "log", "hypot", "cbrt"};
  const bool isOfMath = callee.is(Type::MemberExpression) && callee["object"].is(Type::Identifier) &&
                        callee["object"].name() == "Math" && callee["property"].is(Type::Identifier);
  const bool isOfLibrary = isOfMath && std::find(kOfLibrary.begin(), kOfLibrary.end(),
                                                 callee["property"].name()) != kOfLibrary.end();
  return isOfLibrary ? kMathLibraryTicks : kCallTicks;
}

std::uint32_t ticksOfWrite(Node target, const ScopeInfo& scope) {
  if (!target.is(Type::Identifier)) return 0;
  const Variable* variable = scope.lookup(target.name());
  if (variable == nullptr || variable->isExternal) return kGlobalWriteTicks;
  return variable->isCaptured ? kCapturedWriteTicks : 0;
}

std::uint32_t ticksOf(Node node, const ScopeInfo& scope) {
  std::uint32_t ticks = 0;
  switch (node.type()) {
    case Type::ArrowFunctionExpression:
    case Type::ClassDeclaration:
    case Type::ClassExpression:
    case Type::FunctionExpression: return kAllocationTicks;
    case Type::ArrayExpression:
    case Type::NewExpression:
    case Type::ObjectExpression: ticks = kAllocationTicks; break;
    case Type::TemplateLiteral: ticks = kTextTicks; break;
    case Type::AwaitExpression:
    case Type::YieldExpression: ticks = kSuspensionTicks; break;
    case Type::ThrowStatement: ticks = kThrowTicks; break;
    case Type::CallExpression: ticks = ticksOfCall(node["callee"]); break;
    case Type::MemberExpression: ticks = node.flag("computed") ? kElementTicks : kPropertyTicks; break;
    case Type::BinaryExpression:
      // With 2, a division or a power is a multiplication.
      ticks = node["right"].text("number") == "2" && node.text("operator") != "%"
                  ? kOperatorTicks
                  : ticksOfOperator(node.text("operator"));
      break;
    case Type::UpdateExpression: ticks = kOperatorTicks; break;
    case Type::AssignmentExpression:
      // V8 makes no array for `[a, b] = [b, a]`.
      if (node["left"].is(Type::ArrayPattern) && node["right"].is(Type::ArrayExpression))
        return 2 * kElementTicks * static_cast<std::uint32_t>(node["left"].list("elements").size());
      ticks = ticksOfOperator(node.text("operator")) + ticksOfWrite(node["left"], scope);
      break;
    default: break;
  }
  for (const Node child : node.children()) ticks += ticksOf(child, scope);
  return ticks;
}

/// The part of the statement that runs with the site. The statements inside it have sites of their own.
std::uint32_t ticksOfHead(const Site& site, const ScopeInfo& scope) {
  const Node node = nodeOf(site);
  if (site.kind == SiteKind::LoopEnter) return ticksOf(node[node.has("left") ? "right" : "init"], scope);
  if (site.kind == SiteKind::LoopIteration) {
    if (node.has("left")) return kIteratorStepTicks;
    return kIterationTicks + ticksOf(node["test"], scope) + ticksOf(node["update"], scope);
  }
  switch (node.type()) {
    case Type::IfStatement: return ticksOf(node["test"], scope);
    case Type::SwitchStatement: return ticksOf(node["discriminant"], scope);
    case Type::WithStatement: return ticksOf(node["object"], scope);
    default: return ticksOf(node, scope);
  }
}

}  // namespace

std::uint32_t hotTicksOf(const Tables& tables, SiteId id) {
  const Site& site = tables.sites[id];
  const Syntax* syntax = syntaxOf(tables, site);
  if (syntax == nullptr) return kUnknownTicks;
  return std::max(kOperatorTicks, ticksOfHead(site, syntax->scopeOf(site)));
}

}  // namespace loopscope::compile
