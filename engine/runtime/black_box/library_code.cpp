#include "runtime/black_box/library_code.h"

#include <algorithm>
#include <list>
#include <map>
#include <mutex>
#include <stdexcept>

#include "base/embedded.h"
#include "base/text.h"
#include "runtime/duktape/black_box.h"
#include "runtime/realm.h"

namespace loopscope::runtime {
namespace {

// Of the texts of the learner's own libraries. Past this, those that were used longest ago are forgotten.
constexpr std::size_t kMostRememberedBytes = std::size_t{16} << 20U;

struct Remembered {
  std::string text;
  compile::Goal asked;
  SharedLibraryCode code;
};

struct LibraryCache {
  std::mutex mutex;
  std::map<std::string, SharedLibraryCode> packs;
  std::list<Remembered> texts;  // The latest first.
  std::size_t textBytes = 0;
};

LibraryCache& libraryCache() {
  static LibraryCache instance;
  return instance;
}

// In a heap of its own, so that a run is the same whether or not an earlier one has needed the code.
std::variant<SharedLibraryCode, compile::Diagnostic> toBytecode(std::string_view code, compile::Goal goal) {
  const std::unique_ptr<duk_context, void (*)(duk_context*)> heap(duk_create_heap_default(),
                                                                  duk_destroy_heap);
  duk_context* const ctx = heap.get();
  if (duk_pcompile_lstring(ctx, DUK_COMPILE_FUNCTION, code.data(), code.size()) != 0) {
    return compile::Diagnostic{
        compile::Diagnostic::Kind::Limit,
        text::concat("The code is too long or nested too deeply (", duk_safe_to_string(ctx, -1), ")"),
        {}};
  }
  duk_dump_library(ctx);
  duk_size_t size = 0;
  const void* const bytes = duk_get_buffer(ctx, -1, &size);
  return std::make_shared<const LibraryCode>(LibraryCode{goal, {static_cast<const char*>(bytes), size}});
}

}  // namespace

SharedLibraryCode codeOfPack(const std::string& pack) {
  const std::scoped_lock lock(libraryCache().mutex);
  SharedLibraryCode& code = libraryCache().packs[pack];
  if (code) return code;
  const auto result = toBytecode(embedded::file(pack), compile::Goal::CommonJs);
  if (const auto* diagnostic = std::get_if<compile::Diagnostic>(&result))
    throw std::logic_error(pack + ": " + diagnostic->message);
  return code = std::get<SharedLibraryCode>(result);
}

std::variant<SharedLibraryCode, compile::Diagnostic> compileLibrary(const Source& source,
                                                                    const compile::Parser& parser) {
  LibraryCache& cache = libraryCache();
  const std::scoped_lock lock(cache.mutex);
  const auto known = std::ranges::find_if(cache.texts, [&](const Remembered& each) {
    return each.asked == source.goal && each.text == source.text;
  });
  if (known != cache.texts.end()) {
    cache.texts.splice(cache.texts.begin(), cache.texts, known);
    return known->code;
  }

  compile::Tables tables;
  const compile::Options options{.fileName = source.name, .goal = source.goal, .isLibrary = true};
  const auto lowered = compile::compile(source.text, options, parser, tables);
  if (const auto* diagnostic = std::get_if<compile::Diagnostic>(&lowered)) return *diagnostic;
  auto result = toBytecode(tables.units.front().code, tables.units.front().goal);
  if (const auto* code = std::get_if<SharedLibraryCode>(&result)) {
    cache.texts.push_front({source.text, source.goal, *code});
    for (cache.textBytes += source.text.size(); cache.textBytes > kMostRememberedBytes;
         cache.texts.pop_back())
      cache.textBytes -= cache.texts.back().text.size();
  }
  return result;
}

}  // namespace loopscope::runtime
