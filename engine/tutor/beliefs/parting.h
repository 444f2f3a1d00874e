// Where a true run does what a wrong belief says that it would not.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "teach/predict/prediction.h"

namespace loopscope::tutor {

struct Parting {
  std::uint32_t step = 0;
  std::string truth;  // What happens there.
};

// `grade` is that of a prediction which the belief prints, and `truth` the run of its choices. The step is no
// later than that of the first line that differs.
Parting findParting(const trace::Trace& truth, const teach::Grade& grade, std::string_view belief,
                    const teach::Catalogue& words);

}  // namespace loopscope::tutor
