#include "tutor/course/comparing.h"

#include "base/text.h"
#include "teach/lessons/translation.h"

namespace loopscope::tutor {

Compared compare(const CompareRequest& request) {
  const auto compareWith = [&](const auto& original) {
    const auto merged = teach::mergeTranslation(original, request.translation, "");
    Compared compared{.isByModel = merged.text.isByModel};
    for (const teach::FileError& mismatch : merged.mismatches)
      compared.mismatches.push_back(text::concat(mismatch.line, ": ", mismatch.message));
    return compared;
  };
  return request.isCourse ? compareWith(teach::parseCourse(request.original))
                          : compareWith(teach::parseLesson(request.original));
}

}  // namespace loopscope::tutor
