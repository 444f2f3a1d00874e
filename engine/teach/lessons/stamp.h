// The comment in which a translation names the text that it was made from:
//
//   <!-- translated from 3fa85f64 by a model -->
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace loopscope::teach {

struct Stamp {
  std::string fingerprint;  // Empty if the comment is not of that form.
  bool isByModel = false;
  unsigned line = 0;
};

// Eight hex digits, which are the same whatever the line endings or the byte order mark.
std::string fingerprintOf(std::string_view original);

// It stands above the title.
std::optional<Stamp> readStamp(std::string_view translation);

// With that fingerprint in its comment, which is added if there is none. All else stays as it is.
std::string withStamp(std::string_view translation, std::string_view fingerprint);

}  // namespace loopscope::teach
