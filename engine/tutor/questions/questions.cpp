#include "tutor/questions/questions.h"

namespace loopscope::tutor {

Posed pose(const Context& context, const Program& program, const Asking&) {
  return {.options = teach::makeExercise(context.simulate(program)).lines};
}

Marked mark(const Context& context, const Program& program, const Asking& asking) {
  const Posed posed = pose(context, program, asking);
  std::vector<std::string> lines;
  for (const std::size_t index : asking.picked) lines.push_back(posed.options[index]);
  return {judge(context, program, lines).grade, lines};
}

}  // namespace loopscope::tutor
