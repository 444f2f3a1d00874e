// All that a check adds to a learner's program. Program::harness holds it as JSON.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "program/program.h"

namespace loopscope {

struct Harness {
  std::vector<std::string> settings;  // Header comments, without their slashes.
  // Code to run before and after the program. Together they are the lines of kHarnessFile, so each ends
  // with a line break.
  std::string before;
  std::string after;
  std::vector<std::string> selectors;  // Of the elements that are read at the end.
  std::string failure;  // If given, check.that() notes this translation in place of its message.
};

// Its folder makes it library code, named "Check". A trace holds it only if it does not compile.
inline constexpr std::string_view kHarnessFile = "node_modules/Check/index.js";

// The keys of the notes by which hosts/common/js/harness.js tells how the check's code has fared.
namespace harness_note {
inline constexpr std::string_view kFails = "library.check.fails";      // With the teacher's message.
inline constexpr std::string_view kMisses = "library.check.misses";    // With a name that is not defined.
inline constexpr std::string_view kBroken = "library.check.broken";    // With an error that is the lesson's.
inline constexpr std::string_view kDone = "library.check.done";        // `after` has run to its end.
inline constexpr std::string_view kReads = "library.check.reads";      // One of these two for each selector,
inline constexpr std::string_view kNoMatch = "library.check.noMatch";  // in their order.
}  // namespace harness_note

std::string toJson(const Harness& harness);

// Puts the settings of program.harness in place of the program's own inputs, network, costs and host.
// Throws json::Error.
void applyHarnessSettings(Program& program);

}  // namespace loopscope
