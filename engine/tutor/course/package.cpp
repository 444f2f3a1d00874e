#include "tutor/course/package.h"

#include <cstdint>
#include <optional>

#include "base/json.h"
#include "base/text.h"
#include "teach/words/catalogue.h"
#include "tutor/course/addresses.h"
#include "tutor/course/scorm.h"
#include "tutor/course/search_index.h"
#include "tutor/wire.h"

namespace loopscope::tutor {
namespace {

constexpr std::string_view kReleaseStart = "const RELEASE = ";

// What the service worker keeps: see web/src/entries/offline.ts.
struct Release {
  std::string hash;
  std::vector<std::string> files;
  std::vector<std::string> onceUsed;

  static void fields(auto& self, auto visit) {
    visit("hash", self.hash);
    visit("files", self.files);
    visit("onceUsed", self.onceUsed);
  }

  std::vector<std::string> allFiles() const {
    std::vector<std::string> all = files;
    all.insert(all.end(), onceUsed.begin(), onceUsed.end());
    return all;
  }
};

bool isOfCourse(std::string_view path) {
  if (path.starts_with(kLessonsFolder)) return path.substr(kLessonsFolder.size()) != kWelcomeProgram;
  return path == kScormOutline;
}

Release releaseWithoutCourse(std::string_view serviceWorker) {
  const std::size_t end = serviceWorker.find(";\n");
  if (!serviceWorker.starts_with(kReleaseStart) || end == std::string_view::npos) {
    throw json::Error("it does not start with the list of the site's files");
  }
  auto release = fromJson<Release>(serviceWorker.substr(0, end).substr(kReleaseStart.size()));
  std::erase_if(release.files, isOfCourse);
  std::erase_if(release.onceUsed, isOfCourse);
  return release;
}

// FNV-1a. It only has to differ from the last release's.
std::string hashOf(std::string_view earlierHash, const SiteFiles& files) {
  std::uint64_t hash = 0xCBF29CE484222325;
  const auto add = [&](std::string_view bytes) {
    for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
  };
  add(earlierHash);
  for (const auto& [path, bytes] : files) {
    add(text::concat(path, ' ', bytes.size(), ' '));
    add(bytes);
  }
  return std::to_string(hash);
}

// As web/src/program/lessons.ts reads it.
std::string packedLesson(const CourseLesson& entry) {
  const Program& program = entry.program;
  json::Writer out;
  out.beginObject().field("markdown", entry.lesson.source).key("program").beginObject();
  if (!program.isMarkupOnly) {
    out.field("name", program.name).field("code", program.code).field("module", program.isModule);
  }
  out.field("html", program.html).key("files").beginObject();
  for (const auto& [name, contents] : program.files) out.field(name, contents);
  return out.endObject().endObject().endObject().text();
}

// As web/src/course/translations.ts reads it. Nothing for a language that the course has no word in.
std::optional<std::string> packedTranslations(const WholeCourse& course, std::string_view language) {
  json::Writer out;
  bool hasAny = false;
  const auto write = [&](std::string_view key, const auto& translations) {
    const auto found = translations.find(language);
    if (found == translations.end()) return;
    out.key(key).beginObject().field("markdown", found->second.translation);
    out.field("isByModel", found->second.isByModel).endObject();
    hasAny = true;
  };
  out.beginObject();
  write("course", course.translations);
  out.key("lessons").beginObject();
  for (const CourseLesson& entry : course.lessons) write(entry.id, entry.translations);
  out.endObject().endObject();
  return hasAny ? std::optional(out.text()) : std::nullopt;
}

void replaceFirst(std::string& page, std::string_view old, std::string_view replacement) {
  if (const std::size_t at = page.find(old); at != std::string::npos)
    page.replace(at, old.size(), replacement);
}

}  // namespace

std::string packedName(std::string_view id) {
  return pathOfAddress(id) + ".json";
}

std::string translationsName(std::string_view language) {
  return text::concat("translations.", language, ".json");
}

std::vector<std::string> filesBesideCourse(std::string_view serviceWorker) {
  return releaseWithoutCourse(serviceWorker).allFiles();
}

SiteFiles packCourse(const WholeCourse& course, std::string_view serviceWorker) {
  Release release = releaseWithoutCourse(serviceWorker);
  SiteFiles files;
  const auto add = [&](std::vector<std::string>& list, const std::string& path, const std::string& bytes) {
    if (files.emplace(path, bytes).second) list.push_back(path);
  };
  const auto inLessons = [](std::string_view path) { return text::concat(kLessonsFolder, path); };
  add(release.files, inLessons(kCourseIndex), course.contents.source);
  for (const CourseLesson& entry : course.lessons) {
    add(release.files, inLessons(packedName(entry.id)), packedLesson(entry));
  }
  for (const teach::Language& language : teach::languages()) {
    if (const auto packed = packedTranslations(course, language.tag))
      add(release.onceUsed, inLessons(translationsName(language.tag)), *packed);
  }
  for (const auto& [path, bytes] : course.pictures) add(release.files, inLessons(path), bytes);
  for (const auto& [path, bytes] : course.linkedFiles) add(release.onceUsed, inLessons(path), bytes);
  for (const auto& [path, bytes] : searchIndexes(course)) add(release.onceUsed, path, bytes);
  add(release.onceUsed, std::string(kScormOutline), scormOutline(course));

  release.hash = hashOf(release.hash, files);
  files.emplace(kServiceWorker, text::concat(kReleaseStart, toJson(release),
                                             serviceWorker.substr(serviceWorker.find(";\n"))));
  std::vector<std::string> listed = release.allFiles();
  listed.emplace_back(kServiceWorker);
  files.emplace(kScormManifest, scormManifest(course.contents.title, std::move(listed)));
  return files;
}

std::string pageOfCourse(std::string page, std::string_view title) {
  replaceFirst(page, "<loop-scope>", text::concat("<loop-scope course=\"", kLessonsFolder, "\">"));
  for (const std::string_view tag : {"title", "h1"}) {
    replaceFirst(page, text::concat('<', tag, ">loopscope<"),
                 text::concat('<', tag, '>', asMarkup(title), '<'));
  }
  return page;
}

}  // namespace loopscope::tutor
