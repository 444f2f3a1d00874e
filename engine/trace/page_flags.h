// The bits of PageNode::flags. hosts/browser/js/dom/painting.js sets them.
#pragma once

#include <cstdint>

namespace loopscope::trace {

inline constexpr std::uint32_t kPageChecked = 1U << 0U;
inline constexpr std::uint32_t kPageDisabled = 1U << 1U;
inline constexpr std::uint32_t kPageFocused = 1U << 2U;
inline constexpr std::uint32_t kPagePlaceholder = 1U << 3U;   // The text is a hint, not a value.
inline constexpr std::uint32_t kPageNotDisplayed = 1U << 4U;  // Such a node is left out of a paint.
inline constexpr std::uint32_t kPageCutShort = 1U << 5U;      // On the first node: the page has more nodes.

}  // namespace loopscope::trace
