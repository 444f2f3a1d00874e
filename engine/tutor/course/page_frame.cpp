#include "tutor/course/page_frame.h"

#include <algorithm>

#include "base/text.h"
#include "tutor/course/addresses.h"
#include "tutor/course/prose_markup.h"
#include "tutor/course/scorm.h"

namespace loopscope::tutor {
namespace {

struct PageVersion {
  teach::Language language;
  std::string address;
};

std::vector<PageVersion> versionsOf(const PageFrame& page) {
  std::vector<PageVersion> versions;
  if (page.translations.empty()) return versions;
  for (const teach::Language& language : teach::languages()) {
    const bool isTranslation = std::ranges::count(page.translations, language.tag) > 0;
    if (!isTranslation && language.tag != page.originalLanguage) continue;
    versions.push_back({language, page.addressOf(pathOfPage(page.stem, isTranslation ? language.tag : ""))});
  }
  return versions;
}

}  // namespace

std::string pathOfPage(std::string_view stem, std::string_view language) {
  return text::concat(stem, language.empty() ? "" : ".", language, ".html");
}

std::string PageFrame::addressOf(std::string_view path) const {
  std::string up;
  for (const char character : stem) up += character == '/' ? "../" : "";
  return up + addressOfPath(path);
}

std::string PageFrame::liveAddress(std::string_view place) const {
  const bool isTranslation = words.language() != originalLanguage;
  return text::concat(addressOf("index.html"), isTranslation ? "?lang=" + words.language() : "", place);
}

std::string PageFrame::heading(std::string_view key) const {
  return text::concat("<h2>", asMarkup(words.text(key)), "</h2>\n");
}

std::string PageFrame::around(std::string_view wayBack, std::string_view main) const {
  std::string alternates;
  std::string switches;
  for (const auto& [other, address] : versionsOf(*this)) {
    const std::string hrefLang = text::concat("hreflang=\"", other.tag, '"');
    alternates += text::concat("<link rel=\"alternate\" ", hrefLang, " href=\"", address, "\">\n");
    if (other.tag == words.language()) continue;
    switches += linkMarkup(address, other.name, text::concat(hrefLang, " lang=\"", other.tag, '"')) + '\n';
  }
  const std::string credit =
      isByModel ? text::concat("<footer>", asMarkup(words.text("pages.byModel")), "</footer>\n") : "";
  return text::concat("<!doctype html>\n<html lang=\"", words.language(), "\" dir=\"",
                      words.isRightToLeft() ? "rtl" : "ltr", "\">\n<head>\n<meta charset=\"utf-8\">\n",
                      "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n",
                      "<meta name=\"description\" content=\"", asAttribute(description), "\">\n",  //
                      "<title>", asMarkup(title), "</title>\n",                                    //
                      "<link rel=\"icon\" href=\"", addressOf("icon.svg"), "\">\n",                //
                      "<link rel=\"stylesheet\" href=\"", addressOf("reading.css"), "\">\n",       //
                      alternates, "</head>\n<body>\n<header>\n<span>", wayBack, "</span>\n", switches,
                      "</header>\n<main>\n", main, "</main>\n", credit, "</body>\n</html>\n");
}

std::string linkMarkup(std::string_view address, std::string_view plainText, std::string_view attributes) {
  return text::concat("<a href=\"", asAttribute(address), attributes.empty() ? "\"" : "\" ", attributes, '>',
                      asMarkup(plainText), "</a>");
}

}  // namespace loopscope::tutor
