#include "base/json.h"

#include <doctest/doctest.h>

#include <cmath>

namespace loopscope::json {

TEST_CASE("a missing or mistyped value gives the fallback") {
  const Document document(R"({"a": {"b": [1, "two", null]}, "big": 1e30})");
  const Value list = document.root()["a"]["b"];
  CHECK(list.size() == 3);
  CHECK(list.at(0).integer() == 1);
  CHECK(list.items()[1].string() == "two");
  CHECK_FALSE(list.at(2));
  CHECK(list.at(1).number(7) == 7);
  CHECK(document.root()["big"].integer(-1) == -1);
  CHECK(document.root()["x"]["y"].string("none") == "none");
  CHECK(document.root()["x"].items().empty());
  CHECK(document.root().members()[1].first == "big");
}

TEST_CASE("a syntax error names its line") {
  CHECK_THROWS_WITH_AS(Document("[\n1,\n?]"), doctest::Contains("line 3"), Error);
}

TEST_CASE("the writer's output is always JSON") {
  Writer writer;
  writer.beginObject().field("text", "a\"\n\xFF").field("time", 0.1).field("nan", NAN).field("ok", true);
  writer.field("list", std::vector{1, 2}).field("empty", std::string_view()).key("none").null().endObject();
  CHECK(writer.text() ==
        R"({"text":"a\"\n�","time":0.1,"nan":null,"ok":true,"list":[1,2],"empty":"","none":null})");
}

}  // namespace loopscope::json
