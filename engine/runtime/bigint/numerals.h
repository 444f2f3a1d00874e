// Integers as text.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "runtime/bigint/integer.h"

namespace loopscope::runtime::bigint {

std::string numeralOf(const Integer& value, int radix);

// The standard's StringToBigInt, for text that has no white space around it.
std::optional<Integer> parseNumeral(duk_context* payer, std::string_view text);

}  // namespace loopscope::runtime::bigint
