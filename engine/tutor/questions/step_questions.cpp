// The questions about one step: what is on the stack, what is in a queue, and what runs next.

#include <algorithm>
#include <set>
#include <span>
#include <utility>

#include "base/text.h"
#include "teach/orders/choices.h"
#include "tutor/questions/kinds.h"
#include "tutor/questions/place.h"
#include "tutor/questions/scene.h"
#include "tutor/questions/shuffler.h"

namespace loopscope::tutor::questions {
namespace {

using teach::QuestionKind;
using Answer = std::vector<Subject>;

constexpr std::size_t kMostDecoys = 6;
constexpr std::size_t kUsualCopies = 3;
constexpr std::size_t kFewestCallbacks = 3;  // "Nothing" is one.
constexpr teach::SearchBound kSearchForOneStep{.interleavings = 200};

std::size_t copiesOf(const Subject& subject, const Answer& among) {
  return static_cast<std::size_t>(std::ranges::count(among, subject));
}

Answer flattened(const Scene& scene) {
  Answer all;
  for (const Answer& row : scene.rows()) all.insert(all.end(), row.begin(), row.end());
  return all;
}

// How far an answer follows a scene's rows.
struct Match {
  Match(const Scene& scene, const Answer& answer) : total(flattened(scene).size()) {
    const std::vector<Answer>& rows = scene.rows();
    // One function may head two rows, so there may be several ways.
    std::set<std::vector<std::size_t>> ways{std::vector<std::size_t>(rows.size())};
    for (; matched < answer.size(); ++matched) {
      std::set<std::vector<std::size_t>> further;
      for (const std::vector<std::size_t>& way : ways) {
        for (std::size_t row = 0; row < rows.size(); ++row) {
          if (way[row] == rows[row].size() || rows[row][way[row]] != answer[matched]) continue;
          std::vector<std::size_t> next = way;
          ++next[row];
          further.insert(std::move(next));
        }
      }
      if (further.empty()) break;
      ways = std::move(further);
    }
    taken = *ways.begin();
    isRight = matched == total && matched == answer.size();
  }

  std::size_t total = 0;
  std::size_t matched = 0;
  std::vector<std::size_t> taken;  // Of each row.
  bool isRight = false;
};

Slip slipOf(const Scene& scene, const Answer& answer, const Match& match) {
  Slip slip;
  if (match.matched > 0) slip.before = &answer[match.matched - 1];
  if (match.matched < answer.size()) {
    slip.guessed = &answer[match.matched];
    slip.timesPlaced = copiesOf(
        *slip.guessed, {answer.begin(), answer.begin() + static_cast<std::ptrdiff_t>(match.matched)});
  }
  for (std::size_t index = 0; index < scene.rows().size() && !slip.comesLater; ++index) {
    const std::span rest = std::span(scene.rows()[index]).subspan(match.taken[index]);
    const auto later = slip.guessed == nullptr ? rest.end() : std::ranges::find(rest, *slip.guessed);
    slip.comesLater = later != rest.end();
    if (slip.comesLater) slip.guessed = &*later;
    if (!rest.empty() && (slip.comesLater || slip.actual == nullptr)) slip.actual = &rest.front();
  }
  return slip;
}

std::vector<std::string> printedUpTo(const trace::Trace& trace, std::uint32_t step) {
  std::vector<std::string> lines;
  for (trace::ConsoleLine& line : trace::consoleLines(trace)) {
    if (line.step <= step) lines.push_back(std::move(line.text));
  }
  return lines;
}

class StepQuestion {
 public:
  explicit StepQuestion(const Setting& setting)
      : setting_(setting),
        words_(setting.context.words),
        shuffler_(
            text::concat(setting.program.code, setting.question.place.line, setting.question.place.moment)) {
    const QuestionKind kind = setting.question.kind;
    posed_ = {.kind = kind,
              .form = kind == QuestionKind::Next ? AnswerForm::OneOf : AnswerForm::Tiles,
              .refusal = refusalOfPlace(setting)};
    if (!posed_.refusal.empty()) return;
    step_ = findStep(setting.trace, setting.question.place).value_or(0);
    scene_ = Scene::of(setting.question, setting.trace, step_, words_);
    const Answer truth = flattened(*scene_);
    // While a line runs, something is on the stack.
    posed_.mayBeEmpty =
        kind == QuestionKind::Queue ||
        (kind == QuestionKind::Stack &&
         !setting.trace.events[landmarkOf(setting.trace, step_)].is(trace::EventKind::Statement));
    if (truth.size() <= teach::kMostAskedLines) gatherOptions(truth);
    if (const std::string_view key = refusalOf(truth); !key.empty()) {
      posed_.refusal = words_.text(key, {{"number", teach::kMostAskedLines}});
      return;
    }
    shuffleOptions(truth);
    posed_.options = scene_->subjects().labels(options_);
    posed_.step = step_;
    word();
  }

  const Posed& posed() const { return posed_; }

  Marked mark(const Asking& asking) const {
    const Answer answer = pickedOf(options_, asking, posed_.form);
    const Match match(*scene_, answer);
    Marked marked{.grade = {.isRight = match.isRight,
                            .matched = match.matched,
                            .total = match.total,
                            .verdict = words_.text(match.isRight ? "ask.right" : "ask.wrong"),
                            .choices = setting_.program.choices,
                            .step = scene_->shownAt()},
                  .answer = pickedOf(posed_.options, asking, posed_.form)};
    if (match.isRight) return marked;
    const teach::Precedence why = scene_->explain(slipOf(*scene_, answer, match));
    marked.grade.rule = why.rule;
    marked.grade.reason = why.reason;
    tryOtherOrders(answer, marked.grade);
    return marked;
  }

