// What the page's worker calls in tutor.wasm, which is downloaded with the first question. Text crosses as in
// app/wasm_engine/exports.cpp.
//
// The worker passes `simulate(programJson)` as an option of the module. It returns the bytes of a trace.

#include <emscripten.h>

#include <cstdlib>
#include <memory>
#include <string>

#include "program/program_json.h"
#include "trace/bytes.h"
#include "tutor/tutor.h"

// clang-format off
EM_JS_DEPS(simulator, "$UTF8ToString,malloc");
EM_JS(char*, simulateInWorker, (const char* program, size_t* size), {
  const bytes = Module['simulate'](UTF8ToString(program));
  const copy = _malloc(bytes.length);
  if (!copy) throw new RangeError('The tutor has run out of memory.');
  HEAPU8.set(bytes, copy);
  HEAPU32[size >> 2] = bytes.length;
  return copy;
});
// clang-format on

namespace loopscope::app {
namespace {

trace::Trace simulate(const Program& program) {
  size_t size = 0;
  const std::unique_ptr<char, void (*)(void*)> bytes(simulateInWorker(toJson(program).c_str(), &size),
                                                     std::free);
  return trace::fromBytes({bytes.get(), size}).value();
}

}  // namespace

/// `stringsJson` is the site's strings/LANGUAGE.json. The reply is good until the next call.
extern "C" EMSCRIPTEN_KEEPALIVE const char* tutor_serve(const char* service, const char* programJson,
                                                        const char* request, const char* language,
                                                        const char* stringsJson) {
  static std::string reply;
  teach::Catalogue words(language);
  words.add(stringsJson);
  reply = tutor::serve({simulate, words}, enums::named<tutor::Service>(service).value(),
                       programFromJson(programJson), request);
  return reply.c_str();
}

}  // namespace loopscope::app
