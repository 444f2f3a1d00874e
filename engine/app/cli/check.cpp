#include "app/cli/own_commands.h"

namespace loopscope::app {

int checkSolutions(int, const char* const*) {
  return 2;
}

}  // namespace loopscope::app
