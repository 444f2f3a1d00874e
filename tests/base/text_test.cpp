#include "base/text.h"

#include <doctest/doctest.h>

#include <cmath>

namespace loopscope::text {

TEST_CASE("numbers are written as JavaScript writes them") {
  CHECK(number(0) == "0");
  CHECK(number(-0.0) == "0");
  CHECK(number(-1.5) == "-1.5");
  CHECK(number(0.1 + 0.2) == "0.30000000000000004");
  CHECK(number(1e20) == "100000000000000000000");
  CHECK(number(1e21) == "1e+21");
  CHECK(number(1e23) == "1e+23");
  CHECK(number(0x1p-24) == "5.960464477539063e-8");
  CHECK(number(0x1p-645) == "6.84940421565126e-195");
  CHECK(number(-0x1p976) == "-6.386688990511104e+293");
  CHECK(number(0.000001) == "0.000001");
  CHECK(number(1.25e-7) == "1.25e-7");
  CHECK(number(5e-324) == "5e-324");
  CHECK(number(-INFINITY) == "-Infinity");
  CHECK(number(NAN) == "NaN");
  CHECK(fixed(2.0 / 3, 2) == "0.67");
}

TEST_CASE("only a whole finite decimal parses as a number") {
  CHECK(parseNumber("-12.5") == -12.5);
  for (const char* bad : {"", "12ms", " 1", "0x10", "inf", "1e999", "1-"}) CHECK_FALSE(parseNumber(bad));
}

TEST_CASE("text is joined, split and shortened") {
  CHECK(concat("line ", 3, ':', std::string_view(" at "), 0.5) == "line 3: at 0.5");
  CHECK(join({"", "b"}, ", ") == ", b");
  CHECK(split("a,,b", ',') == std::vector<std::string_view>{"a", "", "b"});
  CHECK(trim(" \ta b\r\n") == "a b");
  CHECK(ellipsize("事件循環", 4) == "事件循環");
  CHECK(ellipsize("事件循環", 3) == "事件…");
}

TEST_CASE("astral characters survive UTF-16 and CESU-8") {
  const std::string mixed = "aé中😀z";
  CHECK(utf16Length(mixed) == 6);
  CHECK(byteOffsetOfUtf16(mixed, 5) == 10);
  CHECK(fromUtf16(toUtf16(mixed)) == mixed);
  CHECK(toCesu8("😀") == "\xED\xA0\xBD\xED\xB8\x80");
  CHECK(fromCesu8(toCesu8(mixed)) == mixed);
  CHECK(fromCesu8("\xED\xA0\xBD!") == "\uFFFD!");
}

TEST_CASE("malformed UTF-8 is found") {
  CHECK_FALSE(findInvalidUtf8("é😀\uFFFD"));
  CHECK(findInvalidUtf8("caf\xE9") == 3);
  CHECK(findInvalidUtf8("\xE0\x80\x80") == 0);
  CHECK(findInvalidUtf8("a\xED\xA0\xBD") == 1);
}

}  // namespace loopscope::text
