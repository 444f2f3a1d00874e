#include "tutor/checks/checks.h"

namespace loopscope::tutor {

CheckReport runChecks(const Context&, const Program&, const teach::Lesson&) {
  return {};
}

}  // namespace loopscope::tutor
