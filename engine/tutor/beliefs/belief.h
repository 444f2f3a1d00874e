// The wrong beliefs that a program can be run under.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tutor/context.h"

namespace loopscope::tutor {

struct Belief {
  std::string_view id;      // Program::belief. It is stored, and sent to gradebooks.
  std::string_view lesson;  // The address of the course's lesson that sets it right.
};

std::span<const Belief> beliefs();

struct BelievedOutput {
  std::string belief;
  std::vector<std::string> lines;
};

// The beliefs under which it prints anything but `truth`, its usual output, in the order of beliefs().
std::vector<BelievedOutput> believedOutputs(const Context& context, const Program& program,
                                            const std::vector<std::string>& truth);

}  // namespace loopscope::tutor
