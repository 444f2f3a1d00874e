#include "model/opened_values.h"

#include <doctest/doctest.h>

#include "model/using.h"

namespace loopscope::model {
namespace {

struct Looking : Using {
  void use(const std::string& key) {
    values.use(key);
    settle();
  }

  std::string openLine(std::size_t index) {
    use(values.keyOfLine(index));
    return values.keyOfLine(index);
  }

  // Of the innermost frame that has one of that name, or else of the global.
  std::string keyOf(std::string_view name) {
    std::vector<trace::VariableState> all = player.replay().globals(0);
    for (const trace::StackEntry& entry : player.state().threads[0].stack)
      std::ranges::copy(player.replay().variables(entry.frame), std::back_inserter(all));
    std::string key;
    for (const trace::VariableState& state : all) {
      if (player.trace().text(player.trace().variables[state.variable].name) == name && state.holdsObject)
        key = values.keyOfVariable(state.variable);
    }
    return key;
  }

  std::string openVariable(std::string_view name) {
    use(keyOf(name));
    return keyOf(name);
  }

  // The first row whose name, or else whose text, starts so.
  void useRow(const std::string& root, std::string_view start) {
    for (const ValueRow& row : values.find(root)->rows) {
      if ((row.name.empty() ? row.text : row.name).starts_with(start)) return use(std::string(row.key));
    }
    FAIL("No row starts with ", start, " in\n", shown(root));
  }

  // "+" can be opened, "-" is open, and "*" has just changed.
  std::string shown(const std::string& root) {
    const ValueTree* tree = values.find(root);
    if (tree == nullptr) return "closed";
    std::string lines;
    for (const ValueRow& row : tree->rows) {
      lines += text::concat(std::string(std::size_t{2} * row.depth, ' '), row.isOpen ? "-" : "",
                            row.canOpen && !row.isOpen ? "+" : "", row.name,
                            row.name.empty() || row.text.empty() ? "" : " ", row.text,
                            row.note.empty() ? "" : " (" + row.note + ")", row.justChanged ? " *" : "", "\n");
    }
    return lines;
  }

  std::string inside(const std::string& expression) {
    open("console.log(" + expression + ");");
    return shown(openLine(0));
  }

  void seekLine(std::size_t index) {
    player.seek(session.console()[index].step);
    settle();
  }

