#include <doctest/doctest.h>

#include <algorithm>
#include <string>
#include <vector>

#include "compiling.h"

namespace loopscope::compile {
namespace {

const Binding& bindingNamed(const Compiled& compiled, const std::string& name) {
  for (const Scope& scope : compiled.tables.scopes) {
    for (const Binding& binding : scope.bindings) {
      if (binding.name == name) return binding;
    }
  }
  throw std::out_of_range(name);
}

TEST_CASE("each statement has a site, and a compound one only its head") {
  const Compiled compiled(
      "let a = 1; if (a) { f(); } function f() { return () => a; } while (a) a--; debugger;");
  CHECK(textsOf(compiled, SiteKind::Statement) ==
        Texts{"let a = 1;", "if (a)", "f();", "return () => a;", "a", "a--;"});
  CHECK(textsOf(compiled, SiteKind::LoopIteration) == Texts{"while (a)"});
  CHECK(textsOf(compiled, SiteKind::Debugger) == Texts{"debugger;"});
}

TEST_CASE("a call in a chain is on the line of its method") {
  const Compiled compiled("start()\n  .then(f)\n  .catch(g)");
  Texts calls;
  for (const Site& site : compiled.tables.sites) {
    if (site.kind == SiteKind::Call) calls.push_back(std::to_string(site.line) + " " + site.callee);
  }
  CHECK(calls == Texts{"1 start", "2 start(...).then", "3 start(...).then(...).catch"});
}

TEST_CASE("functions have V8's names, and their own text") {
  const Compiled compiled(
      "const é = async () => '😀'; A.prototype.run = function () {}; class B { static get c() {} }");
  const std::vector<Function>& functions = compiled.tables.functions;
  CHECK(functions[1].name == "é");
  CHECK(functions[1].isAsync);
  CHECK(compiled.tables.sourceOf(1) == "async () => '😀'");
  CHECK(functions[2].name.empty());
  CHECK(functions[2].inferredName == "A.run");
  CHECK(functions[3].name == "get c");
  CHECK(compiled.tables.sourceOf(3) == "get c() {}");
}

TEST_CASE("scopes tell what each name is, and whether a closure holds it") {
  const Compiled compiled("function f(p) { var v; { const kept = 1; let unused; return () => kept; } }");
  CHECK(bindingNamed(compiled, "p").kind == BindingKind::Parameter);
  CHECK(bindingNamed(compiled, "v").kind == BindingKind::Var);
  CHECK(bindingNamed(compiled, "kept").kind == BindingKind::Const);
  CHECK(bindingNamed(compiled, "kept").isCaptured);
  CHECK_FALSE(bindingNamed(compiled, "unused").isCaptured);
}

TEST_CASE("only a read that can come too early is checked") {
  const auto isChecked = [](const char* source) {
    return Compiled(source).unit().code.find("uninitialized") != std::string::npos;
  };
  CHECK_FALSE(isChecked("let a = 1; a; () => a;"));
  CHECK(isChecked("a; let a;"));
  CHECK(isChecked("f(); let a; function f() { a; }"));
}

TEST_CASE("a script that only a module can be becomes one") {
  for (const char* source :
       {"await f()", "await (f())", "for await (a of b);", "import 'a'", "export let a"}) {
    CAPTURE(source);
    CHECK(Compiled(source).unit().promotedToModule);
    CHECK(Compiled(source, {.goal = Goal::CommonJs}).unit().goal == Goal::Module);
  }
  CHECK_FALSE(Compiled("async () => await import('a')").unit().promotedToModule);
  CHECK_FALSE(Compiled("await f()", {.mayPromote = false}).succeeded());
  CHECK(Compiled("await f();\na b").diagnostic().range.line == 2);
}

TEST_CASE("a loop waits on the clock only if it does nothing else") {
  const auto waits = [](const char* source) { return Compiled(source).tables.loops.front().waitsOnClock; };
  CHECK(waits("while (Date.now() - start < 5000) {}"));
  CHECK(waits("do { now = performance.now(); } while (now < end);"));
  CHECK(waits("while (true) if (new Date().getTime() > end) break;"));
  CHECK_FALSE(waits("while (Date.now() < end) count++;"));
  CHECK_FALSE(waits("while (flag) {}"));
}

TEST_CASE("the output grows in proportion to the source") {
  const std::string line = "{ const é = [...'字'].map((x) => `${x}`); class A { #b = é?.c; } }\n";
  const std::size_t small = Compiled(repeated(line, 20)).unit().code.size();
  CHECK(Compiled(repeated(line, 200)).unit().code.size() < 12 * small);
}

}  // namespace
}  // namespace loopscope::compile
