#include "teach/words/phrasebook.h"

#include "teach/support.h"

namespace loopscope::teach {
namespace {

Phrasebook smallPhrasebook() {
  Phrasebook book;
  book.add("{what} is not supported.", "不支援 {what}。");
  book.add("{what} is not supported. {advice}", "不支援 {what}。{advice}");
  book.add("The locale {locale} in {method}", "{method} 中的地區設定 {locale}");
  book.add("The digest \"{name}\"", "演算法「{name}」");
  book.add("A port", "連接埠");
  book.add("Use {code}.", "請改用 {code}。");
  book.add("Use { eval: true } or {other}.", "請改用 { eval: true } 或 {other}。");
  return book;
}

TEST_CASE("a phrase moves its gaps, and what fills them is looked up too") {
  const Phrasebook book = smallPhrasebook();
  CHECK(book.translate("fs.watch is not supported.") == "不支援 fs.watch。");
  CHECK(book.translate("The locale fr in toLocaleString is not supported. Use en.") ==
        "不支援 toLocaleString 中的地區設定 fr。請改用 en。");
}

TEST_CASE("Chinese keeps a space only beside code") {
  CHECK(smallPhrasebook().translate("A port is not supported.") == "不支援連接埠。");
}

TEST_CASE("text that no phrase matches as a whole comes back unchanged") {
  const Phrasebook book = smallPhrasebook();
  for (const char* text : {"", "A por", "A port ", "x is not supported", "Unexpected token '{'"}) {
    CHECK(book.translate(text) == text);
    CHECK_FALSE(book.find(text));
  }
}

TEST_CASE("the phrase that knows most of the text wins") {
  CHECK(smallPhrasebook().translate("Use { eval: true } or a file.") == "請改用 { eval: true } 或 a file。");
}

TEST_CASE("a gap in quotes holds a program's own text") {
  const Phrasebook book = smallPhrasebook();
  CHECK(book.translate("The digest \"A port\"") == "演算法「A port」");
  CHECK(book.translate("The digest \"{name}\"") == "演算法「{name}」");
  CHECK(book.translate("The digest \"\"") == "演算法「」");
}

TEST_CASE("a gap that occurs twice holds the same text twice") {
  Phrasebook book;
  book.add("{a} or {a}", "只有 {a}");
  CHECK(book.translate("x or y or x or y") == "只有 x or y");
  CHECK_FALSE(book.find("x or y"));
}

TEST_CASE("code in a gap is isolated from right to left, and words are not") {
  Phrasebook book(true);
  book.add("{what} fails", "{what} شکست");
  book.add("a call of {name}", "فراخوانی {name}");
  CHECK(book.translate("a call of f() fails") == "فراخوانی \u2066f()\u2069 شکست");
}

TEST_CASE("a text with countless readings still gets one") {
  Phrasebook book;
  book.add("{all}", "{all}");
  book.add("{a}{b} and {c}", "{a}{b}和{c}");
  std::string text = "x";
  for (int count = 0; count < 20'000; ++count) text += " and x";
  CHECK(book.translate(text) != text);
}

}  // namespace
}  // namespace loopscope::teach
