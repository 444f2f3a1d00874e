#include "ui/page/page_layout.h"

#include <doctest/doctest.h>

#include "support/running.h"
#include "trace/replay.h"

namespace loopscope::ui {
namespace {

constexpr float kWidth = 300;

// The page as it is painted last, in type whose every letter is 10 wide.
struct Painted {
  explicit Painted(std::string html, std::string code = {}) {
    Program program;
    program.html = std::move(html);
    program.code = std::move(code);
    trace = hosts::simulate(std::move(program));
    trace::Replay replay(trace);
    replay.seek(replay.stepCount());
    picture = layOutPage(trace, replay.state().painted, kWidth,
                         [](std::string_view text, Font) { return 10 * static_cast<float>(text.size()); });
  }

  const PageBox* find(std::string_view selector) const {
    for (const PageBox& box : picture.boxes) {
      if (!box.isText && trace.text(box.element->selector) == selector) return &box;
    }
    return nullptr;
  }
  Rect areaOf(std::string_view selector) const {
    REQUIRE(find(selector) != nullptr);
    return find(selector)->area;
  }

  trace::Trace trace;
  PagePicture picture;
};

TEST_CASE("blocks stack, and buttons share a line") {
  const Painted page(
      "<div id=a style='height:40px'></div><div id=b><button id=c>C</button><button id=d>D</button></div>");
  CHECK(page.areaOf("#a").height == 40);
  CHECK(page.areaOf("#b").y == page.areaOf("#a").bottom());
  CHECK(page.areaOf("#c").y == page.areaOf("#d").y);
  CHECK(page.areaOf("#d").x >= page.areaOf("#c").right());
}

TEST_CASE("text wraps inside the page") {
  const Painted page("<p id=text></p>", "text.textContent = 'word '.repeat(30);");
  std::size_t lines = 0;
  for (const PageBox& box : page.picture.boxes) {
    lines += box.isText ? 1 : 0;
    CHECK(box.area.right() <= kWidth + 10);
  }
  CHECK(lines >= 5);
}

TEST_CASE("style sheets and scripts colour, move and hide a box") {
  const Painted page(
      "<style>.box { width: 20px; height: 20px; background: red }</style>"
      "<div id=still class=box></div><div id=moved class=box></div><div id=gone class=box></div>",
      "moved.style.transform = 'translateX(50px)'; gone.hidden = true;");
  CHECK(page.areaOf("#moved").x == page.areaOf("#still").x + 50);
  CHECK(page.find("#still")->look.fill.rgb == 0xFF0000);
  CHECK(page.find("#gone") == nullptr);
}

TEST_CASE("a point finds the innermost element") {
  const Painted page("<div id=outer style='padding:20px'><button id=inner>Go</button></div>");
  const auto selectorAt = [&](Point point) {
    return std::string(page.trace.text(page.picture.boxAt(point)->element->selector));
  };
  CHECK(selectorAt(page.areaOf("#inner").centre()) == "#inner");
  CHECK(selectorAt({page.areaOf("#outer").x + 2, page.areaOf("#outer").y + 2}) == "#outer");
}

}  // namespace
}  // namespace loopscope::ui
