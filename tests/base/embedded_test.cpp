#include "base/embedded.h"

#include <doctest/doctest.h>

using namespace loopscope;

TEST_CASE("a file that the program lacks is asked of the supplier until it comes, and then kept") {
  static int asked = 0;
  CHECK_FALSE(embedded::find("late.js"));
  embedded::setSupplier([](const std::string& name) -> std::optional<std::string> {
    if (++asked == 1) return {};
    return "text of " + name;
  });
  CHECK_THROWS_WITH(embedded::file("late.js"), "late.js could not be loaded");
  CHECK(embedded::file("late.js") == "text of late.js");
  CHECK(embedded::file("late.js") == "text of late.js");
  CHECK(asked == 2);
  embedded::setSupplier(nullptr);
}
