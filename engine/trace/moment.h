// Names a step by what the program does in it. Links outlive releases, and a release may add steps, take some
// away or change the virtual times, so neither a step's number nor its time would find the same place again.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "trace/trace.h"

namespace loopscope::trace {

// One among the events of a kind on a thread.
struct Occurrence {
  std::uint32_t thread = 0;
  std::string kind;         // As links spell it: "statement", "call", "paint". Empty for none.
  std::uint32_t count = 0;  // From 1.

  bool operator==(const Occurrence&) const = default;
};

// A blank moment is the first step of any run.
struct Moment {
  // The last thing that the program did, counted among its like at that place. Printing may have no place.
  Occurrence anchor;
  std::string file;
  std::uint32_t line = 0;
  std::uint32_t column = 0;
  // The step itself, if it is the loop's own and so has no place. It is counted from the anchor.
  Occurrence then;
  // How often the anchor's thread had printed by then.
  std::uint32_t printed = 0;

  bool operator==(const Moment&) const = default;
};

Moment momentOf(const Trace& trace, std::size_t step);

// Where the moment is gone, it gives the step of its anchor, or else the one that had printed as much.
std::size_t stepOf(const Trace& trace, const Moment& moment);

// "ANCHOR/THEN/PRINTED/LINE/COLUMN/FILE", such as "0.call.2//1/3/5/main.js". This text is stored.
std::string toText(const Moment& moment);
std::optional<Moment> parseMoment(std::string_view text);

}  // namespace loopscope::trace
