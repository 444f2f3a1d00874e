// Calls stay calls from JavaScript to JavaScript, which use none of the native stack. Duktape treats
// Reflect.apply (`_$.apply`) and Reflect.construct as such too.

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "compile/lower/lowering.h"

namespace loopscope::compile {
namespace {

bool hasSpread(Node call) {
  const std::vector<Node> arguments = call.list("arguments");
  return std::any_of(arguments.begin(), arguments.end(),
                     [](Node each) { return each.is(Type::SpreadElement); });
}

/// Duktape's calls take at most 255 arguments.
bool needsArray(Node call) {
  return call.list("arguments").size() > UINT8_MAX || hasSpread(call);
}

}  // namespace

SiteId Lowering::addCallSite(Node call, Node callee) {
  std::uint32_t point = call.start();
  if (call.is(Type::CallExpression) && !callee.is(Type::Identifier) && !callee.is(Type::Super)) {
    const bool isNamed = callee.is(Type::MemberExpression) && !callee.flag("computed");
    point = isNamed ? callee["property"].start() : callee.end();
  }
  const SiteId site = addSite(SiteKind::Call, call.start(), call.end(), point);
  tables_.sites[site].callee = text::fromCesu8(describe(callee));
  tables_.sites[site].isNew = call.is(Type::NewExpression);
  tables_.sites[site].isJsx = source_.slice(call.start(), call.start() + 1) == "<";
  return site;
}

Lowering::Code Lowering::lowerArguments(Node call) {
  std::vector<Code> arguments;
  for (const Node argument : call.list("arguments")) arguments.push_back(lowerExpression(argument));
  return commaSeparated(arguments);
}

///   a.b(c)      =>   a.b(c)
///   a.b(...c)   =>   _$.apply((_$1 = a, _$1["b"]), _$1, [...c])
Lowering::Code Lowering::lowerCall(Node call) {
  const Node callee = call["callee"];
  if (callee.is(Type::Super)) return lowerSuperCall(call);
  const bool isIdentifier = callee.is(Type::Identifier);
  const bool mayBeEval = isIdentifier && callee.name() == "eval" && !call.flag("optional");
  const bool hasUnusualReceiver =
      callee["object"].is(Type::Super) || callee["property"].is(Type::PrivateIdentifier) ||
      callee.is(Type::ChainExpression) || (isIdentifier && !withObjects(callee.name()).empty());
  if (!mayBeEval && !hasUnusualReceiver && !call.flag("optional") && !needsArray(call)) {
    return concat({lowerExpression(callee), "(", lowerArguments(call), mark(addCallSite(call, callee)), ")"});
  }

  const Callee target = lowerCallee(callee);
  // The empty function captures the caller's variables for the code that eval compiles.
  return concat(
      {mayBeEval ? "_$.callEval(" : "_$.apply(", guardOptional(call, target.function), ",", target.receiver,
       ",", lowerArray(call.list("arguments"), call),
       mayBeEval ? concat({",", isLibrary_ ? "null" : std::to_string(scope_->id), ",function(){}"}) : "",
       mark(addCallSite(call, callee)), ")"});
}

Lowering::Callee Lowering::lowerCallee(Node callee) {
  if (callee.is(Type::ChainExpression)) {
    Callee inner;
    const auto lowerEnd = [&](Node end) { return (inner = lowerCallee(end)).function; };
    Code function = lowerChain(callee, lowerEnd, "void 0");
    return {std::move(function), inner.receiver};
  }
  if (!callee.is(Type::MemberExpression) && !callee.is(Type::Identifier)) return {lowerExpression(callee)};
  const Reference reference = referenceTo(callee);
  return {concat({"(", reference.setup, reference.get, ")"}), reference.receiver};
}

Lowering::Code Lowering::lowerNew(Node call) {
  const Node callee = call["callee"];
  if (needsArray(call)) {
    return concat({"_$.construct(", lowerExpression(callee), ",", lowerArray(call.list("arguments"), call),
                   mark(addCallSite(call, callee)), ")"});
  }
  return concat(
      {"(new(", lowerExpression(callee), ")(", lowerArguments(call), mark(addCallSite(call, callee)), "))"});
}

///   super(a)   =>   (_$1 = _$.constructParent(parent, [a], new.target), this = _$1, fields(_$1), _$1)
Lowering::Code Lowering::lowerSuperCall(Node call) {
  const Code instance = temporary();
  const Code self = storageOf(kThis);
  const Code at = mark(addCallSite(call, call["callee"]));
  return concat({"(",
                 instance,
                 "=_$.constructParent(_$.prototypeOf(",
                 storageOf(kClass),
                 "),",
                 lowerArray(call.list("arguments"), call),
                 ",",
                 storageOf(kNewTarget),
                 at,
                 "),",
                 self,
                 "===",
                 kHole,
                 "||_$.superCalledTwice(),",
                 self,
                 "=",
                 instance,
                 ",",
                 initializeFields(instance),
                 ",",
                 instance,
                 ")"});
}

///   tag`a${b}`   =>   _$.apply(tag, void 0, [_$.template(SITE, ["a", ""], ["a", ""]), b])
///
/// The site is the key under which the array of strings is kept.
Lowering::Code Lowering::lowerTaggedTemplate(Node call) {
  std::vector<Code> cooked;
  std::vector<Code> raw;
  for (const Node part : call["quasi"].list("quasis")) {
    cooked.push_back(part["value"].has("cooked") ? quote(part["value"].text("cooked")) : "void 0");
    raw.push_back(quote(part["value"].text("raw")));
  }
  const Callee tag = lowerCallee(call["tag"]);
  const SiteId site = addCallSite(call, call["tag"]);
  const Code key = text::concat(isLibrary_ ? "_$unit+':'+" : "", site);
  std::vector<Code> arguments{
      concat({"_$.template(", key, ",[", commaSeparated(cooked), "],[", commaSeparated(raw), "])"})};
  for (const Node value : call["quasi"].list("expressions")) arguments.push_back(lowerExpression(value));
  return concat(
      {"_$.apply(", tag.function, ",", tag.receiver, ",[", commaSeparated(arguments), "]", mark(site), ")"});
}

/// Each `?.` moves what is on its left into a test at the front of the chain.
///
///   a?.b.c?.d   =>   ((_$1 = a) == null || (_$2 = _$1.b.c) == null ? void 0 : _$2.d)
Lowering::Code Lowering::lowerChain(Node chain, const std::function<Code(Node)>& lowerEnd,
                                    std::string_view shortCircuit) {
  Code outer = std::exchange(frame_.chainGuards, {});
  const Code end = lowerEnd(chain["expression"]);
  const Code guards = std::exchange(frame_.chainGuards, std::move(outer));
  return concat({"(", guards, "?", shortCircuit, ":", end, ")"});
}

Lowering::Code Lowering::guardOptional(Node link, const Code& value) {
  if (!link.flag("optional")) return value;
  Code kept = temporary();
  frame_.chainGuards += concat({frame_.chainGuards.empty() ? "(" : "||(", kept, "=", value, ")==null"});
  return kept;
}

}  // namespace loopscope::compile