  OpenedValues& values = application.values();
};

TEST_CASE_FIXTURE(Looking, "only a line that prints an object opens, and nothing is read until one does") {
  open(R"(console.log('text', 1, null, 2n, Symbol('s')); console.log('an', {}); console.table([[1]]);
console.dir([]); console.error(() => {}); console.count(); throw new Error('x');)");
  std::string opens;
  for (std::size_t line = 0; line < 8; ++line) opens += values.keyOfLine(line).empty() ? '.' : '+';
  CHECK(opens == ".++++.+.");
  use("line 0");
  use("line 99");
  CHECK(values.lines().empty());
  CHECK(engine.runsForMemory == 0);
}

TEST_CASE_FIXTURE(Looking, "a line shows its object as it was when it was printed") {
  open(R"(const o = {a: {b: {c: {d: 1}}}};
for (const n of [2, 3]) { console.log('now', o); o.a.b.c.d = n; })");
  player.seek(player.lastStep());
  for (const std::size_t index : {0, 1}) {
    const std::string line = openLine(index);
    for (const char* name : {"a", "b", "c"}) useRow(line, name);
    CHECK(shown(line).ends_with(text::concat("\n      d: ", index + 1, "\n")));
  }
  use("line 0");
  CHECK(shown("line 0") == "closed");
  CHECK(values.lines().size() == 1);
}

TEST_CASE_FIXTURE(Looking, "each of several objects has a row") {
  CHECK(inside("[1], 'and', {b: 2}") == "+[1]\n+{b: 2}\n");
  useRow("line 0", "{b");
  CHECK(shown("line 0") == "+[1]\n-{b: 2}\n  b: 2\n");
}

TEST_CASE_FIXTURE(Looking, "a getter is shown and not run, and a circle ends") {
  open("const o = {get boom() { throw 1; }, kids: []}; o.kids.push(o); console.log(o);");
  useRow(openLine(0), "kids");
  CHECK(shown("line 0").starts_with("boom: [Getter] (not run)\n-kids: "));
  CHECK(shown("line 0").ends_with(" (circular)\n"));
  CHECK_FALSE(values.find("line 0")->rows.back().canOpen);
}

TEST_CASE_FIXTURE(Looking, "each kind of object lists what it holds") {
  CHECK(inside("{}") == "Nothing to list\n");
  CHECK(inside("[1, , 'x']") == "0: 1\n1: (empty slot)\n2: \"x\"\n");
  CHECK(inside("new Uint8Array([7, 8])") == "0: 7\n1: 8\n");
  CHECK(inside("new Set(['a', [1]])") == "0: \"a\"\n+1: [1]\n");
  CHECK(inside("new (class { #n = 1; m = 2; })") == "m: 2\n#n: 1\n");
  CHECK(inside("Promise.resolve([1])") == "[[state]]: fulfilled\n+[[value]]: [1]\n");
  CHECK(inside("new Promise(() => {})") == "[[state]]: pending\n");
  CHECK(inside("new Error('outer', {cause: [1]})").find("message: \"outer\"\n+cause: [1]\n") !=
        std::string::npos);
}

TEST_CASE_FIXTURE(Looking, "a Map's keys open too, each by itself though they look alike") {
  CHECK(inside("new Map([['k', 1], [{}, 2], [{}, 3]])") == "\"k\" => 1\n+{} => 2\n+{} => 3\n");
  useRow("line 0", "{}");
  CHECK(shown("line 0") == "\"k\" => 1\n-{} => 2\n  +[[key]]: {}\n  [[value]]: 2\n+{} => 3\n");
}

TEST_CASE_FIXTURE(Looking, "a node opens to its children, even those that the program has never held") {
  open(Program{.code = "const list = document.querySelector('ul'); console.log(list); list.remove();",
               .html = "<ul id=a><li class=b>One</li></ul>"});
  useRow(openLine(0), "childNodes[0]");
  CHECK(shown("line 0") == R"(+attributes: {id: "a"}
isConnected: true
-childNodes[0]: <li class="b">
  +attributes: {class: "b"}
  isConnected: true
  +childNodes[0]: #text "One"
)");
}

TEST_CASE_FIXTURE(Looking, "the host's objects open to the fields that a program can read") {
  const std::string event = inside("new CustomEvent('ping', {detail: [1]})");
  CHECK(event.starts_with("type: \"ping\"\n"));
  CHECK(event.ends_with("defaultPrevented: false\n+detail: [1]\n"));
  CHECK(inside("new Response('', {status: 404})").find("status: 404\n") != std::string::npos);
  CHECK(inside("new Headers({A: 'b'})") == "\"a\" => \"b\"\n");
  CHECK(inside("new Date(0)") == "Its inner state is not shown\n");
}

TEST_CASE_FIXTURE(Looking, "a function opens to what it has captured") {
  inside("(function counter(n) { return () => n++; })(5)");
  useRow("line 0", "[[scope]]");
  CHECK(shown("line 0") == "-[[scope]]: (what it has captured)\n  n: 5\n");
}

TEST_CASE_FIXTURE(Looking, "a long list comes a page at a time") {
  CHECK(inside("[...Array(250).keys()]").ends_with("\n99: 99\nShow 100 more of 150\n"));
  useRow("line 0", "Show");
  CHECK(shown("line 0").ends_with("\n199: 199\nShow 50 more\n"));
  useRow("line 0", "Show");
  CHECK(values.find("line 0")->rows.size() == 250);
  CHECK(shown("line 0").ends_with("\n249: 249\n"));
}

TEST_CASE_FIXTURE(Looking, "an open variable follows the step, and marks what its preview is too short for") {
  open(R"(let o = {a: {b: {n: 0}}};
console.log(0);
o.a.b.n++;
console.log(1);
o = 5;
console.log(2);)");
  seekLine(0);
  const std::string key = openVariable("o");
  useRow(key, "a");
  useRow(key, "b");
  const std::string before = shown(key);
  CHECK(before.ends_with("\n    n: 0\n"));

  const int runs = engine.runsForMemory;
  int marks = 0;
  while (player.step() < session.console()[1].step) {
    application.perform(Action::Forward);
    settle();
    marks += shown(key).ends_with("n: 1 *\n") ? 1 : 0;
  }
  CHECK(marks == 1);
  CHECK(shown(key).ends_with("\n    n: 1\n"));
  CHECK(engine.runsForMemory - runs <= 1);

  seekLine(2);
  CHECK(shown(key).empty());
  CHECK(values.variables().size() == 1);
  seekLine(0);
  CHECK(shown(key) == before);
}

TEST_CASE_FIXTURE(Looking, "another step's rows are marked as such until this one's have been read") {
  open("const o = {n: 0}; console.log(); for (let i = 0; i < 9; i++) o.n++; console.log();");
  seekLine(0);
  const std::string key = openVariable("o");
  player.seek(player.lastStep());
  application.update();
  CHECK(shown(key) == "n: 0\n");
  CHECK(values.find(key)->isStale);
  settle();
  CHECK(shown(key) == "n: 9\n");
  CHECK_FALSE(values.find(key)->isStale);
}

TEST_CASE_FIXTURE(Looking, "a variable is open in its function's next call, but not in a recursive one") {
  open(R"(function f(item) { console.log(); if (item.inner) f(item.inner); }
f({inner: {n: 1}}); console.log(); f({n: 2});)");
  seekLine(0);
  const std::string key = openVariable("item");
  seekLine(1);
  CHECK(keyOf("item") != key);
  CHECK(shown(key) == "+inner: {n: 1}\n");
  seekLine(2);
  CHECK(values.variables().empty());
  seekLine(3);
  CHECK(shown(key) == "n: 2\n");
}

TEST_CASE_FIXTURE(Looking, "a class opens under its own name inside its methods") {
  open("(class Box { static made = 1; static show() { console.log(Box.made); } }).show();");
  seekLine(0);
  CHECK(shown(openVariable("Box")).find("made: 1\n") != std::string::npos);
}

TEST_CASE_FIXTURE(Looking, "an edit closes the lines that it changes, and another program closes all") {
  open("const o = {n: 1}; console.log([0]); console.log(o);");
  seekLine(1);
  openLine(0);
  openLine(1);
  const std::string key = openVariable("o");
  type("const o = {n: 2}; console.log([0]); console.log(o);");
  settle();
  seekLine(1);
  CHECK(shown("line 0") == "0: 0\n");
  CHECK(shown("line 1") == "closed");
  CHECK(shown(key) == "n: 2\n");

  open("const o = {n: 2}; console.log([0]);");
  CHECK(shown("line 0") == "closed");
  CHECK(shown(key) == "closed");
}

TEST_CASE_FIXTURE(Looking, "a value says that it is being read, or could not be") {
  open("console.log([1]);");
  values.use("line 0");
  CHECK(shown("line 0") == "Reading…\n");
  engine.fails = true;
  settle();
  CHECK(shown("line 0") == "It cannot be read at this step\n");
}

}  // namespace
}  // namespace loopscope::model
