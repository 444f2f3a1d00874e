#include <limits>

#include "app/cli/cli.h"
#include "base/text.h"
#include "hosts/simulate.h"
#include "teach/predict/typed_lines.h"
#include "tutor/beliefs/diagnosis.h"
#include "tutor/wire.h"

namespace loopscope::app {
namespace {

std::string whyOf(const teach::Grade& grade, const teach::Catalogue& words) {
  return words.join(grade.verdict, grade.reason);
}

std::string gradeJson(const tutor::Judgement& judgement, const teach::Catalogue& words) {
  const teach::Grade& grade = judgement.grade;
  json::Writer out;
  out.beginObject().field("right", grade.isRight).field("why", whyOf(grade, words));
  tutor::wire::write(out.key("misconceptions"), tutor::idsOf(judgement.beliefs));
  tutor::wire::write(out.key("beliefs"), judgement.beliefs);
  tutor::wire::write(out.key("avoided"), judgement.avoided);
  out.field("matched", grade.matched).field("total", grade.total).field("step", grade.step);
  tutor::wire::write(out.key("choices"), grade.choices);
  out.endObject();
  return out.text();
}

std::string gradeText(const tutor::Judgement& judgement, const teach::Catalogue& words) {
  std::string told = whyOf(judgement.grade, words);
  for (const tutor::Diagnosis& diagnosis : judgement.beliefs) {
    told += text::concat("\n\n", words.text(text::concat("belief.", diagnosis.belief, ".name")), " (",
                         diagnosis.belief, ")\n  ", diagnosis.statement, "\n  ",
                         words.text("belief.atStep", {{"step", text::concat(diagnosis.step)},
                                                      {"truth", teach::Translated{diagnosis.truth}}}),
                         "\n  ", words.text("belief.lesson", {{"lesson", diagnosis.lesson}}));
  }
  return told;
}

/// A run that is proved to hang has ended, as far as it ever will. One that was only stopped may print more.
bool mayPrintMore(const trace::Outcome& outcome) {
  using enum trace::Ending;
  return trace::exitStatus(outcome) == kExitAtLimit && outcome.ending != EndlessLoop &&
         outcome.ending != EndlessMicrotasks && outcome.ending != Deadlock;
}

}  // namespace

std::optional<std::string> gradePrediction(const Request& request, const trace::Trace& trace) {
  if (trace::exitStatus(trace.outcome) == kExitRefused) return std::nullopt;
  const teach::Catalogue words(request.language);
  const tutor::Context context{hosts::simulate, words};
  const tutor::Judgement judgement =
      tutor::judge(context, request.program, teach::typedLines(request.prediction),
                   std::numeric_limits<std::size_t>::max());
  if (mayPrintMore(trace.outcome) && judgement.grade.matched == judgement.grade.total) return std::nullopt;
  return request.json ? gradeJson(judgement, words) : gradeText(judgement, words);
}

}  // namespace loopscope::app
