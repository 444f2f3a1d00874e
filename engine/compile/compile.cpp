#include "compile/compile.h"

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <utility>

#include "base/text.h"
#include "compile/analyze/scopes.h"
#include "compile/ast.h"
#include "compile/lower/lowering.h"
#include "compile/notation.h"
#include "compile/syntax.h"

namespace loopscope::compile {
namespace {

/// A tree is many times the size of its text, and a program may call eval without end.
constexpr std::size_t kUnitsWithSyntax = 200;

/// Takes back what a failed compilation has added to the tables.
class Rollback {
 public:
  explicit Rollback(Tables& tables)
      : tables_(tables),
        functions_(tables.functions.size()),
        scopes_(tables.scopes.size()),
        sites_(tables.sites.size()),
        loops_(tables.loops.size()) {}

  void apply() const {
    tables_.functions.resize(functions_);
    tables_.scopes.resize(scopes_);
    tables_.sites.resize(sites_);
    tables_.loops.resize(loops_);
  }

 private:
  Tables& tables_;
  std::size_t functions_;
  std::size_t scopes_;
  std::size_t sites_;
  std::size_t loops_;
};

std::string_view parserGoal(Goal goal, const Options& options, const Tables& tables) {
  if (goal == Goal::Eval && options.enclosingScope != kNone) {
    return tables.scopes[options.enclosingScope].isStrict ? "strict-eval" : "eval";
  }
  if (goal == Goal::Module) return "module";
  return goal == Goal::CommonJs ? "commonjs" : "script";
}

void checkEncoding(std::string_view source) {
  const std::optional<std::size_t> at = text::findInvalidUtf8(source);
  if (!at) return;
  const auto offset = static_cast<std::uint32_t>(text::utf16Length(source.substr(0, *at)));
  throw Refusal{Diagnostic::Kind::Syntax, "The file is not UTF-8 text. Save it again with the encoding UTF-8",
                offset, offset + 1};
}

Diagnostic::Kind kindOf(Node parserError) {
  if (parserError.flag("isLimit")) return Diagnostic::Kind::Limit;
  return parserError.flag("isUnsupported") ? Diagnostic::Kind::Unsupported : Diagnostic::Kind::Syntax;
}

std::variant<UnitId, Diagnostic> compileAs(Goal goal, std::string_view source, const Options& options,
                                           const Parser& parser, Tables& tables) {
  const SourceText text(source, options.origin);
  const Rollback rollback(tables);
  try {
    checkEncoding(source);
    const Reading reading =
        readAnyNotation(source, parserGoal(goal, options, tables), options, parser, tables);
    const std::shared_ptr<Syntax>& syntax = reading.syntax;
    const Node root = syntax->tree.root();
    if (!root.is(Type::Program)) throw Refusal{kindOf(root), root.text("error"), root.start(), root.end()};
    Analysis& analysis = syntax->analysis;
    analyze(root, goal, options.enclosingScope, tables, analysis);
    Unit unit{.fileName = options.fileName,
              .source = std::string(source),
              .goal = goal,
              .promotedToModule = goal != options.goal,
              .hasTypesOrJsx = reading.hasTypesOrJsx};
    if (reading.typeArgumentsEnd != 0) {
      unit.typeArguments = text.range(reading.typeArgumentsStart, reading.typeArgumentsEnd);
    }
    // To a script, `await (x)` is a call. The learner hardly means that.
    if (const auto& use = analysis.freeAwait; use && goal != Goal::Eval && options.mayPromote) {
      throw Refusal{Diagnostic::Kind::Syntax,
                    "await is only valid in async functions and the top level bodies of modules", use->start,
                    use->end};
    }
    Lowering lowering(text, analysis, tables, options.isLibrary);
    lowering.lowerUnit(root, unit);
    if (const std::optional<Refusal>& refusal = lowering.refusal()) throw Refusal(*refusal);
    if (goal != Goal::Eval || tables.units.size() < kUnitsWithSyntax) unit.syntax = syntax;
    tables.units.push_back(std::move(unit));
    return static_cast<UnitId>(tables.units.size() - 1);
  } catch (const Refusal& refusal) {
    rollback.apply();
    return Diagnostic{refusal.kind, text::fromCesu8(refusal.message), text.range(refusal.start, refusal.end)};
  }
}

/// JSX imports its library.
bool mayBeModule(std::string_view source) {
  return std::ranges::any_of(std::array{"await", "import", "export", "</", "/>"},
                             [&](const char* sign) { return source.find(sign) != std::string_view::npos; });
}

}  // namespace

std::variant<UnitId, Diagnostic> compile(std::string_view source, const Options& options,
                                         const Parser& parser, Tables& tables) {
  const std::size_t limit = options.isLibrary ? kMaxLibraryBytes : kMaxSourceBytes;
  if (source.size() > limit) {
    return Diagnostic{Diagnostic::Kind::Limit,
                      text::concat("The source is too long: ", (source.size() + 1023) / 1024,
                                   " KB, and the limit is ", limit / 1024, " KB"),
                      options.origin};
  }
  auto asGiven = compileAs(options.goal, source, options, parser, tables);
  const Diagnostic* failure = std::get_if<Diagnostic>(&asGiven);
  const bool isScript = options.goal == Goal::Script || options.goal == Goal::CommonJs;
  if (failure == nullptr || failure->kind != Diagnostic::Kind::Syntax || !isScript || !options.mayPromote ||
      !mayBeModule(source)) {
    return asGiven;
  }
  // If both readings fail, the one that got further is what the learner meant.
  auto asModule = compileAs(Goal::Module, source, options, parser, tables);
  const Diagnostic* second = std::get_if<Diagnostic>(&asModule);
  const bool getsFurther = second == nullptr || second->kind != Diagnostic::Kind::Syntax ||
                           second->range.start > failure->range.start;
  return getsFurther ? asModule : asGiven;
}

}  // namespace loopscope::compile
