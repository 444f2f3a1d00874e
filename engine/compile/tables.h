#pragma once

// What the compiler knows about the code it has emitted: plain data, addressed by id. One Tables serves one
// global object, and grows with each script, module and eval that is compiled for it.

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

struct yyjson_val;

namespace loopscope::compile {

struct Syntax;

using UnitId = std::uint32_t;
using FunctionId = std::uint32_t;
using ScopeId = std::uint32_t;
using SiteId = std::uint32_t;
using LoopId = std::uint32_t;
inline constexpr std::uint32_t kNone = UINT32_MAX;
/// What each function of a library gives the site hook as it starts. Library code has no other site.
inline constexpr SiteId kLibrarySite = 0xFFFFFF;

/// Offsets and columns count UTF-16 code units. Lines and columns start at 1, and locate `start`.
struct Range {
  std::uint32_t start = 0;
  std::uint32_t end = 0;
  std::uint32_t line = 1;
  std::uint32_t column = 1;
};

enum class SiteKind : std::uint8_t {
  // Emitted code calls the site hook with these.
  Statement,      ///< A statement is about to run. Of `if` and `switch`, the range is the head.
  Debugger,       ///< A `debugger` statement is about to run.
  Enter,          ///< A function, script or module has begun. Its simple parameters are readable.
  Leave,          ///< It is ending, however it ends: duk_push_completion() says how.
  LoopEnter,      ///< A loop statement is about to run. The range of all three is the loop's head.
  LoopIteration,  ///< Its test has passed, and its body is about to run.
  LoopExit,       ///< It has ended, however it ended.
  // These cost nothing at run time. Only Tables::siteAt() gives them.
  Call,        ///< A call, `new`, `super()` or tagged template.
  Suspension,  ///< An `await` or `yield`.
  Expression,  ///< Anything else that can throw or run a getter.
};

/// Ends the identifier of a variable whose own name would clash with one of the emitted code's.
inline constexpr std::string_view kStorageSuffix = "_$_";

struct Site {
  SiteKind kind = SiteKind::Statement;
  Range range;
  /// Where V8's stack traces point: in `a.then(f)`, at `then`. Use this line for a frame.
  std::uint32_t line = 1;
  std::uint32_t column = 1;
  FunctionId function = kNone;
  ScopeId scope = kNone;
  LoopId loop = kNone;  ///< For the three loop kinds.
  /// For those of the hook: the statement, an arrow's expression, the loop or the function. See syntax.h.
  yyjson_val* node = nullptr;
  /// For a Call: the callee as V8 prints it before " is not a function" or " is not a constructor".
  std::string callee;
  bool isNew = false;
  bool isJsx = false;
};

struct Loop {
  Range range;          ///< The whole statement.
  SiteId head = kNone;  ///< Its LoopEnter site.
  /// It does nothing but read the clock, so time may pass in larger strides while it spins.
  bool waitsOnClock = false;
  /// It waits, and does not even store the time, so every variable stays as it is.
  bool changesNothing = false;
  /// It counts or goes through a list, and nothing breaks out of it. So its body does not wait for the clock.
  bool runsItsCourse = false;
  bool skipsAhead = false;  ///< It is empty, and jumps to near its end.
  std::string iterator;     ///< For `for of`: the temporary that holds its Iteration.
  std::vector<std::string> labels;
};

enum class FunctionKind : std::uint8_t {
  Script,  ///< Also a CommonJS file.
  Module,
  Eval,
  Function,
  Arrow,
  Method,
  Getter,
  Setter,
  Constructor,  ///< Its range is the whole class.
  Initializer,  ///< Runs a class's fields and static blocks.
};

struct Function {
  FunctionKind kind = FunctionKind::Function;
  bool isAsync = false;
  bool isGenerator = false;
  std::string name;          ///< Its `name` property. Empty if anonymous, or if the key is computed.
  std::string inferredName;  ///< What V8's stacks call an anonymous one: "a.b" in `a.b = () => {}`.
  std::string firstWords;    ///< The start of its body on one line, at most 40 characters.
  Range range;
  std::uint32_t firstByte = 0;  ///< Of its text in Unit::source.
  std::uint32_t byteCount = 0;
  UnitId unit = kNone;
  ScopeId scope = kNone;
};

enum class BindingKind : std::uint8_t {
  This,
  Arguments,  ///< Only in functions that mention it.
  Parameter,
  Var,
  Function,
  Let,
  Const,
  Class,
  OwnName,   ///< A function expression's name, inside it.
  Import,    ///< Its storage holds a function that reads the export.
  Internal,  ///< The compiler's own, or CommonJS's parameters. Never shown.
};

/// What a `let`, `const`, `class` or derived `this` holds until it is initialised: this very string.
inline constexpr std::string_view kUninitialized = "\xEF\xB7\x90tdz";

struct Binding {
  std::string name;
  /// Look this identifier up in the Duktape activation's registers, then along its environments.
  std::string storage;
  BindingKind kind = BindingKind::Var;
  bool isCaptured = false;  ///< An inner function uses it.
};

enum class ScopeKind : std::uint8_t { Global, Module, Function, Block, Class, With };

struct Scope {
  ScopeKind kind = ScopeKind::Block;
  ScopeId parent = kNone;
  FunctionId function = kNone;  ///< Scopes of another function than the site's are closed over.
  bool isStrict = false;
  std::vector<Binding> bindings;
};

// @scripts
enum class Goal : std::uint8_t {
  Script,
  Module,
  CommonJs,
  Eval,  ///< Only engine/runtime/natives/language_natives.cpp asks for this.
};

struct Specifier {
  std::string name;
  Range range;
};

struct Unit {
  std::string fileName;
  std::string source;
  Goal goal = Goal::Script;
  bool promotedToModule = false;   ///< It was given as a script, but has top-level await, import or export.
  FunctionId function = kNone;     ///< Its top level.
  std::string code;                ///< One function expression, for duk_compile().
  std::vector<SiteId> lineSites;   ///< The site of each line of `code`, from line 1.
  std::vector<Specifier> imports;  ///< The specifiers of its import and export declarations.
  std::shared_ptr<const Syntax> syntax;
  bool hasTypesOrJsx = false;
  std::optional<Range> typeArguments;  ///< The first, if JavaScript could have read the whole unit too.
};

struct Tables {
  std::vector<Unit> units;
  std::vector<Function> functions;
  std::vector<Scope> scopes;
  std::vector<Site> sites;
  std::vector<Loop> loops;

  /// Where a frame of `function` is, given the line that Duktape reports for it (duk_frame_line()).
  [[nodiscard]] SiteId siteAt(FunctionId function, std::uint32_t emittedLine) const;

  /// A function's text, for toString().
  [[nodiscard]] std::string_view sourceOf(FunctionId function) const;
};

}  // namespace loopscope::compile
