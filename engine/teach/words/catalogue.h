// Every word that loopscope says, by key. The words are in strings/AREA.LANGUAGE.json.
//
// A file is one flat JSON object whose keys start with its area: "ui.stack.title". A text may hold
// {named} placeholders. A text that depends on {count} is two keys, KEY.one and KEY.other, asked for as KEY.
//
// The area "refusal" translates the English that the engine itself writes. Its keys are phrases of a
// Phrasebook, so it has no English file.
#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "teach/words/phrasebook.h"

namespace loopscope::teach {

// Text that came from the catalogue, as opposed to code and names, which always read left to right.
struct Translated {
  std::string text;
};

// The value of one placeholder.
struct Argument {
  Argument(std::string_view placeholder, std::string_view code)
      : name(placeholder), text(code), keepsCase(true) {}
  Argument(std::string_view placeholder, Translated words)
      : name(placeholder), text(std::move(words.text)), isCode(false) {}
  template <std::integral Number>
  Argument(std::string_view placeholder, Number number)
      : name(placeholder), text(groupDigits(static_cast<std::int64_t>(number))), isCode(false) {}

  static std::string groupDigits(std::int64_t number);

  // The same value, for another placeholder.
  Argument as(std::string_view placeholder) const {
    Argument copy = *this;
    copy.name = placeholder;
    return copy;
  }

  std::string_view name;
  std::string text;
  bool isCode = true;
  bool keepsCase = false;  // It starts with code, so it gets no capital at the start of a sentence.
};

using Arguments = std::initializer_list<Argument>;

class Catalogue {
 public:
  static const Catalogue& english();

  // A language that is built in: all of them natively, English alone on the web. Any other gives English.
  explicit Catalogue(std::string_view language);

  // Takes texts from a file of that language. Throws json::Error, with nothing changed.
  void add(std::string_view json);

  const std::string& language() const { return language_; }
  bool isRightToLeft() const { return language_ == "fa"; }
  bool has(std::string_view key) const;

  // A key that the language lacks gives the English text, and an unknown key gives itself.
  std::string text(std::string_view key, Arguments arguments = {}) const;
  std::string text(std::string_view key, std::span<const Argument> arguments) const;
  Translated phrase(std::string_view key, Arguments arguments = {}) const { return {text(key, arguments)}; }

  // The engine's own English, such as a refusal. Any other text, such as one of V8's errors, stays as it is.
  std::string translate(std::string_view english) const { return phrases_.translate(english); }
  Argument message(std::string_view placeholder, std::string_view english) const;

  // "0.004 ms", "212 ms", "1.5 s", "2 min"
  Translated duration(double ms) const;

  // "a, b and c"
  Translated list(std::span<const std::string> items) const;

  // Joins two sentences as the language does. Either may be empty.
  std::string join(std::string first, std::string_view second) const;

 private:
  const std::string* find(std::string_view key) const;

  std::string language_;
  std::map<std::string, std::string, std::less<>> texts_;
  Phrasebook phrases_;
};

struct Language {
  std::string_view tag;
  std::string_view name;  // In that language.
};

// "en", "zh-Hant" and "fa".
std::span<const Language> languages();

}  // namespace loopscope::teach
