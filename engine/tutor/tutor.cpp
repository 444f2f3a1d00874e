#include "tutor/tutor.h"

#include "teach/lessons/translation.h"
#include "tutor/checks/checks.h"
#include "tutor/course/comparing.h"
#include "tutor/puzzles/puzzles.h"
#include "tutor/questions/questions.h"
#include "tutor/wire.h"

namespace loopscope::tutor {

std::string serve(const Context& context, Service service, const Program& program, std::string_view request) {
  switch (service) {
    case Service::Pose: return toJson(pose(context, program, fromJson<Asking>(request)));
    case Service::Grade: return toJson(mark(context, program, fromJson<Asking>(request)));
    case Service::Check: {
      const auto [lesson, translation] = fromJson<CheckRequest>(request);
      return toJson(
          runChecks(context, program, teach::parseLesson(lesson, translation, context.words.language())));
    }
    case Service::Compare: return toJson(compare(fromJson<CompareRequest>(request)));
    case Service::Puzzle: return toJson(findPuzzle(context, fromJson<PuzzleWish>(request)));
  }
  return {};
}

}  // namespace loopscope::tutor
