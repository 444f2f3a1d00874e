// The learner's compiled code, and the rows of the trace that stand for its files, places and functions.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <unordered_map>
#include <utility>
#include <variant>
#include <vector>

#include "compile/compile.h"
#include "loop/thread.h"
#include "runtime/black_box/libraries.h"
#include "runtime/realm.h"

namespace loopscope::runtime {

class Code {
 public:
  explicit Code(loop::Thread& thread) : thread_(&thread) {}

  compile::Tables& tables() { return tables_; }
  Libraries& libraries() { return libraries_; }
  const compile::Site& site(compile::SiteId id) const { return tables_.sites[id]; }
  const compile::Loop& loopAt(compile::LoopId id) const { return tables_.loops[id]; }
  const compile::Function& function(compile::FunctionId id) const { return tables_.functions[id]; }

  // The one given to setParser(), or else acorn in Duktape.
  compile::Parser parser() const;
  // It changes what the parser has made of the learner's files, but not of a library.
  using TreeRewriter = std::function<std::string(std::string tree)>;
  void setTreeRewriter(TreeRewriter rewriter) { rewriteTree_ = std::move(rewriter); }
  std::variant<compile::UnitId, compile::Diagnostic> compile(const Source& source);
  // As a black box, whatever its name.
  std::variant<compile::UnitId, compile::Diagnostic> compileLibrary(const Source& source,
                                                                    std::string_view title);
  compile::UnitId loadPack(const std::string& pack, std::string_view title);
  // Like compile(), but a diagnostic stops the run.
  std::optional<compile::UnitId> load(const Source& source);
  void stopAt(const Source& source, const compile::Diagnostic& diagnostic);
  // A file is one module, however often it is imported.
  std::optional<compile::UnitId> loadModule(Source source);

  trace::RangeId rangeIn(compile::UnitId unit, const compile::Range& range);
  // Its line and column are those that V8's stacks give.
  trace::RangeId rangeOf(compile::SiteId id);

  // What every call of the function has in common.
  const trace::Frame& frameOf(compile::FunctionId id);
  // Its range, if frameOf() has added that to the trace already, or else 0.
  trace::RangeId bodyOf(compile::FunctionId id) const { return id < frames_.size() ? frames_[id].body : 0; }

 private:
  compile::UnitId addLibraryUnit(const std::string& file, std::string_view title,
                                 std::shared_ptr<const LibraryCode> code);
  std::uint32_t addFile(const Source& source);
  trace::RangeId addRange(std::uint32_t file, const compile::Range& range);

  loop::Thread* thread_;
  TreeRewriter rewriteTree_;
  compile::Tables tables_;
  Libraries libraries_;
  std::unordered_map<compile::UnitId, std::uint32_t> files_;
  std::unordered_map<std::string, compile::UnitId> modules_;
  std::vector<trace::RangeId> siteRanges_;
  std::vector<trace::Frame> frames_;
};

// In bytecode instructions.
std::uint64_t workOfParsing(std::string_view source);

bool isTopLevel(const compile::Function& function);

}  // namespace loopscope::runtime