 private:
  // A function has as many tiles as the run has runs of it, up to a number that does not tell the answer's.
  void gatherOptions(const Answer& truth) {
    std::size_t needed = 0;
    for (const Subject& subject : truth) needed = std::max(needed, copiesOf(subject, truth));
    const std::size_t mostCopies = std::max(kUsualCopies, needed + shuffler_.below(kUsualCopies));
    std::size_t decoys = 0;
    for (const Subject& candidate : scene_->candidates()) {
      const std::size_t copies = copiesOf(candidate, options_);
      if (copies == mostCopies || (copies == 0 && copiesOf(candidate, truth) == 0 && ++decoys > kMostDecoys))
        continue;
      options_.push_back(candidate);
    }
    for (const Subject& subject : truth) {
      if (copiesOf(subject, options_) < copiesOf(subject, truth)) options_.push_back(subject);
    }
    for (const std::string& decoy : setting_.question.decoys) {
      const std::string title(text::trim(decoy));
      if (std::ranges::count(options_, title, &Subject::title) == 0)
        options_.push_back(scene_->subjects().invented(title));
    }
  }

  std::string_view refusalOf(const Answer& truth) const {
    if (!scene_->isSettled()) return "ask.refusal.stopped";
    if (truth.size() > teach::kMostAskedLines) return "ask.refusal.tooMany";
    if (posed_.kind == QuestionKind::Next)
      return options_.size() < kFewestCallbacks ? "ask.refusal.tooFewCallbacks" : "";
    if (options_.empty()) return "ask.refusal.noCallbacks";
    return options_.size() == 1 && !posed_.mayBeEmpty ? "ask.refusal.noCalls" : "";
  }

  void shuffleOptions(const Answer& truth) {
    if (posed_.kind == QuestionKind::Next) {
      // "Nothing" stands last, where a reader looks for it.
      const Subject nothing = options_.front();
      options_.erase(options_.begin());
      shuffler_.shuffle(options_);
      return options_.push_back(nothing);
    }
    shuffler_.shuffleUntil(options_,
                           [&](const Answer& tiles) { return truth.size() < 2 || !spellsOut(tiles, truth); });
  }

  void word() {
    const trace::Trace& trace = setting_.trace;
    const teach::Wording name(trace, words_);
    const auto queue = enums::named<trace::Queue>(setting_.question.queue);
    const std::string_view about =
        posed_.kind == QuestionKind::Queue && !queue ? "tasks" : enums::name(posed_.kind);
    posed_.prompt = words_.text(
        text::concat("ask.prompt.", about),
        {{"when", describeStep(setting_, step_)}, name.queue("queue", queue.value_or(trace::Queue::Script))});
    if (trace.threads.size() > 1) {
      posed_.prompt = words_.join(
          posed_.prompt,
          words_.text("ask.prompt.thread", {name.thread("thread", trace.stepEvent(step_).thread)}));
    }
    posed_.hint =
        words_.text(posed_.kind == QuestionKind::Next ? "ask.hint.single" : text::concat("ask.hint.", about));
    if (posed_.mayBeEmpty) posed_.hint = words_.join(posed_.hint, words_.text("ask.hint.empty"));
  }

  // An answer is right if it is so in any legal run that shows the learner the same console. The latest
  // choices are tried first, since they are the least likely to change that.
  void tryOtherOrders(const Answer& answer, teach::Grade& grade) const {
    const std::vector<std::string> shown = printedUpTo(setting_.trace, step_);
    teach::BoundedRunner runner(setting_.context.runnerOf(setting_.program), kSearchForOneStep);
    std::vector<teach::ChoiceScript> untried;
    const auto branchOff = [&](const teach::ChoiceScript& script, const trace::Trace& run,
                               const Scene& scene) {
      for (const teach::Branch branch : teach::branchesOf(script, run, run.stepEvent(scene.shownAt()).time)) {
        untried.push_back(teach::follow(script, branch));
      }
    };
    if (setting_.program.choices.empty()) {
      branchOff({}, setting_.trace, *scene_);
    } else {
      untried.emplace_back();
    }
    while (!untried.empty() && runner.runsLeft() > 0) {
      const teach::ChoiceScript script = std::move(untried.back());
      untried.pop_back();
      const trace::Trace run = runner.run(script);
      const std::optional<std::uint32_t> step = findStep(run, setting_.question.place);
      if (!step) continue;
      const std::unique_ptr<Scene> scene = Scene::of(setting_.question, run, *step, words_);
      if (scene->isSettled() && Match(*scene, answer).isRight && printedUpTo(run, *step) == shown) {
        grade = {.isRight = true,
                 .matched = answer.size(),
                 .total = answer.size(),
                 .verdict = words_.text(script.empty() ? "ask.right" : "ask.right.unusual"),
                 .reason = teach::describeChoices(run, words_),
                 .choices = script,
                 .step = scene->shownAt()};
        return;
      }
      branchOff(script, run, *scene);
    }
    if (!untried.empty()) grade.reason = words_.join(grade.reason, words_.text("predict.cutShort"));
  }

  Setting setting_;
  const teach::Catalogue& words_;
  Shuffler shuffler_;
  std::uint32_t step_ = 0;
  std::unique_ptr<Scene> scene_;
  Answer options_;
  Posed posed_;
};

}  // namespace

Posed poseStep(const Setting& setting) {
  return StepQuestion(setting).posed();
}

Marked markStep(const Setting& setting, const Asking& asking) {
  const StepQuestion question(setting);
  return question.posed().refusal.empty() ? question.mark(asking) : unmarked(question.posed());
}

}  // namespace loopscope::tutor::questions
