// The natives behind `runtime`, which only js/runtime.entry.js and its modules see. js/core.d.ts
// describes them.
#pragma once

#include <duktape.h>

#include <array>
#include <cstddef>
#include <span>
#include <string_view>

#include "runtime/realm.h"

namespace loopscope::runtime {

// Where an API function keeps the name of its frame.
inline constexpr const char* kApiLabelKey = DUK_HIDDEN_SYMBOL("label");

std::span<const Native> definitionNatives();
std::span<const Native> jobNatives();
std::span<const Native> promiseNatives();
std::span<const Native> runNatives();
std::span<const Native> traceNatives();

// The position of a string among the names of an enumeration. Throws a TypeError if it is not there.
std::size_t indexOfName(duk_context* ctx, duk_idx_t index, std::span<const std::string_view> names);

template <typename Enum>
Enum enumAt(duk_context* ctx, duk_idx_t index) {
  return static_cast<Enum>(indexOfName(ctx, index, enums::kNames<Enum>));
}

// Fills in the job's callback and body, from a function or a name.
void labelCallback(duk_context* ctx, duk_idx_t index, trace::Job& job);

// Where the learner is, or else the site of the running job.
trace::RangeId presentSite(Core& core);

}  // namespace loopscope::runtime
