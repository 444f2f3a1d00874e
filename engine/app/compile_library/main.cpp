// A tool of the build: compiles one library for its pack. See engine/cmake/library-packs.mjs.
//
//   compile_library SOURCE TREE OUTPUT

#include <fstream>
#include <iostream>
#include <iterator>
#include <string>
#include <variant>

#include "compile/compile.h"

namespace {

std::string readWhole(const char* path) {
  std::ifstream file(path, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

}  // namespace

int main(int count, char** arguments) {
  using namespace loopscope::compile;
  if (count != 4) return 2;
  const Parser parser = [&](auto... /*asked*/) { return readWhole(arguments[2]); };
  const Options options{
      .fileName = "library.js", .goal = Goal::CommonJs, .mayPromote = false, .isLibrary = true};
  Tables tables;
  const auto result = compile(readWhole(arguments[1]), options, parser, tables);
  if (const auto* diagnostic = std::get_if<Diagnostic>(&result)) {
    std::cerr << arguments[1] << ':' << diagnostic->range.line << ": " << diagnostic->message << '\n';
    return 1;
  }
  std::ofstream output(arguments[3], std::ios::binary);
  return output << tables.units.front().code << std::flush ? 0 : 1;
}
