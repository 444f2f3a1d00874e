// What the page's worker calls in tutor.wasm, which is downloaded with the first question or search. Text
// crosses as in app/wasm_engine/exports.cpp.
//
// The worker passes `simulate(programJson)` as an option of the module. It returns the bytes of a trace.

#include <emscripten.h>

#include <cstdlib>
#include <memory>
#include <string>
#include <utility>

#include "program/program_json.h"
#include "trace/bytes.h"
#include "tutor/search/requests.h"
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

/// It is good until the next call.
const char* keepReply(std::string json) {
  static std::string reply;
  reply = std::move(json);
  return reply.c_str();
}

}  // namespace

/// `stringsJson` is the site's strings/LANGUAGE.json.
extern "C" EMSCRIPTEN_KEEPALIVE const char* tutor_serve(const char* service, const char* programJson,
                                                        const char* request, const char* language,
                                                        const char* stringsJson) {
  teach::Catalogue words(language);
  words.add(stringsJson);
  return keepReply(tutor::serve({simulate, words}, enums::named<tutor::Service>(service).value(),
                                programFromJson(programJson), request));
}

extern "C" EMSCRIPTEN_KEEPALIVE const char* tutor_index_lessons(const char* request) {
  return keepReply(tutor::indexLessons(request));
}

extern "C" EMSCRIPTEN_KEEPALIVE const char* tutor_find_lessons(const char* request) {
  return keepReply(tutor::findLessons(request));
}

}  // namespace loopscope::app
