// What each family of questions does for pose() and mark().
#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

#include "tutor/questions/questions.h"

namespace loopscope::tutor::questions {

struct Setting {
  const Context& context;
  const Program& program;
  const teach::Question& question;
  const trace::Trace& trace;
};

Posed poseOutput(const Setting& setting);
Marked markOutput(const Setting& setting, const Asking& asking);

Posed poseStep(const Setting& setting);
Marked markStep(const Setting& setting, const Asking& asking);

inline Marked unmarked(const Posed& refused) {
  return {.grade = {.verdict = refused.refusal}};
}

// An option counts once, and an index that is none does not count. Several are no answer where one is asked.
template <typename Option>
std::vector<Option> pickedOf(const std::vector<Option>& options, const Asking& asking, AnswerForm form) {
  std::vector<bool> isTaken(options.size());
  std::vector<Option> picked;
  for (const std::size_t index : asking.picked) {
    if (index >= options.size() || isTaken[index]) continue;
    isTaken[index] = true;
    picked.push_back(options[index]);
  }
  if (form == AnswerForm::OneOf && picked.size() > 1) picked.clear();
  return picked;
}

// Whether `code` holds that console line whole, in quotes or as a call's one argument. If not, the program
// works the line out, and to show it may be to give a value away.
inline bool isWrittenIn(std::string_view code, std::string_view line) {
  constexpr std::string_view kOpeners = "'\"`(";
  constexpr std::string_view kClosers = "'\"`)";
  for (std::size_t at = code.find(line, 1); at != std::string_view::npos; at = code.find(line, at + 1)) {
    const std::size_t opener = kOpeners.find(code[at - 1]);
    if (opener != std::string_view::npos && code.substr(at + line.size()).starts_with(kClosers[opener]))
      return true;
  }
  return false;
}

}  // namespace loopscope::tutor::questions
