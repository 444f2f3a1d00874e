// What the simulated page does that no real browser can record.
#include <doctest/doctest.h>

#include "support/running.h"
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
  const trace::Trace trace = run("console.log(1);\nnew IntersectionObserver(() => {});");
  CHECK(trace.outcome.ending == trace::Ending::Refused);
  CHECK(reasonNames(trace, "IntersectionObserver"));
  CHECK(trace.ranges[trace.outcome.range].line == 2);
}

}  // namespace
}  // namespace loopscope
