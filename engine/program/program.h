// Everything that decides a run. The same Program always gives the same trace.
#pragma once

#include <compare>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "loop/call_cost.h"
#include "loop/limits.h"
#include "trace/trace.h"

namespace loopscope {

inline constexpr int kUsualPoolSize = 4;

// How many times the usual work a run can be given.
inline constexpr std::uint32_t kMostWorkLimit = 1000;

// What a trace calls the file that holds Program::html.
inline constexpr std::string_view kMarkupFile = "index.html";

// A place is a selector, a point of the window such as "120,40", or a selector and a point in its element.
// @scripts
enum class InputKind : std::uint8_t {
  Click,
  DoubleClick,
  Press,
  Release,
  Move,  // The text of these four says where to, and how slowly: "200,80 over 300".
  Drag,
  Scroll,
  Resize,
  Wheel,
  Type,
  Key,
  Hide,
  Show,
  // From a server, to the connections whose URL holds the selector.
  Message,
  Disconnect,
  // To Node.
  Request,
  Line,
  EndOfInput,
};

inline bool isForPage(InputKind kind) {
  return kind < InputKind::Request;
}

// Many of these can come within one frame, and the page then hears of them together.
inline bool isContinuous(InputKind kind) {
  return kind >= InputKind::Move && kind <= InputKind::Wheel;
}

// Something that the user or a server does to the page, or that is sent to a Node process.
struct Input {
  InputKind kind = InputKind::Click;
  double time = 0;
  std::string selector;  // Or a place. Keys without one go to whatever has the focus.
  std::string text;      // What is typed, a key's name such as "Enter", or a request: see request_line.h.

  bool operator==(const Input&) const = default;
};

// How the simulated network answers the URLs that contain `url`. Each list has an entry for each request in
// turn, and its last stands for all later ones.
struct NetworkRule {
  static constexpr int kFails = 0;  // In place of a status.

  std::string url;
  std::vector<double> latencies;
  std::vector<int> statuses;
  bool fails = false;
  std::optional<int> chunks;  // The body comes in so many parts...
  double chunkGap = 100;      // ...this far apart.
  bool echoes = false;        // A WebSocket gets back what it sends.
};

struct Breakpoint {
  std::string file;  // As the trace names it.
  std::uint32_t line = 0;

  auto operator<=>(const Breakpoint&) const = default;
};

struct Program {
  std::string name = "main.js";
  std::string code;
  std::string html;  // The body's markup, or a whole document.
  std::map<std::string, std::string, std::less<>> files;
  // Asked for a file that `files` lacks. The path is normalised and never leaves the program's folder.
  std::function<std::optional<std::string>(const std::string& path)> readMissingFile;
  std::function<std::vector<std::string>()> listMissingFiles;  // Their paths, for fs.readdir.
  bool isModule = false;
  bool isMarkupOnly = false;  // A page that brings its own scripts: `name` and `code` stand for no file.

  // Header comments add to these. A host or pool size that is set here wins over theirs.
  std::optional<trace::Host> host;
  std::optional<int> poolSize;
  std::uint32_t cores = 4;
  std::vector<Input> inputs;
  std::vector<NetworkRule> network;
  std::vector<loop::CallCost> costs;

  std::uint32_t seed = 1;
  std::vector<std::uint16_t> choices;  // See loop::Policy.
  std::set<Breakpoint> breakpoints;    // Folding leaves steps on these lines. Nothing else depends on them.
  loop::Limits limits;

  // Only the tutor sets these.
  std::string belief;   // The id of a wrong belief, by whose rules the program then runs.
  std::string harness;  // The code of a check, which runs with the program and is not the learner's.
};

// Resolves "./a/../b.js" or "/b.js" against the file `from` to "b.js". Empty if it leaves the folder.
std::optional<std::string> resolvePath(std::string_view path, std::string_view from = {});

// Takes a path from resolvePath.
std::optional<std::string> readFile(const Program& program, const std::string& path);

// Whether the name ends in .mjs or .mts.
bool isModuleName(std::string_view name);

// Every path that readFile can read, sorted.
std::vector<std::string> fileNames(const Program& program);

}  // namespace loopscope
