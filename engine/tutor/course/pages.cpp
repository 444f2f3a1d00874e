#include "tutor/course/pages.h"

#include <algorithm>

#include "base/text.h"
#include "tutor/course/addresses.h"
#include "tutor/course/page_frame.h"
#include "tutor/course/prose_markup.h"
#include "tutor/course/scorm.h"

namespace loopscope::tutor {
namespace {

// A longer file beside the program is data or a library, and would bury the lesson.
constexpr std::size_t kLongestListedFile = 5000;

std::string stemOfLesson(const CourseLesson& entry) {
  return "read/" + pathOfAddress(entry.id);
}

std::string firstWordsOf(const teach::Prose& prose) {
  return prose.empty() ? "" : prose.front().text();
}

std::string programMarkup(const Program& program, const PageFrame& page) {
  std::string markup = page.heading("pages.code");
  const auto add = [&](std::string_view name, std::string_view code) {
    if (text::trim(code).empty()) return;
    markup += text::concat("<figure dir=\"ltr\"><figcaption>", asMarkup(name), "</figcaption>",
                           listingMarkup(code), "</figure>\n");
  };
  add(program.name, program.code);
  add(kMarkupFile, program.html);
  for (const auto& [name, code] : program.files) {
    if (code.size() <= kLongestListedFile) add(name, code);
  }
  return markup;
}

// A question about one step means nothing without the run, and is left out.
std::string tasksMarkup(const teach::Lesson& lesson, const PageFrame& page, const Relink& relink) {
  std::string markup;
  for (const teach::Question& question : lesson.questions) {
    if (teach::isAboutAStep(question.kind)) continue;
    markup += proseMarkup(question.text, relink);
    std::string choices;
    for (const teach::OwnChoice& choice : question.choices) {
      choices += text::concat("<li>", wordsMarkup(choice.text, relink), "</li>\n");
    }
    if (!choices.empty()) markup += text::concat("<ul>\n", choices, "</ul>\n");
  }
  if (!markup.empty()) markup.insert(0, page.heading("pages.predict"));
  if (lesson.challenge)
    markup += page.heading("pages.challenge") + proseMarkup(lesson.challenge->text, relink);

  std::string checks;
  for (const teach::CheckText& check : lesson.checks) {
    checks += text::concat("<li>", asMarkup(check.title), "</li>\n");
  }
  return checks.empty() ? markup
                        : text::concat(markup, page.heading("pages.checks"), "<ul>\n", checks, "</ul>\n");
}

// Closed at first, since a note may tell what a question asks.
std::string notesMarkup(const teach::Lesson& lesson, const PageFrame& page, const Relink& relink) {
  if (lesson.notes.empty()) return {};
  std::string markup =
      text::concat("<details>\n<summary>", asMarkup(page.words.text("pages.notes")), "</summary>\n");
  for (const teach::LineNote& note : lesson.notes) {
    const std::string place = page.words.text(note.file.empty() ? "pages.line" : "pages.lineOf",
                                              {{"line", note.line}, {"file", note.file}});
    markup += text::concat("<h3>", asMarkup(place), "</h3>\n", proseMarkup(note.text, relink));
  }
  return markup + "</details>\n";
}

using Catalogues = ByLanguage<teach::Catalogue>;

// Writes the pages of one language. Whatever is not translated is linked in its original.
class PageWriter {
 public:
  PageWriter(const WholeCourse& course, const Catalogues& catalogues, std::string_view language)
      : course_(course), catalogues_(catalogues), language_(language) {}

  void writeTo(SiteFiles& files) const {
    if (hasLanguage(course_)) files.emplace(pathOf(kContentsStem, course_), contentsPage());
    for (std::size_t index = 0; index < course_.lessons.size(); ++index) {
      const CourseLesson& entry = course_.lessons[index];
      if (hasLanguage(entry)) files.emplace(pathOf(entry), lessonPage(index));
    }
  }

 private:
  bool hasLanguage(const auto& item) const {
    return language_.empty() || item.translations.contains(language_);
  }

  const teach::Course& contents() const {
    return translationOr(course_.contents, course_.translations, language_);
  }
  const teach::Lesson& lessonOf(const CourseLesson& entry) const {
    return translationOr(entry.lesson, entry.translations, language_);
  }

  std::string pathOf(std::string_view stem, const auto& item) const {
    return pathOfPage(stem, hasLanguage(item) ? language_ : "");
  }
  std::string pathOf(const CourseLesson& entry) const { return pathOf(stemOfLesson(entry), entry); }

  PageFrame frameOf(std::string stem, const auto& original, const auto& item) const {
    const auto& shown = translationOr(original, item.translations, language_);
    PageFrame frame{.stem = std::move(stem),
                    .words = catalogues_.at(shown.language),
                    .originalLanguage = original.language,
                    .isByModel = shown.isByModel};
    for (const auto& [language, translation] : item.translations) frame.translations.push_back(language);
    return frame;
  }

