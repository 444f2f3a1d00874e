// Between an Integer and a BigInt on Duktape's stack, whose form duktape/bigint.h describes.
#pragma once

#include <optional>
#include <string_view>

#include "runtime/bigint/integer.h"
#include "runtime/duktape/bigint.h"
#include "runtime/duktape/runtime.h"

namespace loopscope::runtime::bigint {

// It borrows the digits, so the value must stay on the stack.
Integer integerAt(duk_context* ctx, duk_idx_t index);
Integer integerOf(duk_context* payer, std::string_view bytes);
// Of the string at `index`, if it spells an integer.
std::optional<Integer> parseStringAt(duk_context* ctx, duk_idx_t index);
void push(duk_context* ctx, const Integer& value);

// Throws the error, about the value at `index`.
[[noreturn]] void fail(duk_context* ctx, duk_failure why, duk_idx_t index);
// Throws V8's RangeError if no BigInt may have that many bits.
void requireSize(duk_context* ctx, double bits);

}  // namespace loopscope::runtime::bigint
