#include "tutor/beliefs/diagnosis.h"

namespace loopscope::tutor {

Judgement judge(const Context& context, const Program& program, const std::vector<std::string>& prediction,
                std::size_t) {
  return {teach::grade(context.runnerOf(program), prediction, context.words)};
}

}  // namespace loopscope::tutor