  // For the text of the file `from`.
  Relink relinkOn(const PageFrame& page, std::string_view from) const {
    return [this, &page, from](const std::string& address) -> std::string {
      if (!namesAFile(address)) return address;
      const std::optional<std::string> file = resolvePath(pathOfAddress(address), from);
      if (!file) return {};
      if (*file == kCourseIndex) return page.addressOf(pathOf(kContentsStem, course_));
      for (const CourseLesson& entry : course_.lessons) {
        if (*file == entry.programFile || *file == entry.textFile) return page.addressOf(pathOf(entry));
      }
      return page.addressOf(text::concat(kLessonsFolder, *file)) +
             address.substr(std::min(address.find_first_of("?#"), address.size()));
    };
  }

  std::string contentsPage() const {
    const teach::Course& course = contents();
    PageFrame page = frameOf(std::string(kContentsStem), course_.contents, course_);
    page.title = course.title;
    page.description = firstWordsOf(course.introduction);
    const Relink relink = relinkOn(page, kCourseIndex);

    std::string main =
        text::concat("<h1>", asMarkup(course.title), "</h1>\n", proseMarkup(course.introduction, relink));
    std::string_view chapterTag = "h2";
    for (std::size_t index = 0; index < course.chapters.size(); ++index) {
      for (const teach::Part& part : course.parts) {
        if (part.firstChapter != index) continue;
        main += text::concat("<h2>", asMarkup(part.title), "</h2>\n", proseMarkup(part.introduction, relink));
        chapterTag = "h3";
      }
      const teach::Chapter& chapter = course.chapters[index];
      main += text::concat('<', chapterTag, '>', asMarkup(chapter.title), "</", chapterTag, ">\n",
                           proseMarkup(chapter.introduction, relink), lessonList(chapter, page));
    }
    return page.around(linkMarkup(page.liveAddress(""), page.words.text("pages.openSite")), main);
  }

  std::string lessonList(const teach::Chapter& chapter, const PageFrame& page) const {
    std::string items;
    for (const teach::CourseEntry& listed : chapter.lessons) {
      const auto entry = std::ranges::find(course_.lessons, listed.id, &CourseLesson::id);
      if (entry == course_.lessons.end()) continue;
      items += text::concat("<li>", linkMarkup(page.addressOf(pathOf(*entry)), listed.title), " <small>",
                            wordsMarkup(lessonOf(*entry).goal, relinkOn(page, entry->textFile)),
                            "</small></li>\n");
    }
    return text::concat("<ol class=\"lessons\">\n", items, "</ol>\n");
  }

  std::string lessonPage(std::size_t index) const {
    const CourseLesson& entry = course_.lessons[index];
    const teach::Lesson& lesson = lessonOf(entry);
    PageFrame page = frameOf(stemOfLesson(entry), entry.lesson, entry);
    page.title = text::concat(lesson.title, " · ", contents().title);
    page.description = firstWordsOf(lesson.goal.empty() ? lesson.body : lesson.goal);
    const Relink relink = relinkOn(page, entry.textFile);

    const std::string live = page.liveAddress("#lesson=" + addressOfPath(entry.id));
    const std::string main = text::concat(
        "<h1>", asMarkup(lesson.title), "</h1>\n<p class=\"goal\">", wordsMarkup(lesson.goal, relink),
        "</p>\n<p>", linkMarkup(live, page.words.text("pages.openLesson"), "class=\"live\""), "</p>\n",
        proseMarkup(lesson.body, relink), programMarkup(entry.program, page),
        tasksMarkup(lesson, page, relink), notesMarkup(lesson, page, relink), "<nav>\n",
        neighbour(index - 1, "prev", page), neighbour(index + 1, "next", page), "</nav>\n");
    return page.around(linkMarkup(page.addressOf(pathOf(kContentsStem, course_)), contents().title), main);
  }

  std::string neighbour(std::size_t index, std::string_view relation, const PageFrame& page) const {
    if (index >= course_.lessons.size()) return {};
    const CourseLesson& entry = course_.lessons[index];
    const std::string label = page.words.text(text::concat("pages.", relation),
                                              {{"title", teach::Translated{lessonOf(entry).title}}});
    return linkMarkup(page.addressOf(pathOf(entry)), label, text::concat("rel=\"", relation, '"')) + '\n';
  }

  const WholeCourse& course_;
  const Catalogues& catalogues_;
  std::string language_;  // Empty for the originals.
};

}  // namespace

SiteFiles lessonPages(const WholeCourse& course) {
  Catalogues catalogues;
  for (const teach::Language& language : teach::languages()) catalogues.emplace(language.tag, language.tag);
  SiteFiles files;
  PageWriter(course, catalogues, "").writeTo(files);
  for (const teach::Language& language : teach::languages())
    PageWriter(course, catalogues, language.tag).writeTo(files);
  return files;
}

}  // namespace loopscope::tutor
