// Follows a region's links through the heap.
#pragma once

#include <span>
#include <vector>

#include "runtime/fast/region.h"

namespace loopscope::runtime::fast {

inline constexpr std::size_t kMostArguments = 10;

// Where code is entered: in the running function's loop, or else at a call of `function`.
struct Entry {
  duk_context* ctx = nullptr;
  Value function = 0;
  std::span<const Value> arguments;  // `this` first.

  Value argument(std::size_t position) const {
    return position < arguments.size() ? arguments[position] : undefined();
  }
};

struct Found {
  Value value = failed();
  duk_fast_cell cell{};
};

// `earlier` has what the links before this one have found.
Found follow(const Link& link, const Entry& entry, std::span<const Found> earlier);

// Follows those that are needed, and tells whether all is as the code takes it to be, but for numbers.
bool followAll(const Region& region, const Entry& entry, std::vector<Found>& found);

}  // namespace loopscope::runtime::fast
