#include "runtime/black_box/libraries.h"

#include <algorithm>
#include <cstring>

#include "base/text.h"
#include "runtime/black_box/library_code.h"
#include "runtime/duktape/black_box.h"

namespace loopscope::runtime {
namespace {

constexpr std::size_t kLongestMinifiedName = 2;

}  // namespace

void Libraries::add(compile::UnitId unit, std::string_view title, std::shared_ptr<const LibraryCode> code) {
  auto known = std::ranges::find(titles_, title);
  if (known == titles_.end()) {
    // A function has one byte for its library, so the last number stands for all that come later.
    if (titles_.size() < UINT8_MAX)
      titles_.emplace_back(titles_.size() + 1 < UINT8_MAX ? title : "node_modules");
    known = titles_.end() - 1;
  }
  units_[unit] = {static_cast<LibraryId>(known - titles_.begin() + 1), std::move(code)};
}

bool Libraries::pushShell(duk_context* ctx, compile::UnitId unit) const {
  const auto found = units_.find(unit);
  if (found == units_.end()) return false;
  const auto& [library, code] = found->second;
  std::memcpy(duk_push_fixed_buffer(ctx, code->bytecode.size()), code->bytecode.data(),
              code->bytecode.size());
  duk_load_library(ctx, library);
  return true;
}

const std::string& Libraries::labelOfFunction(LibraryId library, std::string_view name) {
  const bool isTelling = name.size() > kLongestMinifiedName && name != "anonymous" && !name.starts_with("__");
  return label(library, isTelling ? name : "");
}

const std::string* Libraries::labelOfCall(LibraryId library, std::string_view callee) {
  const auto isName = [](std::string_view text) {
    return !text.empty() && text.find_first_of("()[] ") == std::string_view::npos;
  };
  const std::string_view last = callee.substr(callee.rfind('.') + 1);
  if (!isName(last) || last == "call" || last == "apply") return nullptr;
  // `res.json` is not `express.json`.
  const bool keepsReceiver = isName(callee) && std::ranges::count(callee, '.') == 1;
  return &label(library, keepsReceiver ? callee : last);
}

const std::string& Libraries::label(LibraryId library, std::string_view name) {
  std::string& text = labels_[{library, std::string(name)}];
  if (text.empty()) text = name.empty() ? titleOf(library) : text::concat(titleOf(library), ": ", name);
  return text;
}

std::string_view libraryOfFile(std::string_view file) {
  constexpr std::string_view kFolder = "node_modules/";
  const std::size_t folder = file.rfind(kFolder);
  if (folder != std::string_view::npos && (folder == 0 || file[folder - 1] == '/')) {
    const std::string_view path = file.substr(folder + kFolder.size());
    return path.substr(0, path.find('/', path.starts_with('@') ? path.find('/') + 1 : 0));
  }
  const bool isMinified =
      file.ends_with(".min.js") || file.ends_with(".min.mjs") || file.ends_with(".min.cjs");
  return isMinified ? file.substr(file.rfind('/') + 1) : "";
}

}  // namespace loopscope::runtime
