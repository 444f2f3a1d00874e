#include "teach/lessons/lesson.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <map>
#include <utility>

#include "base/json.h"
#include "base/text.h"
#include "teach/words/wording.h"

namespace loopscope::teach {
namespace {

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
constexpr std::string_view kGoal = "Goal:";
constexpr std::string_view kShowMemory = "Show: memory";
constexpr std::string_view kChallenge = "Challenge: ";
constexpr unsigned kLessonVersion =
    3;  // It adds the challenge. In version 1, that heading is like any other.
constexpr unsigned kCourseVersion = 1;

// What lessons and courses have in common: a version, a title, and blocks below it.
struct Document {
  std::string title;
  Prose blocks;
  FileError error;
  unsigned version = 1;
};

Document failure(std::string message, unsigned line) {
  return {{}, {}, {std::move(message), line}};
}

bool isHeading(const Block& block, unsigned level) {
  return block.kind == BlockKind::Heading && block.number == level;
}

// Editors and slides put no-break spaces where their user typed plain ones.
std::string withPlainSpaces(std::string_view source) {
  std::string plain;
  for (std::size_t offset = 0; offset < source.size();) {
    const char32_t codePoint = text::nextCodePoint(source, offset);
    text::appendCodePoint(plain, codePoint == U'\u00A0' ? U' ' : codePoint);
  }
  return plain;
}

Document readDocument(std::string_view source, std::string_view kind, unsigned newest) {
  if (const auto offset = text::findInvalidUtf8(source)) {
    const auto line = text::split(source.substr(0, *offset), '\n').size();
    return failure("The file is not UTF-8. Save it as UTF-8.", static_cast<unsigned>(line));
  }
  if (source.starts_with(kByteOrderMark)) source.remove_prefix(kByteOrderMark.size());
  Prose blocks = parseMarkdown(withPlainSpaces(source));

  unsigned version = 1;
  if (!blocks.empty() && blocks.front().text().starts_with("<!-- loopscope")) {
    const auto markOf = [&](unsigned number) {
      return text::concat("<!-- loopscope ", kind, ' ', number, " -->");
    };
    while (version <= newest && blocks.front().text() != markOf(version)) ++version;
    if (version > newest) {
      const std::string expected = markOf(newest);
      return failure(
          text::concat("This loopscope reads a ", kind, " that starts with \"", expected, "\", not \"",
                       text::ellipsize(blocks.front().text(), 2 * expected.size()), "\"."),
          blocks.front().line);
    }
    blocks.erase(blocks.begin());
  }
  if (blocks.empty() || !isHeading(blocks.front(), 1)) {
    return failure(text::concat("A ", kind, " starts with its title, as in \"# My title\"."),
                   blocks.empty() ? 1 : blocks.front().line);
  }
  std::string title = blocks.front().text();
  blocks.erase(blocks.begin());
  for (const Block& block : blocks) {
    if (isHeading(block, 1)) {
      return failure(text::concat("A ", kind, " has one title. Start a section with \"##\"."), block.line);
    }
  }
  return {std::move(title), std::move(blocks), {}, version};
}

bool looksLikeANote(std::string_view heading) {
  for (const std::string_view start : {"Line ", "line ", "Lines "}) {
    if (heading.starts_with(start) && heading.find_first_of("0123456789") == start.size()) return true;
  }
  return false;
}

// "Line 3" or "Line 3 of worker.js". Anything else gives line 0.
LineNote readNoteHeading(std::string_view heading) {
  constexpr std::string_view kOf = " of ";
  LineNote note;
  const char* end = heading.data() + heading.size();
  const std::string_view rest(std::from_chars(heading.data() + heading.find(' ') + 1, end, note.line).ptr,
                              end);
  if (rest.starts_with(kOf)) {
    note.file = rest.substr(kOf.size());
  } else if (!rest.empty()) {
    note.line = 0;
  }
  return note;
}

// Where the blocks under a "##" heading go. Null, with the lesson's error set, if the heading is wrong.
Prose* openSection(Lesson& lesson, const Block& block, unsigned version) {
  const std::string heading = block.text();
  const auto fail = [&](std::string message) {
    lesson.error = {std::move(message), block.line};
    return nullptr;
  };
  const std::string repeated = text::concat("There is already a section \"", heading, "\".");
  if (heading == "Answer") return lesson.answer.empty() ? &lesson.answer : fail(repeated);
  if (heading == "Predict")
    return lesson.questions.empty() ? &lesson.questions.emplace_back().text : fail(repeated);
  if (version > 2 && heading == "Checks") return &lesson.checkSetup;
  if (version > 2 && heading.starts_with("Check: "))
    return &lesson.checks.emplace_back(CheckText{heading.substr(7), {}, block.line}).blocks;
  if (version > 1 && heading.starts_with(kChallenge)) {
    if (lesson.challenge) return fail("A lesson has one challenge.");
    lesson.challenge = parseChallenge(std::string_view(heading).substr(kChallenge.size()));
    if (lesson.challenge) return &lesson.challenge->text;
    return fail(R"(A challenge is "print total 1", "meet on lines 4-6 of worker.js" or "deadlock".)");
  }
  if (!looksLikeANote(heading)) {
    lesson.body.push_back(block);
    return &lesson.body;
  }
  LineNote note = readNoteHeading(heading);
  if (note.line == 0)
    return fail("A note names one line, as in \"## Line 3\" or \"## Line 3 of worker.js\".");
  for (const LineNote& other : lesson.notes) {
    if (other.line == note.line && other.file == note.file) return fail(repeated);
  }
  return &lesson.notes.emplace_back(std::move(note)).text;
}

bool isProgramInFolder(std::string_view path) {
  const auto parts = text::split(path, '/');
  const bool leaves = path.find_first_of(":\\") != std::string_view::npos || parts.front().empty() ||
                      std::find(parts.begin(), parts.end(), "..") != parts.end();
  const auto endsWith = [&](std::string_view ending) { return path.ends_with(ending); };
  return !leaves &&
         std::ranges::any_of(std::array{".js", ".mjs", ".ts", ".mts", ".jsx", ".tsx", ".html"}, endsWith);
}

FileError addEntry(Course& course, const Block& item) {
  if (course.chapters.empty())
    return {"A lesson belongs to a chapter. Put \"## A chapter\" above it.", item.line};
  const auto link =
      std::find_if(item.runs.begin(), item.runs.end(), [](const TextRun& run) { return !run.link.empty(); });
  if (link == item.runs.end() || !isProgramInFolder(link->link)) {
    return {"A lesson is a link to a program in the course's folder, as in \"1. [Timers](timers.js)\".",
            item.line};
  }
  for (const Chapter& chapter : course.chapters) {
    for (const CourseEntry& entry : chapter.lessons) {
      if (entry.program == link->link) return {text::concat(entry.program, " is listed twice."), item.line};
    }
  }
  course.chapters.back().lessons.push_back({item.text(), link->link, {}});
  return {};
}

std::string_view withoutExtension(std::string_view path) {
  return path.substr(0, path.rfind('.'));
}

std::string_view stemOf(std::string_view path) {
  return withoutExtension(path.substr(path.rfind('/') + 1));
}

void giveIds(Course& course) {
  std::map<std::string_view, unsigned> uses;
  for (const Chapter& chapter : course.chapters) {
    for (const CourseEntry& entry : chapter.lessons) ++uses[stemOf(entry.program)];
  }
  for (Chapter& chapter : course.chapters) {
    for (CourseEntry& entry : chapter.lessons) {
      entry.id = uses[stemOf(entry.program)] == 1 ? stemOf(entry.program) : withoutExtension(entry.program);
    }
  }
}

void writeProse(json::Writer& out, std::string_view key, const Prose& prose) {
  out.key(key).beginArray();
  for (const Block& block : prose) {
    out.beginObject().field("kind", block.kind).key("runs").beginArray();
    for (const TextRun& run : block.runs) {
      out.beginObject().field("text", run.text);
      if (run.isCode) out.field("code", true);
      if (run.isStrong) out.field("strong", true);
      if (run.isEmphasis) out.field("emphasis", true);
      if (!run.link.empty()) out.field("link", run.link);
      out.endObject();
    }
    out.endArray().endObject();
  }
  out.endArray();
}

std::string toJson(const FileError& error) {
  json::Writer out;
  out.beginObject().key("error").beginObject().field("line", error.line).field("message", error.message);
  return out.endObject().endObject().text();
}

}  // namespace

Lesson parseLesson(std::string_view markdown) {
  Document document = readDocument(markdown, "lesson", kLessonVersion);
  Lesson lesson;
  lesson.source = markdown;
  lesson.title = std::move(document.title);
  lesson.error = std::move(document.error);
  Prose* section = &lesson.body;
  for (Block& block : document.blocks) {
    std::string& opening = block.runs.front().text;
    if (isHeading(block, 2)) {
      section = openSection(lesson, block, document.version);
      if (section == nullptr) break;
    } else if (block.kind == BlockKind::Paragraph && lesson.goal.empty() && opening.starts_with(kGoal)) {
      opening.erase(0, opening.find_first_not_of(' ', kGoal.size()));
      lesson.goal.push_back(std::move(block));
    } else if (block.kind == BlockKind::Paragraph && block.runs.size() == 1 && opening == kShowMemory) {
      lesson.showsMemory = true;
    } else {
      section->push_back(std::move(block));
    }
  }
  return lesson;
}

const LineNote* noteAt(const Lesson& lesson, const trace::Replay& replay) {
  const trace::Trace& trace = replay.trace();
  const trace::Range& range = trace.ranges[replay.position()];
  const auto found = std::find_if(lesson.notes.begin(), lesson.notes.end(), [&](const LineNote& note) {
    if (note.line != range.line) return false;
    return note.file.empty() ? isMainFile(trace, range.file)
                             : note.file == trace.text(trace.files[range.file].name);
  });
  return found == lesson.notes.end() ? nullptr : &*found;
}

Course parseCourse(std::string_view markdown) {
  Document document = readDocument(markdown, "course", kCourseVersion);
  Course course;
  course.title = std::move(document.title);
  course.error = std::move(document.error);
  for (Block& block : document.blocks) {
    if (isHeading(block, 2)) {
      course.chapters.push_back({block.text(), {}, {}});
    } else if (block.kind == BlockKind::Numbered) {
      course.error = addEntry(course, block);
      if (course.error) break;
    } else {
      (course.chapters.empty() ? course.introduction : course.chapters.back().introduction)
          .push_back(std::move(block));
    }
  }
  giveIds(course);
  return course;
}

std::string toJson(const Lesson& lesson) {
  if (lesson.error) return toJson(lesson.error);
  json::Writer out;
  out.beginObject().field("title", lesson.title);
  writeProse(out, "goal", lesson.goal);
  writeProse(out, "body", lesson.body);
  out.key("notes").beginArray();
  for (const LineNote& note : lesson.notes) {
    out.beginObject().field("file", note.file).field("line", note.line);
    writeProse(out, "text", note.text);
    out.endObject();
  }
  out.endArray();
  out.key("questions").beginArray();
  for (const Question& question : lesson.questions) {
    writeProse(out.beginObject().field("kind", question.kind), "text", question.text);
    writeProse(out, "explanation", question.explanation);
    out.key("choices").beginArray().endArray().endObject();
  }
  out.endArray().key("checks").beginArray();
  for (const CheckText& check : lesson.checks) out.value(check.title);
  out.endArray();
  writeProse(out, "answer", lesson.answer);
  if (lesson.challenge) writeProse(out, "challenge", lesson.challenge->text);
  return out.endObject().text();
}

std::string toJson(const Course& course) {
  if (course.error) return toJson(course.error);
  json::Writer out;
  out.beginObject().field("title", course.title);
  writeProse(out, "introduction", course.introduction);
  out.key("chapters").beginArray();
  for (const Chapter& chapter : course.chapters) {
    out.beginObject().field("title", chapter.title);
    writeProse(out, "introduction", chapter.introduction);
    out.key("lessons").beginArray();
    for (const CourseEntry& entry : chapter.lessons) {
      out.beginObject().field("title", entry.title).field("program", entry.program);
      out.field("id", entry.id).endObject();
    }
    out.endArray().endObject();
  }
  return out.endArray().endObject().text();
}

}  // namespace loopscope::teach
