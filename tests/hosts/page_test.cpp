// What the simulated page does that no real browser can record.
#include <doctest/doctest.h>

#include "support/running.h"
#include "trace/placing.h"
#include "trace/replay.h"

namespace loopscope {
namespace {

trace::Trace runPage(std::string html, std::string code) {
  Program program;
  program.html = std::move(html);
  program.code = std::move(code);
  return hosts::simulate(std::move(program));
}

double timeOfLog(const trace::Trace& trace, std::string_view text) {
  return trace.stepEvent(stepOfLog(trace, text)).time;
}

trace::State stateAtLog(const trace::Trace& trace, std::string_view text) {
  trace::Replay replay(trace);
  replay.seek(stepOfLog(trace, text));
  return replay.state();
}

TEST_CASE("Loupe's $.on binds to every match, and to the page") {
  const trace::Trace trace = runPage("<button id=a></button><button id=b></button>", R"(// click: #b @ 100
    $.on('button', 'click', function () { console.log(this.id); });
    $.on('document', 'click', () => console.log('page'));)");
  CHECK(printed(trace) == "b page");
  CHECK(trace.outcome.ending == trace::Ending::AwaitingInput);
  CHECK(printed(run("const $ = 'mine'; console.log($);")) == "mine");
}

TEST_CASE("Loupe's $.getSync blocks the thread for the request") {
  const trace::Trace trace = run(R"(// network: a.txt latency 700
    setTimeout(() => console.log('timer'), 10);
    console.log($.getSync('a.txt'));)",
                                 {{"a.txt", "text"}});
  CHECK(printed(trace) == "text timer");
  CHECK(timeOfLog(trace, "text") == doctest::Approx(700).epsilon(0.01));
}

TEST_CASE("the console prints the objects that are proxies inside") {
  const auto shown = [](const std::string& value) {
    return printed(
        runPage("<p class='a b' data-id=7><i></i></p>",
                "const p = document.querySelector('p'); localStorage.k = 1; console.log(" + value + ");"));
  };
  CHECK(shown("p.children") == "HTMLCollection(1) [ <i></i> ]");
  CHECK(shown("p.childNodes") == "NodeList(1) [ <i></i> ]");
  CHECK(shown("p.classList") == "DOMTokenList(2) [ 'a', 'b' ]");
  CHECK(shown("p.dataset") == "DOMStringMap { id: '7' }");
  CHECK(shown("localStorage") == "Storage { k: '1' }");
}

TEST_CASE("a header comment gives a call its cost") {
  const trace::Trace trace =
      run("// cost: slow 100\nfunction slow() {}\n[1, 2, 3].forEach(slow);\nconsole.log('done');");
  CHECK(timeOfLog(trace, "done") == doctest::Approx(300).epsilon(0.01));
}

TEST_CASE("an absolute URL gets a placeholder, or what a header comment says") {
  CHECK(printed(run(R"(// network: /down fail
    // network: /gone status 410
    (async () => {
      console.log((await (await fetch('https://api.example.org/users/7')).json()).simulated);
      console.log((await fetch('https://api.example.org/gone')).status);
      await fetch('https://api.example.org/down').catch((error) => console.log(error.message));
    })();)")) == "true 410 Failed to fetch");
}

TEST_CASE("a change stays unpainted while the thread is busy, and frames are dropped") {
  const trace::Trace trace = runPage("<p id=out>old</p>", R"(setTimeout(() => {
      out.textContent = 'new';
      for (const end = Date.now() + 500; Date.now() < end; );
      console.log('busy');
      setTimeout(() => console.log('later'), 100);
    }, 100);)");
  const trace::State busy = stateAtLog(trace, "busy");
  const trace::State later = stateAtLog(trace, "later");
  CHECK(busy.unpaintedChanges == 1);
  CHECK(busy.framesDropped >= 28);
  CHECK(busy.framesDropped <= 30);
  CHECK(later.unpaintedChanges == 0);
  CHECK(later.painted > busy.painted);
}

TEST_CASE("alert blocks, and typing reaches a field key by key") {
  CHECK(timeOfLog(run("alert('wait'); console.log('after');"), "after") >= 1000);
  CHECK(printed(runPage("<input id=who>", R"(// type: #who "Ab" @ 100
    // key: #who Backspace @ 900
    who.oninput = () => console.log(who.value);)")) == "A Ab A");
}

TEST_CASE("a real API that is not simulated is refused by name and line") {
  const trace::Trace trace = run("console.log(1);\ncustomElements.define('a-b', class {});");
  CHECK(trace.outcome.ending == trace::Ending::Refused);
  CHECK(reasonNames(trace, "customElements"));
  CHECK(trace.ranges[trace.outcome.range].line == 2);
}

TEST_CASE("a frame takes the steps that the program uses, in the standard's order") {
  const trace::Trace trace = runPage("<div id=box style='height: 2000px'></div>", R"(
    setTimeout(() => {
      console.log('before');
      new IntersectionObserver(() => console.log('after')).observe(box);
      new ResizeObserver(() => {}).observe(box);
      requestAnimationFrame(() => (box.style.width = '50px'));
      box.animate({ opacity: [0, 1] }, 500).oncancel = () => {};
      box.getAnimations()[0].cancel();
      onscroll = () => {};
      scrollTo(0, 100);
    }, 100);)");
  std::vector<std::string> steps;
  for (auto index = trace.steps[stepOfLog(trace, "before")]; index < trace.steps[stepOfLog(trace, "after")];
       ++index) {
    const std::string name(enums::name(trace.events[index].phase()));
    if (trace::isFrameStep(trace.events[index].phase()) && std::ranges::count(steps, name) == 0)
      steps.push_back(name);
  }
  CHECK(text::join(steps, " ") ==
        "scrollEvents animations animationFrames style layout resizeObservers intersectionObservers paint");
}

TEST_CASE("reading and writing in turn forces a layout each time, and costs more than batching") {
  const auto timeOf = [](const std::string& body, std::ptrdiff_t layouts) {
    const trace::Trace trace =
        runPage("<p></p><p></p><p></p><p></p>",
                "const all = [...document.querySelectorAll('p')];\nall[0].append('new');\n" + body +
                    "\nconsole.log('done');");
    CHECK(std::ranges::count(trace.frames.rows, trace::ApiRole::ForcedLayout, &trace::Frame::role) ==
          layouts);
    return timeOfLog(trace, "done");
  };
  CHECK(
      timeOf("for (const p of all) p.style.width = p.offsetWidth / 2 + 'px';", 4) >
      2 * timeOf("all.map((p) => p.offsetWidth).forEach((w, i) => (all[i].style.width = w / 2 + 'px'));", 1));
}

TEST_CASE("an interaction is its wait for the thread, its listeners and its wait for the paint") {
  const trace::Trace trace = runPage("<button id=go>Go</button>", R"(// click: #go @ 150
    const block = (ms) => { for (const end = performance.now() + ms; performance.now() < end; ); };
    setTimeout(() => block(200), 100);
    go.onclick = () => { block(80); go.textContent = 'Done'; };)");
  REQUIRE(trace.interactions.rows.size() == 2);
  const trace::Interaction& click = trace.interactions[1];
  CHECK(click.inputDelay() == doctest::Approx(150).epsilon(0.02));
  CHECK(click.processing() == doctest::Approx(80).epsilon(0.02));
  CHECK(click.paintDelay() > 0);
  CHECK(click.paintDelay() < 18);
}

TEST_CASE("a hidden tab gets no frames, and its timers wake once a second") {
  const trace::Trace trace = runPage("<p>Hi</p>", R"(// tab: hidden @ 100
    // tab: visible @ 5000
    document.onvisibilitychange = () => {
      if (!document.hidden) return;
      setTimeout(() => console.log('timer'), 50);
      requestAnimationFrame(() => console.log('frame'));
    };)");
  CHECK(timeOfLog(trace, "timer") == doctest::Approx(1000).epsilon(0.01));
  CHECK(stateAtLog(trace, "timer").isTabHidden);
  CHECK(timeOfLog(trace, "frame") == doctest::Approx(5010).epsilon(0.003));
}

TEST_CASE("the moves of one frame reach the page as one event") {
  const trace::Trace trace = runPage("<p>Hi</p>", R"(// move: 0,10 to 200,10 over 160 @ 100
    onmousemove = (event) => console.log(event.clientX);)");
  const std::vector<std::string> places = trace::output(trace);
  REQUIRE(places.size() >= 9);
  CHECK(places.size() <= 12);
  CHECK(places.back() == "200");
}

TEST_CASE("a transform goes on moving while the thread is blocked, and `left` does not") {
  const trace::Trace trace = runPage(R"(<style>
      div { position: absolute; left: 0; width: 10px; height: 10px; background: red }
      #a { animation: a 1s linear } @keyframes a { to { transform: translateX(100px) } }
      #b { animation: b 1s linear } @keyframes b { to { left: 100px } }
    </style><div id=a></div><div id=b></div>)",
                                     R"(setTimeout(() => {
      for (const end = Date.now() + 500; Date.now() < end; );
      console.log('busy');
    }, 100);)");
  const auto boxes = trace::boxesOf(trace, stateAtLog(trace, "busy").painted);
  std::map<std::string_view, float> left;
  for (const trace::PlacedBox& placed : trace::placeBoxes(trace, boxes, timeOfLog(trace, "busy")))
    left[trace.text(placed.box->selector)] = placed.bounds().x;
  CHECK(left.at("#a") == doctest::Approx(59).epsilon(0.06));
  CHECK(left.at("#b") < 11);
}

}  // namespace
}  // namespace loopscope
