#include "ui/views/timeline_lanes.h"

#include "teach/support.h"
#include "ui/usage/usage.h"
#include "ui/views/views.h"

namespace loopscope::ui {
namespace {

using teach::Lines;

constexpr const char* kHashes =
    R"(function hash() { require('crypto').pbkdf2('a', 'b', 9999, 8, 'sha1', () => {}); }
for (let i = 0; i < 6; i++) hash();)";

Lines labelsOf(const std::vector<TimelineLane>& lanes) {
  Lines labels;
  for (const TimelineLane& lane : lanes) labels.push_back(lane.label(teach::Catalogue::english()));
  return labels;
}

TEST_CASE("no lane is dropped, and the threads come first where room is short") {
  const teach::Tracks tracks(runInNode(kHashes));
  Lines roomy = labelsOf(lanesOf(tracks, 40));
  Lines tight = labelsOf(lanesOf(tracks, 2));
  CHECK(roomy.size() == tracks.threads[0].flame.size() + tracks.threads[0].waiting.size() + 4);
  CHECK(tight.size() == roomy.size());
  roomy.resize(4);
  tight.resize(5);
  CHECK(roomy == Lines{"main", "calls", "calls", "pool 1"});
  CHECK(tight == Lines{"main", "pool 1", "pool 2", "pool 3", "pool 4"});
}

TEST_CASE("the timeline asks for more room the more threads there are") {
  const auto needOf = [](const trace::Trace& trace) {
    const std::unique_ptr<View> view = makeTimelineView();
    view->load(trace);
    return view->need({.usage = Usage(), .style = {}, .width = 800});
  };
  const Need plain = needOf(run("1;"));
  const Need pooled = needOf(runInNode(kHashes));
  CHECK(pooled.least == plain.least);
  CHECK(pooled.enough >= plain.enough + 4 * 16);
  CHECK(pooled.whole > pooled.enough);
  CHECK(pooled.roomy >= pooled.whole);
}

TEST_CASE("a page gets lanes for the compositor, forced layouts and interactions only if it has them") {
  const auto lanesFor = [](const char* code) {
    const teach::Tracks tracks(teach::run(code, "<button id=go>Go</button>"));
    return text::join(labelsOf(lanesOf(tracks, 40)), " ");
  };
  const std::string busy = lanesFor(R"(// click: #go @ 100
    go.onclick = () => { go.textContent = 'Went'; go.offsetWidth; go.animate({ opacity: [0, 1] }, 100); };)");
  const std::string plain = lanesFor("go.textContent = 'Went';");
  for (const char* lane : {"compositor", "forced", "interactions"}) {
    teach::checkSays(busy, lane);
    CHECK(plain.find(lane) == std::string::npos);
  }
}

}  // namespace
}  // namespace loopscope::ui
