#include "teach/lessons/translation.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "base/text.h"
#include "teach/lessons/check_messages.h"
#include "teach/lessons/comparison.h"
#include "teach/lessons/stamp.h"

namespace loopscope::teach {
namespace {

std::string headingOf(const LineNote& note) {
  return text::concat("\"## Line ", note.line, note.file.empty() ? "" : " of ", note.file, '"');
}

void takeNotes(Comparison& found, Lesson& lesson, const Lesson& translated) {
  if (!found.compareCounts("\"## Line\" notes", lesson.notes.size(), translated.notes.size(), 1)) return;
  for (std::size_t index = 0; index < lesson.notes.size(); ++index) {
    LineNote& note = lesson.notes[index];
    const LineNote& other = translated.notes[index];
    if (headingOf(note) == headingOf(other)) {
      found.takeProse(headingOf(note), note.text, other.text, other.headingLine);
    } else {
      found.report(other.headingLine, text::concat("This is ", headingOf(other), ", where the original has ",
                                                   headingOf(note), '.'));
    }
  }
}

void takeQuestion(Comparison& found, Question& question, const Question& translated) {
  const auto askedBy = [](const Question& each) {
    const QuestionPlace& place = each.place;
    return std::tie(each.kind, each.queue, place.file, place.line, place.visit, place.moment);
  };
  const unsigned line = translated.line;
  if (askedBy(question) != askedBy(translated)) {
    return found.report(
        line, text::concat("This heading differs from that at line ", question.line, " of the original."));
  }
  found.takeProse("the question", question.text, translated.text, line);
  found.takeProse("the question's \"### Answer\"", question.explanation, translated.explanation, line);
  if (!found.compareCounts("choices", question.choices.size(), translated.choices.size(), line)) return;
  for (std::size_t index = 0; index < question.choices.size(); ++index) {
    OwnChoice& choice = question.choices[index];
    const OwnChoice& other = translated.choices[index];
    // The choices may have been put in another order, and the wrong words would then be the right answer.
    if (choice.isRight != other.isRight) {
      found.report(other.text.front().line,
                   text::concat("The original marks this choice with ", choice.isRight ? "[x]." : "[ ]."));
    }
    found.takeProse("the choice", choice.text, other.text, line);
  }
}

void takeChallenge(Comparison& found, Lesson& lesson, const Lesson& translated) {
  const auto aimOf = [](const Challenge& each) {
    return std::tie(each.kind, each.line, each.file, each.firstLine, each.lastLine);
  };
  if (!found.compareCounts("challenges", lesson.challenge ? 1 : 0, translated.challenge ? 1 : 0, 1)) return;
  if (!lesson.challenge || !translated.challenge) return;
  const Prose& words = translated.challenge->text;
  if (aimOf(*lesson.challenge) != aimOf(*translated.challenge))
    found.report(words.empty() ? 1 : words.front().line,
                 "This challenge's heading differs from the original's.");
  found.takeProse("the challenge", lesson.challenge->text, words, 1);
}

void takeWords(Comparison& found, Lesson& lesson, const Lesson& translated) {
  found.takeProse("the \"Goal:\"", lesson.goal, translated.goal, 1);
  found.takeProse("the text", lesson.body, translated.body, 1);
  takeNotes(found, lesson, translated);
  if (found.compareCounts("questions", lesson.questions.size(), translated.questions.size(), 1)) {
    for (std::size_t index = 0; index < lesson.questions.size(); ++index)
      takeQuestion(found, lesson.questions[index], translated.questions[index]);
  }
  takeChallenge(found, lesson, translated);
  if (found.compareCounts("checks", lesson.checks.size(), translated.checks.size(), 1)) {
    for (std::size_t index = 0; index < lesson.checks.size(); ++index)
      lesson.checks[index].title = translated.checks[index].title;
  }
  lesson.messages = readCheckMessages(translated.checkSetup, found.mismatches);
  found.takeProse("\"## Answer\"", lesson.answer, translated.answer, 1);
}

void takeChapter(Comparison& found, Chapter& chapter, const Chapter& translated) {
  chapter.title = translated.title;
  found.takeProse("the chapter's introduction", chapter.introduction, translated.introduction,
                  translated.line);
  if (!found.compareCounts("lessons in the chapter", chapter.lessons.size(), translated.lessons.size(),
                           translated.line))
    return;
  for (std::size_t index = 0; index < chapter.lessons.size(); ++index) {
    CourseEntry& entry = chapter.lessons[index];
    const CourseEntry& other = translated.lessons[index];
    entry.title = other.title;
    if (entry.program != other.program) {
      found.report(other.line, text::concat("This lists ", other.program, ", where the original lists ",
                                            entry.program, '.'));
    }
  }
}

void takeWords(Comparison& found, Course& course, const Course& translated) {
  found.takeProse("the introduction", course.introduction, translated.introduction, 1);
  if (found.compareCounts("parts", course.parts.size(), translated.parts.size(), 1)) {
    for (std::size_t index = 0; index < course.parts.size(); ++index) {
      Part& part = course.parts[index];
      const Part& other = translated.parts[index];
      part.title = other.title;
      found.compareCounts("chapters before this part", part.firstChapter, other.firstChapter, other.line);
      found.takeProse("the part's introduction", part.introduction, other.introduction, other.line);
    }
  }
  if (!found.compareCounts("chapters", course.chapters.size(), translated.chapters.size(), 1)) return;
  for (std::size_t index = 0; index < course.chapters.size(); ++index)
    takeChapter(found, course.chapters[index], translated.chapters[index]);
}

template <typename Text>
Merged<Text> mergeParsed(const Text& original, const Text& translated, std::string_view language) {
  Merged<Text> merged{original};
  Comparison found;
  const std::optional<Stamp> stamp = readStamp(translated.source);
  const std::string fingerprint = fingerprintOf(original.source);
  if (stamp && stamp->fingerprint.empty()) {
    found.report(stamp->line, text::concat("This comment is \"<!-- translated from ", fingerprint,
                                           " -->\", and may have \"by a model\" after the digits."));
  } else if (stamp && stamp->fingerprint != fingerprint) {
    merged.staleness = {
        text::concat("The original has changed since this was translated. Its fingerprint is now ",
                     fingerprint, ". Bring this up to date, and then run `loopscope stamp` on it."),
        stamp->line};
  }

  if (translated.error) {
    found.report(translated.error.line, translated.error.message);
  } else if (translated.version != original.version) {
    found.report(1, text::concat("This is of version ", translated.version, ", and the original of version ",
                                 original.version, ". Start it with the original's first comment."));
  } else {
    takeWords(found, merged.text, translated);
  }

  std::ranges::stable_sort(found.mismatches, {}, &FileError::line);
  merged.mismatches = std::move(found.mismatches);
  merged.remarks = std::move(found.remarks);
  if (!merged.mismatches.empty()) {
    merged.text = original;
    return merged;
  }
  merged.text.title = translated.title;
  merged.text.translation = translated.source;
  merged.text.language = language;
  merged.text.isByModel = stamp && stamp->isByModel;
  return merged;
}

}  // namespace

std::string translationName(std::string_view original, std::string_view language) {
  return text::concat(original.substr(0, original.rfind('.')), '.', language, ".md");
}

Merged<Lesson> mergeTranslation(const Lesson& original, std::string_view markdown,
                                std::string_view language) {
  return mergeParsed(original, parseLesson(markdown), language);
}

Merged<Course> mergeTranslation(const Course& original, std::string_view markdown,
                                std::string_view language) {
  return mergeParsed(original, parseCourse(markdown), language);
}

Lesson parseLesson(std::string_view markdown, std::string_view translation, std::string_view language) {
  Lesson original = parseLesson(markdown);
  if (translation.empty() || original.error) return original;
  return mergeTranslation(original, translation, language).text;
}

}  // namespace loopscope::teach
