// What the page's worker calls. Text crosses as NUL-terminated UTF-8, and a program as the JSON that
// programFromJson reads. A returned pointer is good until the next call.
//
// The worker passes functions as options of the module: `parse(source, goal, settings)`, which is a
// compile::Parser, `readPack(name)`, which returns the text of packs/NAME or undefined, and
// `reportProgress(time, workUsed)`.

#include <emscripten.h>

#include <cstdlib>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "base/embedded.h"
#include "hosts/simulate.h"
#include "loop/threads/fiber.h"
#include "program/program_json.h"
#include "runtime/realm.h"
#include "teach/orders/orders.h"
#include "trace/bytes.h"
#include "trace/memory_json.h"

// clang-format off
EM_JS_DEPS(parser, "$UTF8ToString,$stringToNewUTF8");
EM_JS(char*, parseInWorker, (const char* source, size_t size, const char* goal, const char* settings), {
  const text = new TextDecoder('utf-8', { ignoreBOM: true }).decode(HEAPU8.subarray(source, source + size));
  return stringToNewUTF8(Module['parse'](text, UTF8ToString(goal), UTF8ToString(settings)));
});
EM_JS(char*, readPackInWorker, (const char* name), {
  const text = Module['readPack'](UTF8ToString(name));
  return text === undefined ? 0 : stringToNewUTF8(text);
});
EM_JS(void, reportProgressInWorker, (double time, double workUsed), {
  Module['reportProgress']?.(time, workUsed);
});
// clang-format on

namespace loopscope::app {
namespace {

/// Takes over what stringToNewUTF8 allocated.
std::optional<std::string> adopt(char* text) {
  if (text == nullptr) return {};
  const std::unique_ptr<char, void (*)(void*)> owner(text, std::free);
  return text;
}

Program watchedProgram(const char* json) {
  Program program = programFromJson(json);
  program.limits.onProgress = [](const loop::RunProgress& progress) {
    reportProgressInWorker(progress.time, progress.workUsed);
  };
  return program;
}

// Once a run has missed its fibers, the answer will be thrown away.
trace::Trace simulate(Program program) {
  return hosts::simulate(loop::Fiber::wereMissed ? Program() : std::move(program));
}

teach::Runner runnerOf(const char* programJson) {
  return [program = watchedProgram(programJson)](const teach::ChoiceScript& choices) mutable {
    program.choices = choices;
    return simulate(program);
  };
}

struct Engine {
  Engine() {
    runtime::setParser([](std::string_view source, std::string_view goal, std::string_view settings) {
      return *adopt(parseInWorker(source.data(), source.size(), std::string(goal).c_str(),
                                  std::string(settings).c_str()));
    });
    embedded::setSupplier([](const std::string& name) { return adopt(readPackInWorker(name.c_str())); });
  }

  const char* reply(std::string bytes) {
    lastReply = std::move(bytes);
    return lastReply.c_str();
  }

  teach::Catalogue words{"en"};
  std::string lastReply;
};

Engine& engine() {
  static Engine instance;
  return instance;
}

}  // namespace

extern "C" {

// Each answer is engine_reply_size() bytes long: a trace, or the JSON of orders or memory.

EMSCRIPTEN_KEEPALIVE const char* engine_run(const char* programJson) {
  std::string().swap(engine().lastReply);  // So that two large traces are never held at once.
  return engine().reply(trace::toBytes(simulate(watchedProgram(programJson))));
}

EMSCRIPTEN_KEEPALIVE size_t engine_reply_size() {
  return engine().lastReply.size();
}

/// Whether the last answer is void, and engine-threads.wasm must be asked instead.
EMSCRIPTEN_KEEPALIVE bool engine_take_need_for_fibers() {
  return std::exchange(loop::Fiber::wereMissed, false);
}

/// `stringsJson` is the site's strings.LANGUAGE.json; English needs none.
EMSCRIPTEN_KEEPALIVE void engine_set_language(const char* language, const char* stringsJson) {
  engine().words = teach::Catalogue(language);
  engine().words.add(stringsJson);
}

/// `usualJson` is a teach::RunSummary, or null.
EMSCRIPTEN_KEEPALIVE const char* engine_orders(const char* programJson, const char* usualJson) {
  Engine& self = engine();
  return self.reply(teach::toJson(
      teach::findOrders(runnerOf(programJson), self.words, {}, teach::runSummaryFromJson(usualJson)),
      self.words));
}

EMSCRIPTEN_KEEPALIVE const char* engine_memory(const char* programJson, const char* questionJson) {
  const trace::MemoryQuestion question = trace::memoryQuestionFromJson(questionJson);
  return engine().reply(trace::toJson(hosts::readMemory(watchedProgram(programJson), question)));
}

}  // extern "C"

}  // namespace loopscope::app
