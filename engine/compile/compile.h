#pragma once

// Today's JavaScript in, instrumented ES5 out.
//
// The ES5 uses three small extensions of Duktape (engine/runtime/duktape/patches/):
//
//   debugger 12;                    Calls the site hook with site 12. It is one bytecode instruction.
//   function [7, 0, 2, "add"](a, b) Gives a function its FunctionId, flags, length and name.
//   with var (object) statement     A block scope that closures capture, holding the object's properties.
//
// A function is emitted as follows, so Enter and Leave always pair up, as LoopEnter and LoopExit do:
//
//   function [...](a, b) { debugger ENTER; try { debugger STATEMENT; ... } finally { debugger LEAVE; } }
//
// Calls and assignments carry no instrumentation. Each site starts a new line of the output, so the line
// that Duktape keeps for every instruction tells where any frame is (Tables::siteAt), and each site has a
// scope whose bindings can be read from the frame by name.
//
// Library code has no hook but kLibrarySite, and no line breaks.
//
// A generator or async function fires Enter when its body starts and Leave when it finishes. In between, the
// support code reports each suspension: see LanguageHooks in runtime/js/language/services.js.

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <variant>

#include "compile/tables.h"

namespace loopscope::compile {

inline constexpr std::size_t kMaxSourceBytes = std::size_t{256} * 1024;
inline constexpr std::size_t kMaxLibraryBytes = std::size_t{2048} * 1024;

/// Calls the default export of engine/compile/js/parser.entry.js, `parse(source, goal)`, and returns its
/// JSON. Given `settings`, it calls that of typescript.entry.js instead. All these texts are UTF-8.
using Parser =
    std::function<std::string(std::string_view source, std::string_view goal, std::string_view settings)>;

/// What would take the types and the JSX out of a file for a real engine. They differ in small ways.
// @scripts
enum class Toolchain : std::uint8_t {
  Bundler,
  Node,   ///< It keeps an import whose names are all unused.
  Babel,  ///< In a page, for <script type="text/babel">. Its JSX calls the global React.
};

struct Options {
  std::string fileName;
  Goal goal = Goal::Script;
  /// For an inline <script>: where its text starts in the file. Every Range is shifted by this.
  Range origin;
  /// For a direct eval: the scope of the call.
  ScopeId enclosingScope = kNone;
  /// Whether a script that is only valid as a module becomes one.
  bool mayPromote = true;
  /// Then the code needs nothing from the tables, and one copy of it serves every run.
  bool isLibrary = false;
  Toolchain toolchain = Toolchain::Bundler;
};

struct Diagnostic {
  enum class Kind : std::uint8_t {
    Syntax,       ///< A real engine throws a SyntaxError too.
    Unsupported,  ///< Valid JavaScript that we cannot run.
    Limit,        ///< Too long, or nested too deep.
  };
  Kind kind = Kind::Syntax;
  std::string message;  ///< Without "SyntaxError: ".
  Range range;
};

/// Adds `source` (UTF-8) to `tables` as one unit. After a Diagnostic, `tables` is as it was.
std::variant<UnitId, Diagnostic> compile(std::string_view source, const Options& options,
                                         const Parser& parser, Tables& tables);

}  // namespace loopscope::compile
