#include <doctest/doctest.h>

#include <map>

#include "model/languages.h"
#include "model/memory_store.h"
#include "model/using.h"
#include "ui/memory/arrows.h"
#include "ui/memory/box_shape.h"
#include "ui/memory/sentences.h"
#include "ui/screen.h"
#include "ui/text_view/text_view.h"

namespace loopscope::ui {
namespace {

constexpr const char* kAliasAndCopy =
    "const a = [1, 2], b = a, c = [...a]; console.log('here'); b.push(3); console.log('pushed');";

constexpr const char* kTangle = R"(
let head = null;
const index = new Map(), log = [];
function add(value) {
  const node = { value, next: head, tell: () => value };
  if (head) head.previous = node;
  index.set(node, log.push(value));
  head = node;
}
async function later() { const kept = [head]; await new Promise((go) => setTimeout(go, 5)); return kept; }
for (let i = 0; i < 4; i++) add(i);
later().then(() => { head = null; index.clear(); });)";

bool boxesOverlap(Rect one, Rect other) {
  return one.x < other.right() && other.x < one.right() && one.y < other.bottom() && other.y < one.bottom();
}

struct Looking : model::Using {
  const trace::Memory& pictureAt(std::size_t step) {
    player.seek(step);
    application.memory().picture();
    settle();
    return *application.memory().picture();
  }

  std::vector<MemoryBox> boxesAt(std::size_t step) {
    return boxesOf({pictureAt(step), player, application.words(), &folds});
  }

  // Where the program prints "here".
  void look(const std::string& code) {
    open(code);
    boxes = boxesAt(stepOfLog(player.trace(), "here"));
  }

  const MemoryBox& box(std::string_view title) const {
    const auto found = std::ranges::find(boxes, title, &MemoryBox::title);
    REQUIRE(found != boxes.end());
    return *found;
  }

  std::string said(std::string_view title) {
    const MemorySentences sentences(*application.memory().picture(), player, application.words());
    return text::join(sentences.about(box(title)), " ");
  }

  std::set<BoxKey> rememberedScopes() const {
    std::set<BoxKey> scopes;
    for (const MemoryBox& each : boxes) {
      if (each.kind == trace::NodeKind::Function) scopes.insert(each.rows.at(0).target);
    }
    return scopes;
  }

  MemoryFolds folds;
  std::vector<MemoryBox> boxes;
};

struct Watching : Looking {
  void show(const std::string& code, Point size) {
    screen.size = size;
    screen.stage.readMemoryFrom(application.memory());
    screen.stage.options().showsMemory = true;
    open(code);
    player.seek(stepOfLog(player.trace(), "here"));
    answer();
  }

  void answer() {
    screen.draw();
    settle();
    screen.draw();
  }

  std::vector<Control> controls(ControlKind kind) const {
    std::vector<Control> found = screen.controls(kind);
    std::erase_if(found, [](const Control& control) { return control.id.panel != Panel::Memory; });
    return found;
  }

