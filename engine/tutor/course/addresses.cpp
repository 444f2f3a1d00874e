#include "tutor/course/addresses.h"

#include <algorithm>
#include <cctype>
#include <charconv>

#include "base/text.h"

namespace loopscope::tutor {
namespace {

class ReferenceFinder {
 public:
  explicit ReferenceFinder(std::string_view source) : source_(source) {}

  void read(const teach::Prose& prose) {
    for (const teach::Block& block : prose) {
      for (const teach::TextRun& run : block.runs) {
        add(run.link, block, false);
        add(run.image, block, true);
      }
    }
  }

  std::vector<Reference> take() {
    std::ranges::stable_sort(found_, {}, &Reference::line);
    return std::move(found_);
  }

 private:
  void add(const std::string& address, const teach::Block& block, bool isPicture) {
    if (!namesAFile(address)) return;
    const Reference reference{address, lineOfLink(source_, address, std::max(block.line, 1U)), isPicture};
    // A link whose text has several styles is several runs.
    if (std::ranges::find(found_, reference) == found_.end()) found_.push_back(reference);
  }

  std::string_view source_;
  std::vector<Reference> found_;
};

}  // namespace

bool namesAFile(std::string_view address) {
  const bool hasScheme = address.substr(0, address.find_first_of("/?#")).find(':') != std::string_view::npos;
  return !hasScheme && !address.starts_with("//") && !pathOfAddress(address).empty();
}

std::vector<Reference> referencesIn(const teach::Lesson& lesson) {
  ReferenceFinder finder(lesson.source);
  for (const teach::Prose* prose : {&lesson.goal, &lesson.body, &lesson.answer}) finder.read(*prose);
  for (const teach::LineNote& note : lesson.notes) finder.read(note.text);
  for (const teach::Question& question : lesson.questions) {
    finder.read(question.text);
    finder.read(question.explanation);
    for (const teach::OwnChoice& choice : question.choices) finder.read(choice.text);
  }
  if (lesson.challenge) finder.read(lesson.challenge->text);
  return finder.take();
}

std::vector<Reference> referencesIn(const teach::Course& course, std::string_view source) {
  ReferenceFinder finder(source);
  finder.read(course.introduction);
  for (const teach::Part& part : course.parts) finder.read(part.introduction);
  for (const teach::Chapter& chapter : course.chapters) finder.read(chapter.introduction);
  return finder.take();
}

std::string pathOfAddress(std::string_view address) {
  address = address.substr(0, address.find_first_of("?#"));
  std::string path;
  for (std::size_t at = 0; at < address.size(); ++at) {
    const std::string_view digits = address.substr(at + 1, 2);
    const char* end = digits.data() + digits.size();
    unsigned char byte = 0;
    const bool isEscape = address[at] == '%' && digits.size() == 2 &&
                          std::from_chars(digits.data(), end, byte, 16).ptr == end && byte != 0;
    path += isEscape ? static_cast<char>(byte) : address[at];
    if (isEscape) at += 2;
  }
  return path;
}

std::string addressOfPath(std::string_view path) {
  constexpr std::string_view kHexDigits = "0123456789ABCDEF";
  constexpr std::string_view kPlainMarks = "/-._~";
  std::string address;
  for (const char character : path) {
    const auto byte = static_cast<unsigned char>(character);
    if (std::isalnum(byte) != 0 || kPlainMarks.find(character) != std::string_view::npos) {
      address += character;
    } else {
      address += {'%', kHexDigits[byte / 16], kHexDigits[byte % 16]};
    }
  }
  return address;
}

unsigned lineOfLink(std::string_view source, std::string_view address, unsigned first) {
  const std::vector<std::string_view> lines = text::split(source, '\n');
  for (unsigned line = first; line <= lines.size(); ++line) {
    for (const std::string_view opening : {"](", "](<", "]: ", "]: <"}) {
      if (lines[line - 1].find(text::concat(opening, address)) != std::string_view::npos) return line;
    }
  }
  return first;
}

}  // namespace loopscope::tutor
