// Library code as Duktape has it: bytecode with no sites, which all runs of the process share.
#pragma once

#include <memory>
#include <string>
#include <variant>

#include "compile/compile.h"

namespace loopscope::runtime {

struct Source;

struct LibraryCode {
  compile::Goal goal = compile::Goal::CommonJs;
  std::string bytecode;
};

using SharedLibraryCode = std::shared_ptr<const LibraryCode>;

// From a pack that the build has compiled: "library-react.js".
SharedLibraryCode codeOfPack(const std::string& pack);
std::variant<SharedLibraryCode, compile::Diagnostic> compileLibrary(const Source& source,
                                                                    const compile::Parser& parser);

}  // namespace loopscope::runtime