  Screen screen{player, kLaptopStage};
};

TEST_CASE_FIXTURE(Looking, "an alias is a second arrow to one box, and a copy is a box of its own") {
  look(kAliasAndCopy);
  const std::vector<MemoryRow>& rows = box("Global").rows;
  CHECK(boxes.size() == 3);
  CHECK(rows.at(0).target == rows.at(1).target);
  CHECK(rows.at(0).target != rows.at(2).target);
  CHECK(said("Array(2)") ==
        "a and b are the same object: a change through one shows through all. It is kept alive by a and b.");
}

TEST_CASE_FIXTURE(Looking, "a loop's callbacks remember one box with var, and three with let") {
  const std::string loop = " i = 0; i < 3; i++) setTimeout(() => console.log(i)); console.log('here');";
  look("for (var" + loop);
  CHECK(rememberedScopes() == std::set{box("Global").key});
  look("for (let" + loop);
  CHECK(rememberedScopes().size() == 3);
}

TEST_CASE_FIXTURE(Looking, "a forgotten interval is named as what keeps its array alive") {
  look(
      "function watch() { const samples = []; setInterval(function tick() { samples.push(1); }, 1e9); }\n"
      "watch(); console.log('here');");
  CHECK(said("Array(0)").starts_with("It is kept alive by the waiting tick (setInterval"));
  CHECK(said("tick") == "While it waits, it keeps alive ƒ tick and samples.");
  CHECK(said("watch").starts_with("The call has returned."));
}

TEST_CASE_FIXTURE(Looking, "what nothing reaches says so") {
  look("let user = { name: 'Ada' }; user = null; console.log('here');");
  CHECK(box("Object").isUnreachable);
  CHECK(said("Object").starts_with("Nothing reaches it"));
}

TEST_CASE_FIXTURE(Looking, "a call that has simply returned leaves no box behind") {
  look("function twice(n) { return 2 * n; } console.log(twice(1) && 'here');");
  CHECK(boxes.size() == 2);
}

TEST_CASE_FIXTURE(Looking, "shadowed, hoisted and uninitialised variables are marked") {
  look("let x = 1; { let x = 2; console.log('here'); } var later = 3; let last;");
  std::map<std::string, std::string> marks;
  for (const MemoryRow& row : box("Global").rows)
    marks[row.name] = row.kind == RowKind::Note ? row.text : markOf(row);
  CHECK(marks == std::map<std::string, std::string>{
                     {"x", "heap.shadowed"}, {"later", "heap.hoisted"}, {"last", "not initialised"}});
  CHECK(markOf(box("block").rows.at(0)).empty());
}

TEST_CASE_FIXTURE(Looking, "only the row that a step has written is marked as changed") {
  open(kAliasAndCopy);
  std::vector<std::string> changed;
  for (std::size_t step = stepOfLog(player.trace(), "here"); step <= player.lastStep(); ++step) {
    const trace::Memory before = pictureAt(step - 1);
    for (const MemoryBox& each : boxesOf({pictureAt(step), player, application.words(), &folds, &before})) {
      for (const MemoryRow& row : each.rows) {
        if (row.isChanged) changed.push_back(text::concat(each.title, '[', row.name, ']'));
      }
    }
  }
  CHECK(changed == std::vector<std::string>{"Array(3)[2]"});
}

TEST_CASE_FIXTURE(Looking, "a large graph folds far from the variables, and a fold opens") {
  look("let list = null; for (let i = 0; i < 40; i++) list = { next: list }; console.log('here');");
  const auto isHeap = [](const MemoryBox& each) { return each.role == BoxRole::Heap && !each.isUnreachable; };
  CHECK(std::ranges::count_if(boxes, isHeap) == kHeapBoxesAtFirst);
  const MemoryRow edge = boxes.at(kHeapBoxesAtFirst).rows.at(0);
  REQUIRE(edge.kind == RowKind::FoldedObject);
  folds[edge.target] = 1;
  CHECK(std::ranges::count_if(boxesAt(player.step()), isHeap) == kHeapBoxesAtFirst + 1);
}

TEST_CASE_FIXTURE(Looking, "boxes keep their seats both ways, never overlap, and hide no arrow") {
  open(kTangle);
  std::vector<std::vector<MemoryBox>> steps;
  for (std::size_t step = 0; step <= player.lastStep(); ++step) steps.push_back(boxesAt(step));

  for (const bool knowsAhead : {true, false}) {
    Seating seating({600, 380}, application.words());
    for (std::size_t step = 0; step < steps.size() && knowsAhead; ++step) seating.learn(step, steps[step]);
    std::map<BoxKey, Point> seats;
    std::size_t moved = 0;
    std::size_t overlaps = 0;
    std::size_t hidden = 0;
    for (std::size_t turn = 0; turn < 2 * steps.size(); ++turn) {
      const std::size_t step = turn < steps.size() ? steps.size() - 1 - turn : turn - steps.size();
      seating.learn(step, steps[step]);
      const MemoryPlan plan = seating.place(steps[step]);
      const std::vector<MemoryArrow> arrows = arrowsOf(steps[step], plan);
      for (std::size_t i = 0; i < plan.places.size(); ++i) {
        const Rect area = plan.places[i].area;
        for (std::size_t other = 0; other < i; ++other)
          overlaps += boxesOverlap(area, plan.places[other].area);
        for (const MemoryArrow& arrow : arrows) {
          for (std::size_t at = 1; at < arrow.points.size() && arrow.from != i; ++at)
            hidden += area.inset(0.5F).contains((arrow.points[at - 1] + arrow.points[at]) * 0.5F);
        }
        if (steps[step][i].role != BoxRole::Heap) continue;
        const Point seat = seats.try_emplace(steps[step][i].key, Point{area.x, area.y}).first->second;
        moved += seat.x != area.x || seat.y != area.y;
      }
    }
    CHECK(seats.size() > 15);
    CHECK(overlaps == 0);
    CHECK(hidden == 0);
    if (knowsAhead) CHECK(moved == 0);
  }
}

TEST_CASE_FIXTURE(Watching, "the memory costs no run until it is switched on, and then has real room") {
  screen.stage.readMemoryFrom(application.memory());
  open(kAliasAndCopy);
  answer();
  CHECK_FALSE(screen.layout().shows(Panel::Memory));
  CHECK(engine.runsForMemory == 0);

  screen.stage.options().showsMemory = true;
  for (const Point size : {kLaptopStage, kPhoneStage, Point{1300, 800}}) {
    screen.size = size;
    answer();
    const Rect place = screen.stage.placeOf(Panel::Memory);
    CHECK(place.width * place.height > 0.4F * size.x * size.y);
    CHECK(screen.layout().shows(Panel::Stack) == (size.x > 1000));
  }
  CHECK(engine.runsForMemory == 1);
}

TEST_CASE_FIXTURE(Watching, "the memory gives a small stage back, and its tab takes it again") {
  show(kAliasAndCopy, kPhoneStage);
  screen.click(screen.control(ControlKind::Tab, Panel::Variables), true);
  CHECK(screen.layout().shows(Panel::Stack));
  screen.click(screen.control(ControlKind::Tab, Panel::Memory), true);
  CHECK(screen.layout().filling == Panel::Memory);
}

TEST_CASE_FIXTURE(Watching, "a tapped box explains itself") {
  show(kAliasAndCopy, kPhoneStage);
  screen.click(controls(ControlKind::Button).at(1).area, true);
  CHECK(screen.tip().starts_with("a and b are the same object"));
}

TEST_CASE_FIXTURE(Watching, "a long array opens page by page, and the keys bring each box into view") {
  show("const rows = Array.from({ length: 30 }, (_, id) => ({ id })); console.log('here');", kPhoneStage);
  const std::size_t atFirst = controls(ControlKind::Button).size();
  screen.click(controls(ControlKind::Fold).at(0).area);
  const std::size_t opened = controls(ControlKind::Button).size();
  CHECK(opened > atFirst);

  REQUIRE(controls(ControlKind::Button).back().area.isEmpty());
  for (int presses = 0; presses < 40 && controls(ControlKind::Button).back().area.isEmpty(); ++presses)
    screen.press("ArrowDown");
  CHECK_FALSE(controls(ControlKind::Button).back().area.isEmpty());

  for (int presses = 0; presses < 40 && controls(ControlKind::Fold).at(0).area.isEmpty(); ++presses)
    screen.press("ArrowUp");
  screen.click(controls(ControlKind::Fold).at(0).area);
  answer();
  CHECK(controls(ControlKind::Fold).empty());
}

TEST_CASE_FIXTURE(Looking, "the text view says what points to what, in each language") {
  look(kAliasAndCopy);
  TextView view(player);
  view.readMemoryFrom(application.memory());
  PanelSet panels;
  panels.set(Panel::Memory);
  const std::vector<TextItem> items = view.sections(panels, application.words()).at(0).items;
  CHECK(items.at(0).parts.at(1).text == "points to Array(2) #1");
  CHECK(items.at(0).parts.at(2).text == "points to Array(2) #2");
  CHECK(items.at(2).parts.back().text == "It is kept alive by c.");
  CHECK(view.sections(panels, model::catalogueOf("zh-Hant")).at(0).items.at(2).parts.back().text ==
        "c 讓它繼續存活。");
}

TEST_CASE_FIXTURE(Looking,
                  "a lesson shows the memory while it is open, and leaves the learner's choice alone") {
  const teach::Lesson lesson = teach::parseLesson("# Aliases\n\nShow: memory\n\nText.");
  CHECK(lesson.body.size() == 1);
  application.open({.program = {.code = "1"}, .lesson = lesson});
  CHECK(application.showsMemory());
  CHECK_FALSE(application.wantsMemory());
  application.perform(model::Action::Memory);
  CHECK_FALSE(application.showsMemory());

  application.open({.program = {.code = "1"}, .lesson = lesson});
  open("2");
  CHECK_FALSE(application.showsMemory());
}

}  // namespace
}  // namespace loopscope::ui
