#include "runtime/code/duktape_parser.h"

#include <duktape.h>

#include <array>
#include <map>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

#include "base/embedded.h"
#include "runtime/natives/js_value.h"

namespace loopscope::runtime {
namespace {

using Heap = std::unique_ptr<duk_context, void (*)(duk_context*)>;

/// A heap with `parse` at the bottom of its value stack.
Heap createParserHeap(std::string_view bundle) {
  Heap heap(duk_create_heap_default(), duk_destroy_heap);
  const std::string_view code = embedded::file(bundle);
  if (duk_peval_lstring(heap.get(), code.data(), code.size()) != 0) {
    throw std::runtime_error(std::string("The parser did not load: ") + duk_safe_to_string(heap.get(), -1));
  }
  return heap;
}

/// Of the parse that is under way, or null.
const std::function<bool()>*& abandonment() {
  static const std::function<bool()>* isAbandoned = nullptr;
  return isAbandoned;
}

duk_context* javaScriptHeap() {
  static const Heap heap = createParserHeap("parser.js");
  return heap.get();
}

duk_context* typeScriptHeap() {
  static const Heap heap = createParserHeap("typescript.js");
  return heap.get();
}

/// A search for orders or beliefs runs one program many times, and parsing is most of a short run.
using Trees = std::map<std::array<std::string, 3>, std::string>;
constexpr std::size_t kMostKeptTrees = 8;

Trees& keptTrees() {
  static Trees trees;
  return trees;
}

std::string parse(std::string_view source, std::string_view goal, std::string_view settings,
                  const std::function<bool()>& isAbandoned) {
  Trees::key_type request{std::string(source), std::string(goal), std::string(settings)};
  if (const auto kept = keptTrees().find(request); kept != keptTrees().end()) return kept->second;
  duk_context* const ctx = settings.empty() ? javaScriptHeap() : typeScriptHeap();
  duk_set_top(ctx, 1);
  duk_dup(ctx, 0);
  pushUtf8(ctx, source);
  pushUtf8(ctx, goal);
  pushUtf8(ctx, settings);
  abandonment() = isAbandoned ? &isAbandoned : nullptr;
  const bool hasFailed = duk_pcall(ctx, 3) != DUK_EXEC_SUCCESS;
  const bool isUnwanted = isParseAbandoned();
  abandonment() = nullptr;
  if (isUnwanted) return R"({"error": "The run was abandoned", "isLimit": true, "start": 0, "end": 0})";
  if (hasFailed) throw std::runtime_error(std::string("The parser failed: ") + duk_safe_to_string(ctx, -1));
  if (keptTrees().size() == kMostKeptTrees) keptTrees().clear();
  return keptTrees()[std::move(request)] = toUtf8(ctx, -1);
}

}  // namespace

compile::Parser duktapeParser(std::function<bool()> isAbandoned) {
  return [isAbandoned = std::move(isAbandoned)](std::string_view source, std::string_view goal,
                                                std::string_view settings) {
    return parse(source, goal, settings, isAbandoned);
  };
}

bool isParseAbandoned() {
  return abandonment() != nullptr && (*abandonment())();
}

}  // namespace loopscope::runtime
