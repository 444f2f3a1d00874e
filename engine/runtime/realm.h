// One global object and its heap, on one simulated thread. This is all that a host needs to run a program.
#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "compile/compile.h"
#include "loop/call_cost.h"
#include "loop/thread.h"

struct duk_hthread;  // NOLINT(readability-identifier-naming): Duktape's duk_context.

namespace loopscope::loop {
class Scheduler;
}

namespace loopscope::runtime {

// A C++ function that JavaScript finds in `runtime.natives`. See natives/bind.h.
struct Native {
  const char* name = nullptr;
  int (*function)(duk_hthread* ctx) = nullptr;
  int argumentCount = 0;
};

// A piece of the learner's program.
struct Source {
  std::string name;
  std::string text;
  compile::Goal goal = compile::Goal::Script;
  // For an inline script: the whole file, and where `text` starts in it.
  std::string fileText;
  compile::Range origin;
  compile::Toolchain toolchain = compile::Toolchain::Bundler;
};

struct RealmOptions {
  // The embedded bundle that installs the host's APIs: "browser.js". Its entry runs once in a process, and
  // later realms start from a copy of the heap that it leaves. So the entry only defines things: it does
  // not read the host, the clock or the program, and it creates no job. The same name must always come
  // with the same natives.
  std::string bundle;
  // What the program is likely to need, for the entry's `preload`. It too is then done once, and not in each
  // run.
  std::vector<std::string> preloads;
  std::vector<std::span<const Native>> natives;
  void* host = nullptr;                  // What hostOf() gives to natives.
  loop::Scheduler* scheduler = nullptr;  // It has the shared memory.

  // Finds the file that `importer` imports. Its goal is ignored.
  std::function<std::optional<Source>(std::string_view specifier, std::string_view importer)> findModule;

  // Empty if there is none.
  std::function<bool(const std::string& file, std::uint32_t line)> hasBreakpoint;

  std::vector<loop::CallCost> costs;
  std::uint32_t seed = 1;
};

// What crosses between C++ and a bundle without natives: undefined, or a primitive.
using Value = std::variant<std::monostate, bool, double, std::string>;

struct Core;

class Realm {
 public:
  Realm(loop::Thread& thread, RealmOptions options);
  ~Realm();
  Realm(const Realm&) = delete;
  Realm& operator=(const Realm&) = delete;

  loop::Thread& thread() const;

  // Compiles the source and adds its file to the trace. If it is invalid or unsupported, the run stops.
  std::optional<compile::UnitId> load(const Source& source);
  const compile::Unit& unit(compile::UnitId id) const;
  trace::RangeId rangeIn(compile::UnitId id, const compile::Range& range);

  // Runs a script or a module, inside a job of the host's. What it throws goes to `hooks.uncaught`. No
  // microtask checkpoint follows. For CommonJS, see `runtime.runCommonJs`.
  void run(compile::UnitId id);

  // Calls a function of the object that the bundle's entry returned. What it throws goes to
  // `hooks.uncaught`. It may be called from a native, and does nothing once the thread is halted.
  Value call(const char* name, std::initializer_list<Value> arguments = {});

  // Drains the microtasks if no frame is on the stack, then calls `hooks.afterCheckpoint` if that has been
  // asked for.
  void checkpoint();

  // Where the innermost frame of the learner's is, or 0.
  trace::RangeId site();
  // When the program last asked for the time.
  double lastClockRead() const;

  Core& core() const { return *core_; }

 private:
  std::unique_ptr<Core> core_;
};

// Replaces the parser of every later realm. Without this, acorn runs in Duktape.
void setParser(compile::Parser parser);

}  // namespace loopscope::runtime
