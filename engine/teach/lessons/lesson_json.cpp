// A lesson and a course as the page reads them. It gets neither the checks nor which choice is right.

#include "base/json.h"
#include "teach/lessons/lesson.h"

namespace loopscope::teach {
namespace {

void writeProse(json::Writer& out, const Prose& prose) {
  out.beginArray();
  for (const Block& block : prose) {
    const bool isRow = block.kind == BlockKind::TableHead || block.kind == BlockKind::TableRow;
    out.beginObject().field("kind", block.kind).key("runs").beginArray();
    for (const TextRun& run : block.runs) {
      out.beginObject().field("text", run.text);
      if (run.isCode) out.field("code", true);
      if (run.isStrong) out.field("strong", true);
      if (run.isEmphasis) out.field("emphasis", true);
      if (!run.link.empty()) out.field("link", run.link);
      if (!run.image.empty()) out.field("image", run.image);
      if (isRow) out.field("cell", run.cell);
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

std::string toJson(const Lesson& lesson) {
  if (lesson.error) return toJson(lesson.error);
  json::Writer out;
  out.beginObject().field("title", lesson.title).field("language", lesson.language);
  writeProse(out.key("goal"), lesson.goal);
  writeProse(out.key("body"), lesson.body);
  out.key("notes").beginArray();
  for (const LineNote& note : lesson.notes) {
    out.beginObject().field("file", note.file).field("line", note.line);
    writeProse(out.key("text"), note.text);
    out.endObject();
  }
  out.endArray();
  out.key("questions").beginArray();
  for (const Question& question : lesson.questions) {
    writeProse(out.beginObject().field("kind", question.kind).key("text"), question.text);
    writeProse(out.key("explanation"), question.explanation);
    out.key("choices").beginArray();
    for (const OwnChoice& choice : question.choices) writeProse(out, choice.text);
    out.endArray().endObject();
  }
  out.endArray().key("checks").beginArray();
  for (const CheckText& check : lesson.checks) out.value(check.title);
  out.endArray();
  writeProse(out.key("answer"), lesson.answer);
  if (lesson.challenge) writeProse(out.key("challenge"), lesson.challenge->text);
  return out.endObject().text();
}

std::string toJson(const Course& course) {
  if (course.error) return toJson(course.error);
  json::Writer out;
  out.beginObject().field("title", course.title).field("language", course.language);
  writeProse(out.key("introduction"), course.introduction);
  out.key("parts").beginArray();
  for (const Part& part : course.parts) {
    out.beginObject().field("title", part.title).field("firstChapter", part.firstChapter);
    writeProse(out.key("introduction"), part.introduction);
    out.endObject();
  }
  out.endArray().key("chapters").beginArray();
  for (const Chapter& chapter : course.chapters) {
    out.beginObject().field("title", chapter.title);
    writeProse(out.key("introduction"), chapter.introduction);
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
