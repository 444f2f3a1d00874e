#include "runtime/code/code.h"

#include <algorithm>
#include <cctype>
#include <utility>

#include "loop/machine.h"
#include "runtime/black_box/library_code.h"
#include "runtime/code/duktape_parser.h"

namespace loopscope::runtime {
namespace {

using compile::FunctionKind;

compile::Parser& parserInUse() {
  static compile::Parser parser;
  return parser;
}

std::string_view topLevelName(FunctionKind kind) {
  if (kind == FunctionKind::Eval) return "(eval)";
  return kind == FunctionKind::Module ? "(module)" : "(script)";
}

}  // namespace

void setParser(compile::Parser parser) {
  parserInUse() = std::move(parser);
}

compile::Parser Code::parser() const {
#ifndef __EMSCRIPTEN__
  if (!parserInUse()) return duktapeParser(thread_->machine().limits().isAbandoned);
#endif
  return parserInUse();
}

// As acorn takes in Duktape. Each word and each sign counts as a token, even in a comment.
std::uint64_t workOfParsing(std::string_view source) {
  constexpr std::uint64_t kWorkPerByte = 40;
  constexpr std::uint64_t kWorkPerToken = 700;
  if (source.size() > compile::kMaxSourceBytes) return source.size();
  std::uint64_t tokens = 0;
  bool isInWord = false;
  for (const unsigned char byte : source) {
    const bool isLetter = std::isalnum(byte) != 0;
    if (isLetter ? !isInWord : byte > ' ') ++tokens;
    isInWord = isLetter;
  }
  return kWorkPerByte * source.size() + kWorkPerToken * tokens;
}

bool isTopLevel(const compile::Function& function) {
  return function.kind == FunctionKind::Script || function.kind == FunctionKind::Module ||
         function.kind == FunctionKind::Eval;
}

std::variant<compile::UnitId, compile::Diagnostic> Code::compile(const Source& source) {
  if (const std::string_view title = libraryOfFile(source.name); !title.empty())
    return compileLibrary(source, title);
  const compile::Options options{
      .fileName = source.name, .goal = source.goal, .origin = source.origin, .toolchain = source.toolchain};
  compile::Parser parse = parser();
  if (rewriteTree_) parse = [this, plain = parser()](auto... given) { return rewriteTree_(plain(given...)); };
  auto result = compile::compile(source.text, options, parse, tables_);
  if (const auto* id = std::get_if<compile::UnitId>(&result)) {
    const compile::Unit& unit = tables_.units[*id];
    files_[*id] = addFile(source);
    if (unit.goal == compile::Goal::Module && source.fileText.empty()) modules_.emplace(source.name, *id);
    trace::Outcome& outcome = thread_->machine().trace().outcome;
    if (unit.promotedToModule) outcome.ranAsModule = 1;
    if (unit.hasTypesOrJsx) outcome.hasTypesOrJsx = 1;
    if (unit.typeArguments && outcome.typeArguments == 0)
      outcome.typeArguments = rangeIn(*id, *unit.typeArguments);
  }
  return result;
}

std::variant<compile::UnitId, compile::Diagnostic> Code::compileLibrary(const Source& source,
                                                                        std::string_view title) {
  const auto result = runtime::compileLibrary(source, parser());
  if (const auto* diagnostic = std::get_if<compile::Diagnostic>(&result)) return *diagnostic;
  return addLibraryUnit(source.name, title, std::get<SharedLibraryCode>(result));
}

compile::UnitId Code::loadPack(const std::string& pack, std::string_view title) {
  std::vector<trace::TextId>& used = thread_->machine().trace().libraryPacks;
  const trace::TextId name = thread_->machine().intern(pack);
  if (std::ranges::find(used, name) == used.end()) used.push_back(name);
  return addLibraryUnit(pack, title, codeOfPack(pack));
}

compile::UnitId Code::addLibraryUnit(const std::string& file, std::string_view title,
                                     SharedLibraryCode code) {
  const auto id = static_cast<compile::UnitId>(tables_.units.size());
  tables_.units.push_back({.fileName = file, .goal = code->goal});
  if (code->goal == compile::Goal::Module) modules_.emplace(file, id);
  libraries_.add(id, title, std::move(code));
  return id;
}

std::optional<compile::UnitId> Code::load(const Source& source) {
  const auto result = compile(source);
  if (const auto* id = std::get_if<compile::UnitId>(&result)) return *id;
  stopAt(source, std::get<compile::Diagnostic>(result));
  return std::nullopt;
}

void Code::stopAt(const Source& source, const compile::Diagnostic& diagnostic) {
  const bool isSyntax = diagnostic.kind == compile::Diagnostic::Kind::Syntax;
  thread_->machine().stop(*thread_, isSyntax ? trace::Ending::SyntaxError : trace::Ending::Refused,
                          diagnostic.message, addRange(addFile(source), diagnostic.range));
}

std::optional<compile::UnitId> Code::loadModule(Source source) {
  if (const auto known = modules_.find(source.name); known != modules_.end()) return known->second;
  source.goal = compile::Goal::Module;
  return load(source);
}

std::uint32_t Code::addFile(const Source& source) {
  return thread_->machine().recorder().addFile(source.name,
                                               source.fileText.empty() ? source.text : source.fileText);
}

trace::RangeId Code::addRange(std::uint32_t file, const compile::Range& range) {
  return thread_->machine().trace().ranges.add({file, range.start, range.end, range.line, range.column});
}

trace::RangeId Code::rangeIn(compile::UnitId unit, const compile::Range& range) {
  // The text of an eval becomes a file only once a step lies in it.
  const auto [entry, isNew] = files_.try_emplace(unit);
  if (isNew)
    entry->second = addFile({.name = tables_.units[unit].fileName, .text = tables_.units[unit].source});
  return addRange(entry->second, range);
}

trace::RangeId Code::rangeOf(compile::SiteId id) {
  if (id == compile::kNone) return 0;
  if (id >= siteRanges_.size()) siteRanges_.resize(tables_.sites.size());
  if (siteRanges_[id] == 0) {
    const compile::Site& at = site(id);
    siteRanges_[id] = rangeIn(function(at.function).unit, {at.range.start, at.range.end, at.line, at.column});
  }
  return siteRanges_[id];
}

const trace::Frame& Code::frameOf(compile::FunctionId id) {
  if (id >= frames_.size()) frames_.resize(tables_.functions.size());
  trace::Frame& frame = frames_[id];
  if (frame.body != 0) return frame;

  const compile::Function& source = function(id);
  std::string_view name = source.name;
  if (isTopLevel(source)) {
    frame.kind = trace::FrameKind::Script;
    name = topLevelName(source.kind);
  } else if (name.empty()) {
    frame.isAnonymous = 1;
    name = source.firstWords.empty() ? std::string_view("{}") : source.firstWords;
  }
  frame.name = thread_->machine().intern(name);
  frame.body = rangeIn(source.unit, source.range);
  frame.isInitializer = source.kind == FunctionKind::Initializer ? 1 : 0;
  frame.isAsync = source.isAsync ? 1 : 0;
  frame.isGenerator = source.isGenerator ? 1 : 0;
  return frame;
}

}  // namespace loopscope::runtime
