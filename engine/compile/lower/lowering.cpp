#include "compile/lower/lowering.h"

#include <charconv>
#include <utility>

namespace loopscope::compile {
namespace {

// While text is put together, a site's place in it is held by its id between these two characters.
constexpr char kMarkStart = '\x01';
constexpr char kMarkEnd = '\x02';

}  // namespace

void Lowering::refuse(Diagnostic::Kind kind, const char* message, Node node) {
  if (!refusal_) refusal_ = Refusal{kind, message, node.start(), node.end()};
}

SiteId Lowering::addSite(SiteKind kind, std::uint32_t start, std::uint32_t end, std::uint32_t point) {
  Site& site = tables_.sites.emplace_back();
  site.kind = kind;
  site.range = source_.range(start, end);
  const Range at = point == kNone ? site.range : source_.range(point, point);
  site.line = at.line;
  site.column = at.column;
  site.function = scope_->function->id;
  site.scope = scope_->id;
  return static_cast<SiteId>(tables_.sites.size() - 1);
}

/// Duktape gives an instruction the line of the last token that it has read. So a mark goes just before the
/// token that completes an operation: a call's `)`, or a property's name.
Lowering::Code Lowering::mark(SiteId site) const {
  return isLibrary_ ? "" : kMarkStart + std::to_string(site) + kMarkEnd;
}

Lowering::Code Lowering::markExpression(Node node, std::uint32_t point) {
  return mark(addSite(SiteKind::Expression, node.start(), node.end(), point));
}

Lowering::Code Lowering::hook(SiteId site) {
  if (isLibrary_) return "";
  frame_.statementMark = mark(site);
  return concat({frame_.statementMark, "debugger ", std::to_string(site), ";"});
}

Lowering::Code Lowering::hook(SiteKind kind, Node node, std::uint32_t start, std::uint32_t end) {
  const SiteId site = addSite(kind, start, end);
  tables_.sites[site].node = node.identity();
  return hook(site);
}

Lowering::Code Lowering::thenAlways(const Code& body, const Code& closingHook) const {
  return isLibrary_ ? concat({"{", body, "}"}) : concat({"try{", body, "}finally{", closingHook, "}"});
}

/// Turns each mark into a line break, and notes the site of the line that it starts.
void Lowering::resolveMarks(std::string_view marked, SiteId first, Unit& unit) {
  unit.code.reserve(marked.size());
  unit.lineSites = {first};
  for (std::size_t start = marked.find(kMarkStart); start != std::string_view::npos;
       start = marked.find(kMarkStart)) {
    const std::size_t end = marked.find(kMarkEnd, start);
    std::from_chars(&marked[start + 1], &marked[end], unit.lineSites.emplace_back());
    unit.code.append(marked.substr(0, start)).push_back('\n');
    marked.remove_prefix(end + 1);
  }
  unit.code += marked;
}

/// Free again when the current statement ends.
Lowering::Code Lowering::temporary() {
  Code name = "_$" + std::to_string(++frame_.temporariesInUse);
  if (frame_.temporariesInUse > frame_.temporaryCount) {
    ++frame_.temporaryCount;
    frame_.variables.push_back(name);
  }
  return name;
}

/// Never holds anything else, so it can be read even if the code that sets it has not run.
Lowering::Code Lowering::permanentTemporary() {
  return frame_.variables.emplace_back("_$kept" + std::to_string(frame_.variables.size()));
}

/// A block's variables are registers of its function, which is fast, unless closures made in different
/// iterations of a loop have to see different variables.
bool Lowering::livesInEnvironment(const Variable& variable, const ScopeInfo& host) {
  return host.isInLoop && variable.isCaptured;
}

///   { let a = 1; let b; use(() => b); }
///
/// becomes, in a loop:
///
///   with var ({b_$7: HOLE}) { a_$7 = HOLE; a_$7 = 1; b_$7 = void 0; use(function () { return b_$7; }); }
///
/// With a `carrier`, the scope is the next iteration of a `for (let ...)`, and its variables go on from the
/// values that they had in the environment which that temporary holds.
Lowering::Code Lowering::inScope(const ScopeInfo* scope, const std::function<Code()>& lowerBody,
                                 const Code& carrier) {
  if (scope == nullptr) return lowerBody();
  const ScopeInfo* const outer = std::exchange(scope_, scope);
  std::vector<Code> properties;
  for (const Variable* variable : scope->stored) {
    if (!livesInEnvironment(*variable, *scope)) continue;
    const Code name = escapeName(variable->storage);
    properties.push_back(concat({name, ":", carrier.empty() ? "void 0" : concat({carrier, ".", name})}));
  }
  const Code body = concat({carrier.empty() ? initializeScope(*scope) : "", lowerBody()});
  scope_ = outer;
  if (properties.empty()) return concat({"{", body, "}"});
  const Code environment = concat({carrier, carrier.empty() ? "{" : "={", commaSeparated(properties), "}"});
  return concat({"with var(", environment, "){", body, "}"});
}

/// Declares the scope's registers, starts its dead zones, and makes its hoisted functions.
Lowering::Code Lowering::initializeScope(const ScopeInfo& scope) {
  Code code;
  for (const Variable* variable : scope.stored) {
    if (variable->isExternal) continue;
    const Code name = escapeName(variable->storage);
    if (!livesInEnvironment(*variable, scope)) frame_.variables.push_back(name);
    if (variable->hasDeadZone) code += concat({name, "=", kHole, ";"});
  }
  for (const Node declaration : scope.hoistedFunctions) {
    const std::string name = declaration.has("id") ? declaration["id"].name() : kDefault;
    code += concat({storageOf(name), "=", lowerFunction(declaration, {.text = "default"}), ";"});
  }
  return code;
}

Lowering::Code Lowering::storageOf(const std::string& name) const {
  const Variable* variable = scope_->lookup(name);
  return escapeName(variable != nullptr ? variable->storage : plainStorage(name));
}

}  // namespace loopscope::compile
