#include "ui/text_view/text_view.h"

#include "model/languages.h"
#include "teach/support.h"

namespace loopscope::ui {
namespace {

using teach::Lines;

PanelSet allPanels() {
  PanelSet panels;
  for (const Panel panel : enums::kAll<Panel>) panels.set(panel);
  return panels;
}

void flatten(const std::vector<TextItem>& items, const std::string& indent, Lines& lines) {
  for (const TextItem& item : items) {
    lines.push_back(indent + item.name + (item.name.empty() || item.text.empty() ? "" : ": ") + item.text);
    flatten(item.parts, indent + "  ", lines);
  }
}

struct Reader {
  // It stands where the program prints "here".
  void open(trace::Trace trace) {
    player.load(std::move(trace));
    player.seek(stepOfLog(player.trace(), "here"));
  }

  TextSection section(std::string_view id) const {
    for (const TextSection& each : TextView(player).sections(panels, teach::Catalogue::english(), folds)) {
      if (each.id == id) return each;
    }
    return {};
  }

  Lines read(std::string_view id) const {
    Lines lines;
    flatten(section(id).items, "", lines);
    return lines;
  }

  model::Player player;
  PanelSet panels = allPanels();
  OpenedFolds folds;
};

TEST_CASE_FIXTURE(Reader, "the stack is read from the top, with each frame's variables") {
  open(run(R"(let total = 1;
    function add(a) { const b = [a]; console.log('here'); }
    add(2);)"));
  CHECK(read("stack") == Lines{"console.log", "add: line 2", "  a = 2", "  b = [2]", "(script): line 3"});
  CHECK(read("globals").at(0) == "total = 1");

  panels.set(Panel::Variables, false);
  CHECK(read("stack") == Lines{"console.log", "add: line 2", "(script): line 3"});
  CHECK(read("globals").empty());
}

TEST_CASE_FIXTURE(Reader, "the page is read as it was last painted") {
  open(teach::run(
      R"(setTimeout(() => { note.textContent = 'New'; console.log('here'); }, 100);)",
      R"(<h1>Shop <em>now</em></h1><p id=note>Old</p><p hidden>Secret</p><button id=go disabled>Buy</button>
    <input placeholder=Name><input type=checkbox checked><progress value=3 max=10></progress>
    <table><tr><td>a<td>b</table>)"));
  CHECK(read("page") == Lines{"Shop now", "Old", "#go: button “Buy” · disabled",
                              "empty field, with the hint “Name”", "checkbox · checked", "bar “30%”",
                              "a | b"});
  teach::checkSays(section("page").note, "not painted yet");
  player.seek(player.lastStep());
  CHECK(read("page").at(1) == "New");
}

TEST_CASE_FIXTURE(Reader, "an event's path says where it is, and which listeners it has called") {
  open(teach::run(R"(document.addEventListener('click', function down() {}, true);
    go.onclick = function hit() { console.log('here'); };
    go.click();)",
                  "<button id=go></button>"));
  CHECK(read("dispatch") == Lines{"window", "document", "  down: called · capture phase", "html", "body",
                                  "button#go: the event is here · at the target",
                                  "  hit: called · at the target"});
}

TEST_CASE_FIXTURE(Reader, "the pool lists every thread, and then its line") {
  open(runInNode(R"(for (let i = 0; i < 5; i++) require('crypto').pbkdf2('a', 'b', 9999, 8, 'sha1', () => {});
    console.log('here');)"));
  const Lines lines = read("pool");
  REQUIRE(lines.size() == 5);
  CHECK(lines[3].starts_with("pbkdf2 #4: Thread 4"));
  CHECK(lines[4].starts_with("pbkdf2 #5: In line"));
}

TEST_CASE_FIXTURE(Reader, "requests, streams and what keeps Node alive are read") {
  open(teach::run(R"(// host: node
// request: GET /a @ 10
// request: GET /b @ 20
const log = new (require('stream').Writable)({ highWaterMark: 2, write() {} });
require('http').createServer((request, response) => {
  log.write('abc');
  if (request.url === '/a') response.end('one');
  else console.log('here');
}).listen(3000);
setInterval(function beat() {}, 1000).unref();)"));
  const Lines requests = read("requests");
  REQUIRE(requests.size() == 2);
  teach::checkSays(requests[0], "GET /a: 200 OK · one");
  teach::checkSays(requests[1], "GET /b: being handled");
  CHECK(read("streams") == Lines{"Writable (writing), line 4: 6 of 2 bytes · backpressure"});
  const std::string alive = text::join(read("alive"), "\n");
  teach::checkSays(alive, "accept :3000: server · keeps the process alive");
  teach::checkSays(alive, "beat: interval · unreferenced");
}

TEST_CASE_FIXTURE(Reader, "a worker has sections of its own") {
  open(run("new Worker('w.js');",
           {{"w.js", "let n = 7; queueMicrotask(function soon() {}); console.log('here');"}}));
  CHECK(section("stack1").title == "Call stack (worker 1)");
  CHECK(read("globals1") == Lines{"n = 7"});
  CHECK(section("queue.microtask1").items.at(0).name == "soon");
  CHECK(read("stack").empty());
}

TEST_CASE_FIXTURE(Reader, "promises are chains, and locks say who holds them") {
  open(run(R"(navigator.locks.request('key', function first() { return new Promise(() => {}); });
    Promise.resolve(1).then((x) => x + 1).then(() => setTimeout(() => console.log('here'), 50));)"));
  CHECK(read("locks") == Lines{"key: held by first"});
  const Lines lines = read("promises");
  const auto start = std::ranges::find(lines, "Promise.resolve: line 2 · fulfilled with 1");
  REQUIRE(start != lines.end());
  CHECK(*(start + 1) == "  then: line 2 · fulfilled with 2");
}

TEST_CASE_FIXTURE(Reader, "the timeline lists what has happened so far, and leads there") {
  open(run(R"(const id = setTimeout(function never() {}, 500);
    setTimeout(function slow() { for (const end = Date.now() + 80; Date.now() < end; ); clearTimeout(id); }, 10);
    setTimeout(function last() { console.log('here'); }, 200);
    setTimeout(function future() {}, 300);)"));
  const std::string all = text::join(read("timeline"), "\n");
  CHECK(all.starts_with("last: at 200 ms"));
  teach::checkSays(all, "cancelled after");
  teach::checkSays(all, "slow: at 10 ms · long task");
  CHECK(all.find("future") == std::string::npos);
  player.seek(section("timeline").items.at(2).step.value());
  CHECK(read("loop").at(0).starts_with("slow"));
}

TEST_CASE_FIXTURE(Reader, "a long list is folded, and the fold opens") {
  open(run("for (let i = 0; i < 25; i++) queueMicrotask(() => {}); console.log('here');"));
  CHECK(read("queue.microtask").size() == kTextItemsAtFirst);
  CHECK(section("queue.microtask").more == "Show more (5 left)");
  folds["queue.microtask"] = 100;
  CHECK(read("queue.microtask").size() == 25);
  CHECK(section("queue.microtask").more.empty());
}

TEST_CASE("every lesson has words for every panel, in every language") {
  for (const teach::CourseEntry& lesson : teach::courseEntries()) {
    INFO(lesson.program);
    model::Player player;
    player.load(hosts::simulate(app::loadProgram(teach::sourcePath("examples/" + lesson.program))));
    TextView view(player);
    for (std::size_t visit = 0; visit <= 12; ++visit) {
      player.seek(player.lastStep() * visit / 12);
      const teach::Catalogue& words =
          model::catalogueOf(teach::languages()[visit % teach::languages().size()].tag);
      for (const TextSection& section : view.sections(allPanels(), words)) {
        Lines lines{section.title, section.note};
        flatten(section.items, "", lines);
        const std::string all = text::join(lines, "\n");
        const bool showsKey = all.find("text.") != std::string::npos || all.find("ui.") != std::string::npos;
        if (showsKey || (section.items.empty() && section.note.empty())) FAIL(all);
      }
    }
  }
}

}  // namespace
}  // namespace loopscope::ui
