#include <doctest/doctest.h>

#include <string>

#include "compiling.h"

namespace loopscope::compile {
namespace {

/// "line:column message"
std::string faultOf(const std::string& source, const std::string& name = "main.js") {
  const Compiled compiled(source, {.fileName = name});
  if (compiled.succeeded()) return "none";
  const Diagnostic& fault = compiled.diagnostic();
  return std::to_string(fault.range.line) + ":" + std::to_string(fault.range.column) + " " + fault.message;
}

/// Those that were taken for TypeScript, though the source is valid JavaScript.
std::string typeArgumentsOf(const std::string& source, const std::string& name = "main.js") {
  const Compiled compiled(source, {.fileName = name});
  REQUIRE(compiled.succeeded());
  const auto& range = compiled.unit().typeArguments;
  return range ? source.substr(range->start, range->end - range->start) : "";
}

Texts importsOf(const Compiled& compiled) {
  Texts names;
  for (const Specifier& specifier : compiled.unit().imports) names.push_back(specifier.name);
  return names;
}

TEST_CASE("TypeScript's steps are the learner's own text, and types make none") {
  const Compiled compiled(
      "interface A { b: 1 }\n"
      "const c: A = d<A>(e!);\n"
      "enum F { G, H = 2 }\n"
      "const enum I { J }\n"
      "namespace K { export const l = 1; export function m() {} }\n"
      "class N { declare o: 1; p: 1; constructor(private q: number) {} }\n"
      "if (c as (A | 1)) r((s): A => s as A);",
      {.fileName = "main.ts"});
  CHECK(textsOf(compiled, SiteKind::Statement) ==
        Texts{"const c: A = d<A>(e!);", "enum F { G, H = 2 }", "namespace K", "const l = 1;",
              "class N { declare o: 1; p: 1; constructor(private q: number) {} }", "p: 1;",
              "if (c as (A | 1))", "r((s): A => s as A);", "s as A"});
  CHECK(textsOf(compiled, SiteKind::Call) == Texts{"d<A>(e!)", "r((s): A => s as A)"});
  // The script, m, N, its fields and the arrow: an enum or a namespace is no function.
  CHECK(compiled.tables.functions.size() == 5);
}

TEST_CASE("a JSX element is a call at its own place, and its helpers are hidden") {
  const Compiled compiled("const view = (\n  <ul>\n    <Item key={f()} />\n  </ul>\n);");
  CHECK(textsOf(compiled, SiteKind::Call) ==
        Texts{"<ul>\n    <Item key={f()} />\n  </ul>", "<Item key={f()} />", "f()"});
  CHECK(compiled.unit().goal == Goal::Module);
  for (const Binding& binding : compiled.tables.scopes.front().bindings) {
    CHECK((binding.kind == BindingKind::Internal || binding.name == "view"));
  }
}

TEST_CASE("JSX calls the library that its file uses") {
  CHECK(importsOf(Compiled("f(<a />)")) == Texts{"react/jsx-runtime"});
  CHECK(importsOf(Compiled("import 'preact/hooks'; f(<a />)")).front() == "preact/jsx-runtime");
  CHECK(importsOf(Compiled("import 'https://esm.sh/vue@3'; f(<a />)")).front() == "vue/jsx-runtime");
  CHECK(importsOf(Compiled("/** @jsxImportSource preact */ f(<a />)")) == Texts{"preact/jsx-runtime"});

  const auto calleeOf = [](const char* source, const Options& options) {
    const Compiled compiled(source, options);
    CHECK(compiled.unit().goal == options.goal);
    const auto isElement = [&](const Site& site) {
      return site.kind == SiteKind::Call && source[site.range.start] == '<';
    };
    return std::ranges::find_if(compiled.tables.sites, isElement)->callee;
  };
  CHECK(calleeOf("ReactDOM.createRoot(b).render(<a />)", {}) == "React.createElement");
  CHECK(calleeOf("f(<a />)", {.toolchain = Toolchain::Babel}) == "React.createElement");
  CHECK(calleeOf("preact.render(<a />)", {}) == "preact.h");
  CHECK(calleeOf("const React = require('react'); f(<a />)", {.goal = Goal::CommonJs}) ==
        "React.createElement");
}

TEST_CASE("a bundler drops the imports that only types use, and Node only those marked so") {
  const char* source = "import {A} from 'a'; import {type B} from 'b'; import type C from 'c'; let d: A;";
  CHECK(importsOf(Compiled(source)).empty());
  CHECK(importsOf(Compiled(source, {.toolchain = Toolchain::Node})) == Texts{"a", "b"});
  CHECK(importsOf(Compiled("import {A} from 'a'; f(<b />)")).back() == "a");
}

TEST_CASE("type arguments that JavaScript could read are TypeScript, and comparisons are not") {
  CHECK(typeArgumentsOf("new Promise<number>((done) => done(1))") == "<number>");
  CHECK(typeArgumentsOf("const [a, b] = useState<string | null>('a')") == "<string | null>");
  CHECK(typeArgumentsOf("f(new Map<string, Set<User>>([]))") == "<string, Set<User>>");
  CHECK(typeArgumentsOf("class User {} get<User>(1)") == "<User>");
  CHECK(typeArgumentsOf("get<{ id: number }>(1)") == "<{ id: number }>");
  CHECK(typeArgumentsOf("new Promise <Item> (f)") == "<Item>");
  CHECK(typeArgumentsOf("useState<number>(0); f(<a />)") == "<number>");
  CHECK(typeArgumentsOf("new Promise<number>(f)", "main.ts").empty());

  for (const char* plain : {"a < b > (c)", "a<b>(c)", "a<1>(c)", "f(i < N, j > (k))", "const N = 1; i<N>(c)",
                            "i<N && M>(c)", "(number) => a < number > (c)", "x < Infinity > (y)"}) {
    CAPTURE(plain);
    CHECK_FALSE(Compiled(plain).unit().hasTypesOrJsx);
  }
  CHECK(textsOf(Compiled("a < b > (c); x = <d />"), SiteKind::Call) == Texts{"<d />"});
}

TEST_CASE("ordinary JavaScript never asks for the second parser") {
  const Parser real = runtime::duktapeParser();
  const Parser watched = [&](std::string_view source, std::string_view goal, std::string_view settings) {
    CHECK(settings.empty());
    return real(source, goal, settings);
  };
  for (const char* source : {"import a from 'a'; a ? 1 : 2", "await f({a: 1})", "for await (a of {b: 1});",
                             "console.log('a';", "f(a < b, c > d)", "eval"}) {
    Tables tables;
    compile(source, {}, watched, tables);
  }
}

TEST_CASE("the reading that gets further gives the error") {
  CHECK(faultOf("let a: number = 1;\nf(a b);") == "2:5 Unexpected identifier 'b'");
  CHECK(faultOf("f({a: 1 b: 2});\nlet c: number;") == "1:9 Unexpected identifier 'b'");
  CHECK(faultOf("f(<a>\n  <b>\n</c></a>);") == "3:1 Expected corresponding JSX closing tag for <b>");
  CHECK(faultOf("f(<a>\n  <b>\n</a>);") == "3:5 A JSX tag before this place is never closed");
  CHECK(faultOf("import a from 'a';\nlet b: A;\nlet c = ;") == "3:9 Unexpected token ';'");
  CHECK(faultOf("let a: = 1;", "main.ts") == "1:8 Unexpected token '='");
  CHECK(faultOf("let a: string = ‘b’;", "main.ts").starts_with("1:17 ‘ is a curly quote"));
  CHECK(faultOf("function f(a: 1) {\n  await g();\n}").starts_with("2:3 await is only valid in async"));
  CHECK(faultOf("let a: A; let a: B;") == "1:15 Identifier 'a' has already been declared");
  CHECK(faultOf("let a: A = " + repeated("[", 5000), "main.ts").ends_with("nested too deeply"));
  CHECK_FALSE(Compiled("let a: number", {.goal = Goal::Eval}).succeeded());
}

TEST_CASE("what TypeScript has and cannot run here is refused by name") {
  for (const char* name : {"main.js", "main.ts"}) {
    CHECK(faultOf("class A {\n  @log m() {}\n}", name) == "2:3 Decorators are not supported");
    CHECK(faultOf("class A { accessor b = 1 }", name).ends_with("`accessor` fields are not supported"));
  }
  CHECK(Compiled("@Component() class A {}").diagnostic().kind == Diagnostic::Kind::Unsupported);
}

}  // namespace
}  // namespace loopscope::compile
