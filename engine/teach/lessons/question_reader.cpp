#include "teach/lessons/question_reader.h"

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "teach/lessons/document.h"
#include "trace/moment.h"

namespace loopscope::teach {
namespace {

constexpr std::size_t kLongestQuoted = 40;

// Empty if there is no such queue. "microtasks" reads better in a heading than "microtask".
std::string_view queueCalled(std::string_view word) {
  if (word == kAllTaskQueues) return kAllTaskQueues;
  if (!enums::named<trace::Queue>(word) && word.ends_with('s')) word.remove_suffix(1);
  return enums::named<trace::Queue>(word) ? word : "";
}

std::string unknownKind(std::string_view word, bool hasPlace) {
  const std::string quoted = text::concat('"', text::ellipsize(word, kLongestQuoted), '"');
  if (hasPlace) {
    const auto& names = enums::kNames<trace::Queue>;
    return text::concat(quoted, R"( is not "stack", "next", "tasks" or a queue. The queues are )",
                        text::join({names.begin(), names.end()}, ", "), '.');
  }
  return text::concat(
      word.empty() ? "The question has no kind" : quoted + " is not a kind of question",
      R"(. After "## Question:" comes "order", "type", "choose", "choice", "stack at line 3", )"
      R"("microtasks at line 3", "tasks at line 3" or "next at line 3".)");
}

// "line 3", "line 3 of worker.js, visit 2" or "moment TEXT".
bool readPlace(std::string_view written, QuestionPlace& place) {
  constexpr std::string_view kVisit = ", visit ";
  if (takeStart(written, "moment ")) {
    place.moment = written;
    return trace::parseMoment(written).has_value();
  }
  if (!takeStart(written, "line ")) return false;
  place.line = takeNumber(written);
  if (const std::size_t comma = written.rfind(kVisit); comma != std::string_view::npos) {
    std::string_view visit = written.substr(comma + kVisit.size());
    place.visit = takeNumber(visit);
    if (!visit.empty()) return false;
    written = written.substr(0, comma);
  }
  if (takeStart(written, " of ")) place.file = written;
  return place.line > 0 && place.visit > 0 && place.file == written;
}

// For "choose", a block is one whole output. Otherwise each of its lines is a tile.
void addDecoys(Question& question, const std::string& block) {
  if (question.kind == QuestionKind::Choose) return question.decoys.push_back(block);
  for (const std::string_view line : text::split(block, '\n')) {
    if (!text::trim(line).empty()) question.decoys.emplace_back(line);
  }
}

void addChoice(Question& question, Block item) {
  OwnChoice& choice = question.choices.emplace_back();
  choice.isRight = item.isTicked == true;
  item.runs.erase(item.runs.begin());
  if (!item.runs.empty()) choice.text.push_back({.line = item.line, .runs = std::move(item.runs)});
}

FileError checkChoices(const Question& question, const std::vector<unsigned>& lines) {
  if (question.choices.size() < 2) {
    return {R"(A choice needs at least two items, as in "- [ ] wrong" and "- [x] right".)", question.line};
  }
  if (std::ranges::none_of(question.choices, &OwnChoice::isRight)) {
    return {R"(No item is marked as right. Start the right one with "- [x]".)", question.line};
  }
  for (std::size_t index = 0; index < lines.size(); ++index) {
    if (question.choices[index].text.empty()) return {"This item has no text.", lines[index]};
  }
  return {};
}

}  // namespace

std::string readQuestionHeading(std::string_view heading, Question& question) {
  const std::string_view word = heading.substr(0, heading.find(' '));
  std::string_view place = text::trim(heading.substr(word.size()));
  const bool hasPlace = takeStart(place, "at ");
  const auto named = enums::named<QuestionKind>(word);
  question.queue = queueCalled(word);
  if (!question.queue.empty()) {
    question.kind = QuestionKind::Queue;
  } else if (word == "choice") {
    question.kind = QuestionKind::Own;
  } else if (named && named != QuestionKind::Queue && named != QuestionKind::Own) {
    question.kind = *named;
  } else {
    return unknownKind(word, hasPlace);
  }

  if (!isAboutAStep(question.kind)) {
    return place.empty()
               ? ""
               : text::concat("Nothing may follow \"", word, "\". Put the question below its heading.");
  }
  if (hasPlace && readPlace(place, question.place)) return {};
  if (!question.place.moment.empty()) return "This is not a moment that Share wrote. Name a line instead.";
  return text::concat("This question needs a place, as in \"", word, " at line 3\" or \"", word,
                      " at line 3 of worker.js, visit 2\".");
}

FileError readQuestionText(Question& question) {
  const bool isOwn = question.kind == QuestionKind::Own;
  std::vector<unsigned> choiceLines;
  bool isExplaining = false;
  bool isInChoice = false;
  for (Block& block : std::exchange(question.text, {})) {
    isInChoice = isInChoice && block.isInItem;
    if (isHeading(block, 3) && block.text() == "Answer") {
      if (std::exchange(isExplaining, true)) return {R"(A question has one "### Answer".)", block.line};
    } else if (block.language == "decoys") {
      if (isOwn) return {R"(A choice has no decoys. Add an item that starts with "- [ ]".)", block.line};
      addDecoys(question, block.text());
    } else if (isExplaining) {
      question.explanation.push_back(std::move(block));
    } else if (block.isTicked) {
      if (!isOwn) return {R"(Items to tick belong under "## Question: choice".)", block.line};
      choiceLines.push_back(block.line);
      addChoice(question, std::move(block));
      isInChoice = true;
    } else {
      (isInChoice ? question.choices.back().text : question.text).push_back(std::move(block));
    }
  }
  return isOwn ? checkChoices(question, choiceLines) : FileError();
}

}  // namespace loopscope::teach
