#pragma once

// What the files of this folder share.

#include <span>
#include <string_view>

#include "runtime/natives.h"

namespace loopscope::runtime {

std::span<const Native> keyIndexNatives();
std::span<const Native> numberNatives();
std::span<const Native> objectNatives();
std::span<const Native> regExpNatives();
std::span<const Native> textNatives();

/// A string's bytes as Duktape stores them.
inline std::string_view stringAt(duk_context* ctx, duk_idx_t index) {
  duk_size_t length = 0;
  const char* text = duk_require_lstring(ctx, index, &length);
  return {text, length};
}

}  // namespace loopscope::runtime
