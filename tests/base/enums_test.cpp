#include "base/enums.h"

#include <doctest/doctest.h>

#include "base/json.h"

namespace loopscope {
namespace {

enum class Source : std::uint8_t { Io, NextTick, Utf8 };

struct Outer {
  enum class Only { One };
};

TEST_CASE("an enumerator's name is its own, with a small first letter") {
  CHECK(enums::name(Source::Io) == "io");
  CHECK(enums::name(Source::NextTick) == "nextTick");
  CHECK(enums::name(Source::Utf8) == "utf8");
  CHECK(enums::name(Outer::Only::One) == "one");
  CHECK(json::Writer().value(enums::kAll<Source>).text() == R"(["io","nextTick","utf8"])");
}

TEST_CASE("only the exact name finds an enumerator") {
  CHECK(enums::named<Source>("nextTick") == Source::NextTick);
  for (const char* text : {"NextTick", "nexttick", "next", "nextTick ", ""})
    CHECK(!enums::named<Source>(text));
}

TEST_CASE("a value past the last enumerator is not valid, and has no name") {
  CHECK(enums::kCount<Source> == 3);
  CHECK(enums::isValid(Source::Utf8));
  for (const int number : {3, 255}) {
    const auto value = static_cast<Source>(number);
    CHECK(!enums::isValid(value));
    CHECK(enums::name(value).empty());
  }
}

}  // namespace
}  // namespace loopscope
