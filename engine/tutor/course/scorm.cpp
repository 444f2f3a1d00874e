#include "tutor/course/scorm.h"

#include <algorithm>

#include "base/json.h"
#include "base/text.h"
#include "tutor/course/addresses.h"

namespace loopscope::tutor {
namespace {

constexpr std::size_t kLongestScormTitle = 200;

constexpr std::string_view kManifestStart = R"(<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="loopscope-course" version="1"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
    xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
)";

// XML has no way to write these, not even as references.
bool isForbiddenInXml(char32_t character) {
  return character < ' ' || character == 0xFFFE || character == 0xFFFF;
}

}  // namespace

// The identifiers never change, so that an LMS takes a new package for the same course, and keeps its marks.
std::string scormManifest(std::string_view title, std::vector<std::string> files) {
  const std::string heading =
      text::concat("<title>", asMarkup(text::ellipsize(title, kLongestScormTitle)), "</title>\n");
  std::string manifest = text::concat(kManifestStart, "      ", heading);
  manifest += "      <item identifier=\"lessons\" identifierref=\"site\" isvisible=\"true\">\n";
  manifest += text::concat("        ", heading);
  manifest += "      </item>\n    </organization>\n  </organizations>\n  <resources>\n";
  manifest +=
      text::concat(R"(    <resource identifier="site" type="webcontent" adlcp:scormtype="sco" href=")",
                   kScormPage, "\">\n");
  std::ranges::sort(files);
  for (const std::string& file : files) {
    manifest += text::concat("      <file href=\"", addressOfPath(file), "\"/>\n");
  }
  return manifest + "    </resource>\n  </resources>\n</manifest>\n";
}

std::string scormOutline(const WholeCourse& course) {
  json::Writer out;
  out.beginObject().key("lessons").beginArray();
  for (const CourseLesson& entry : course.lessons) {
    const teach::Lesson& lesson = entry.lesson;
    out.beginObject().field("id", entry.id).key("questions").beginArray();
    for (std::size_t number = 1; number <= lesson.questions.size(); ++number)
      out.value(std::to_string(number));
    if (!lesson.checks.empty()) out.value("checks");
    if (lesson.challenge) out.value("challenge");
    out.endArray().endObject();
  }
  return out.endArray().endObject().text();
}

std::string asMarkup(std::string_view plain) {
  std::string markup;
  for (std::size_t offset = 0; offset < plain.size();) {
    switch (const char32_t character = text::nextCodePoint(plain, offset)) {
      case '&': markup += "&amp;"; break;
      case '<': markup += "&lt;"; break;
      case '>': markup += "&gt;"; break;
      default: text::appendCodePoint(markup, isForbiddenInXml(character) ? U' ' : character);
    }
  }
  return markup;
}

}  // namespace loopscope::tutor
