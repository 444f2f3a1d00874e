#include "teach/glossary/glossary.h"

#include <algorithm>

#include "base/text.h"

namespace loopscope::teach {
namespace {

// Spaces, punctuation, Persian's vowel signs, and the marks that steer joining and direction.
bool isLeftOutOfKey(char32_t character) {
  return std::u32string_view(U" \t\n\u3000-./()`'’").find(character) != std::u32string_view::npos ||
         (character >= 0x64B && character <= 0x655) || (character >= 0x200C && character <= 0x200F) ||
         (character >= 0x2066 && character <= 0x2069);
}

// An Arabic keyboard has other forms of Persian's yeh and kaf.
char32_t usualLetter(char32_t character) {
  if (character >= 'A' && character <= 'Z') return character + ('a' - 'A');
  if (character == U'\u064A' || character == U'\u0649') return U'\u06CC';
  if (character == U'\u0643') return U'\u06A9';
  return character == U'\u06C0' ? U'\u0647' : character;
}

// "Micro-tasks" and "microtask" have the same key.
std::string keyOfName(std::string_view name) {
  std::string key;
  for (std::size_t at = 0; at < name.size();) {
    const char32_t character = text::nextCodePoint(name, at);
    if (!isLeftOutOfKey(character)) text::appendCodePoint(key, usualLetter(character));
  }
  for (const std::string_view plural : {"s", "ها"}) {
    if (key.size() > plural.size() && key.ends_with(plural)) return key.substr(0, key.size() - plural.size());
  }
  return key;
}

std::string textIfAny(const Catalogue& words, const std::string& key) {
  return words.has(key) ? words.text(key) : "";
}

std::vector<std::string> listedIn(const Catalogue& words, const std::string& key, char separator) {
  const std::string list = textIfAny(words, key);
  std::vector<std::string> items;
  for (const std::string_view item : text::split(list, separator)) {
    if (!item.empty()) items.emplace_back(text::trim(item));
  }
  return items;
}

Term readTerm(const Catalogue& words, const std::string& id) {
  const Catalogue& english = Catalogue::english();
  const std::string stem = text::concat("glossary.", id, '.');
  const std::string index = text::concat("glossary.index.", id, '.');
  Term term{.id = id,
            .name = words.text(stem + "name"),
            .englishName = english.text(stem + "name"),
            .meaning = words.text(stem + "meaning"),
            .warning = textIfAny(words, stem + "warning"),
            .otherNames = listedIn(words, stem + "also", ';'),
            .otherEnglishNames = listedIn(english, stem + "also", ';'),
            .lesson = english.text(index + "lesson"),
            .panels = listedIn(english, index + "panels", ' '),
            .keys = {}};
  if (term.englishName == term.name) term.englishName.clear();
  if (term.otherEnglishNames == term.otherNames) term.otherEnglishNames.clear();
  for (const Catalogue* language : {&words, &english}) {
    for (const char* field : {"name", "also", "covers"}) {
      for (const std::string& name : listedIn(*language, stem + field, ';'))
        term.keys.push_back(keyOfName(name));
    }
  }
  return term;
}

const Term* termThatLists(const std::vector<Term>& terms, std::vector<std::string> Term::*list,
                          std::string_view item) {
  const auto found =
      std::ranges::find_if(terms, [&](const Term& term) { return std::ranges::count(term.*list, item) > 0; });
  return found == terms.end() ? nullptr : &*found;
}

}  // namespace

Glossary::Glossary(const Catalogue& words) {
  for (const std::string& id : listedIn(Catalogue::english(), "glossary.index.terms", ' '))
    terms_.push_back(readTerm(words, id));
}

const Term* Glossary::named(std::string_view name) const {
  return termThatLists(terms_, &Term::keys, keyOfName(name));
}

const Term* Glossary::ofPanel(std::string_view panel) const {
  return termThatLists(terms_, &Term::panels, panel);
}

std::vector<const Term*> Glossary::filter(std::string_view query) const {
  const Term* exact = named(query);
  const std::string wanted = keyOfName(query);
  const auto holdsIt = [&](const std::string& key) { return key.find(wanted) != std::string::npos; };
  std::vector<const Term*> found;
  if (exact != nullptr) found.push_back(exact);
  for (const Term& term : terms_) {
    if (&term != exact && std::ranges::any_of(term.keys, holdsIt)) found.push_back(&term);
  }
  return found;
}

}  // namespace loopscope::teach
