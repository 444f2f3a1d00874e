#include <doctest/doctest.h>

#include "using.h"

namespace loopscope::model {
namespace {

constexpr const char* kDebounce = R"(let timer;
field.oninput = () => {
  clearTimeout(timer);
  timer = setTimeout(() => console.log(field.value), 300);
};)";

struct OnPage : Using {
  void openPage(std::string code) {
    open(Program{.code = std::move(code), .html = "<button id=go>Go</button><input id=field>"});
    application.perform(Action::End);
  }

  void give(InputKind kind, std::string_view selector, std::string_view typed = {}) {
    player.giveInput(kind, selector, typed);
    application.update();
    engine.answerOne();
  }

  std::vector<double> times() const {
    std::vector<double> all;
    for (const Input& input : session.program().inputs) all.push_back(input.time);
    return all;
  }
};

TEST_CASE_FIXTURE(OnPage, "a request that is sent by hand reaches the server, and can be taken back") {
  open(Program{
      .code =
          "// host: node\nrequire('http').createServer((q, r) => r.end(console.log(q.url))).listen(80);"});
  application.perform(Action::End);
  CHECK(application.hasTab(Pane::Inputs));
  give(InputKind::Request, {}, "GET /hello");
  CHECK(output() == "/hello");
  CHECK(player.trace().stepEvent(player.step()).requestStage() == trace::RequestStage::Waiting);
  session.removeInputs(0, 1);
  settle();
  CHECK(output().empty());
}

TEST_CASE_FIXTURE(OnPage, "a click at the end has a human time, which outlasts an edit") {
  openPage("go.onclick = () => console.log('clicked');");
  give(InputKind::Click, "#go");
  CHECK(times() == std::vector{500.0});
  CHECK(player.isPlaying());
  type("console.log(1);\nsetTimeout(() => (go.onclick = () => console.log('clicked')), 20);");
  settle();
  CHECK(output() == "1 clicked");
}

TEST_CASE_FIXTURE(OnPage,
                  "clicks keep their pauses while playback lags, but one at a blocked page lands there") {
  openPage("go.onclick = () => console.log('clicked');");
  for (int click = 0; click < 3; ++click) {
    give(InputKind::Click, "#go");
    now += 2000;
    player.tick(2000);
  }
  CHECK(times() == std::vector{500.0, 2500.0, 4500.0});

  openPage("go.onclick = () => { for (const end = Date.now() + 1000; Date.now() < end; ); };");
  give(InputKind::Click, "#go");
  now += 3000;
  player.tick(3000);
  give(InputKind::Click, "#go");
  CHECK(times().at(1) < 1500);
}

TEST_CASE_FIXTURE(OnPage, "in fast playback, a second click never lands before the moment on screen") {
  openPage("go.onclick = () => setTimeout(() => console.log('later'), 3000);");
  give(InputKind::Click, "#go");
  player.tick(1e9);
  now += 400;
  give(InputKind::Click, "#go");
  CHECK(times().at(1) > 3500);
}

TEST_CASE_FIXTURE(OnPage, "the pauses between keys are kept, so that a debounce behaves as it would") {
  openPage(kDebounce);
  for (const auto& [pause, key] : {std::pair{0, "a"}, {120, "b"}, {700, "c"}, {90, "d"}, {2500, "e"}}) {
    now += pause;
    give(InputKind::Type, "#field", key);
  }
  CHECK(times() == std::vector{500.0, 620.0, 1320.0, 1410.0, 3910.0});
  CHECK(output() == "ab abcd abcde");
}

TEST_CASE_FIXTURE(OnPage, "an input during a wait comes well inside it, and one at a busy step stays there") {
  openPage(R"(go.onclick = () => console.log('clicked');
setTimeout(() => {
  console.log('timer');
  for (const end = Date.now() + 50; Date.now() < end; );
}, 100);)");
  player.seek(0);
  while (!player.replay().event().is(trace::EventKind::Sleep)) application.perform(Action::Forward);
  give(InputKind::Click, "#go");
  CHECK(times().at(0) >= 1);
  CHECK(output() == "clicked timer");

  player.seek(stepOfLog(player.trace(), "timer"));
  give(InputKind::Click, "#go");
  now += 200;
  give(InputKind::Click, "#go");
  CHECK(player.state().threads[0].queue(trace::Queue::Input).size() == 2);
  CHECK_FALSE(player.state().threads[0].stack.empty());

  session.removeInputs(1, 2);
  settle();
  CHECK(output() == "clicked timer");
}

TEST_CASE_FIXTURE(OnPage,
                  "scripted inputs are listed among those given by hand, and runs of them are one row") {
  openPage("// click: #go @ 100 repeat 3 every 10\n// key: Escape @ 9000\nonmousemove = () => {};");
  player.seek(0);
  while (player.clock() < 120) application.perform(Action::Forward);
  give(InputKind::Move, "5,5");
  now += 20;
  give(InputKind::Move, "9,9");
  const std::vector<InputRow> rows = application.listedInputs();
  REQUIRE(rows.size() == 3);
  CHECK(rows[0].label == "Click on #go at 100 ms ×3");
  CHECK(rows[0].isScripted);
  CHECK(rows[1].label.starts_with("Move to 5,5"));
  CHECK(rows[1].count == 2);
  CHECK_FALSE(rows[1].isScripted);
  CHECK(rows[2].label == "Escape key at 9000 ms");
}

TEST_CASE("every kind of input has a label, with and without a place") {
  for (std::size_t kind = 0; kind < enums::kCount<InputKind>; ++kind) {
    for (const auto& [place, detail] : {std::pair{"", ""}, {"#a", ""}, {"", "1,1"}, {"#a", "1,1"}}) {
      const Input input{static_cast<InputKind>(kind), 7, place, detail};
      const std::string label = inputRows({}, {input}, teach::Catalogue::english()).at(0).label;
      CHECK_MESSAGE(label.ends_with(" at 7 ms"), label);
    }
  }
}

TEST_CASE_FIXTURE(OnPage, "an input can be written as in a header comment") {
  openPage("go.ondblclick = () => console.log('twice');");
  application.giveWrittenInput("dance: #go");
  CHECK(application.isWrittenInputWrong());
  application.giveWrittenInput("dblclick: #go");
  CHECK_FALSE(application.isWrittenInputWrong());
  settle();
  CHECK(output() == "twice");
}

TEST_CASE_FIXTURE(OnPage, "a key is shown painted at once, and a click is played to its paint") {
  openPage("setTimeout(() => {}, 60000);\ngo.onclick = () => (go.textContent = 'Done');");
  player.seek(0);
  while (player.state().painted == 0) application.perform(Action::Forward);
  give(InputKind::Type, "#field", "a");
  CHECK(player.replay().event().is(trace::EventKind::Paint));
  CHECK_FALSE(player.isPlaying());

  now += 1000;
  give(InputKind::Click, "#go");
  CHECK(player.isPlaying());
  player.tick(1000);
  CHECK(player.replay().event().is(trace::EventKind::Paint));
  CHECK_FALSE(player.isPlaying());
}

}  // namespace
}  // namespace loopscope::model
