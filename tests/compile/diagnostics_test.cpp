#include <doctest/doctest.h>

#include <initializer_list>
#include <string>
#include <utility>

#include "compiling.h"

namespace loopscope::compile {
namespace {

using Kind = Diagnostic::Kind;
using Cases = std::initializer_list<std::pair<const char*, const char*>>;

/// Each source fails with a message that starts with its words.
void checkRefusals(Kind kind, Cases cases) {
  for (const auto& each : cases) {
    const std::string source = each.first;
    CAPTURE(source);
    const Compiled compiled(source);
    REQUIRE_FALSE(compiled.succeeded());
    CHECK(compiled.diagnostic().kind == kind);
    CHECK(compiled.diagnostic().message.substr(0, std::string(each.second).size()) == each.second);
  }
}

TEST_CASE("syntax errors are worded as V8 words them") {
  checkRefusals(Kind::Syntax,
                {
                    {"console.log('a';", "missing ) after argument list"},
                    {"f({a: 1 b: 2})", "Unexpected identifier 'b'"},
                    {"if (a) {", "Unexpected end of input"},
                    {"a = ;", "Unexpected token ';'"},
                    {"let a = [1 2]", "Unexpected number"},
                    {"let a = 'open", "Invalid or unexpected token"},
                    {"`${a b}`", "Missing } in template expression"},
                    {"let a; let a;", "Identifier 'a' has already been declared"},
                    {"const a;", "Missing initializer in const declaration"},
                    {"let [a];", "Missing initializer in destructuring declaration"},
                    {"function () {}", "Function statements require a function name"},
                    {"1 = 2", "Invalid left-hand side in assignment"},
                    {"1++", "Invalid left-hand side expression in postfix operation"},
                    {"[a + 1] = b", "Invalid destructuring assignment target"},
                    {"return 1", "Illegal return statement"},
                    {"break away", "Undefined label 'away'"},
                    {"-1 ** 2", "Unary operator used immediately before exponentiation"},
                    {"function f() { await g() }", "await is only valid in async functions"},
                    {"function f() { log(await g()) }", "await is only valid in async functions"},
                    {"class A { m() { this.#x } }", "Private field '#x' must be declared"},
                    {"class A { constructor() { super() } }", "'super' keyword unexpected here"},
                    {"'use strict'; with (a) {}", "Strict mode code may not include a with statement"},
                    {"/(/", "Invalid regular expression: /(/: Unterminated group"},
                });
}

TEST_CASE("text that is not JavaScript is named") {
  checkRefusals(Kind::Syntax, {
                                  {"console.log(“hi”)", "“ is a curly quote"},
                                  {"console.log('hi’)", "’ is a curly quote"},
                                  {"a – b", "– is a typographic dash"},
                                  {"f（）", "（ is a full-width character"},
                                  {"let a\u200b = 1", "There is an invisible character here (U+200B)"},
                                  {"```js\nlet a = `x`;\n```", "The ``` lines are Markdown"},
                                  {"<div>hi</div>", "This looks like HTML"},
                                  {"log('caf\xE9')", "The file is not UTF-8"},
                                  {"\xFF\xFEl", "The file is not UTF-8"},
                              });
}

TEST_CASE("what cannot run is refused by name") {
  checkRefusals(Kind::Unsupported, {
                                       {"new Intl.NumberFormat()", "Intl is not supported"},
                                       {"{ using file = open(); }", "`using` declarations are not"},
                                       {"import a from 'a.json' with {type: 'json'}", "Import attributes"},
                                   });
  CHECK(Compiled("if (typeof Intl === 'object') Intl.Collator()").succeeded());
  CHECK(Compiled("const Intl = {}; Intl.mine").succeeded());
}

TEST_CASE("a diagnostic counts lines, and columns in UTF-16 units") {
  const Compiled compiled("\uFEFF// one\r\n// two\rlog('😀', Intl)");
  CHECK(compiled.diagnostic().range.line == 3);
  CHECK(compiled.diagnostic().range.column == 11);
}

TEST_CASE("an inline script's diagnostic is placed in its file") {
  const Compiled compiled("a b", {.origin = {.start = 40, .line = 5, .column = 9}});
  CHECK(compiled.diagnostic().range.start == 42);
  CHECK(compiled.diagnostic().range.line == 5);
  CHECK(compiled.diagnostic().range.column == 11);
}

TEST_CASE("a failure leaves nothing in the tables") {
  const Compiled compiled("function f() { for (;;) {} } Intl");
  CHECK(compiled.tables.functions.empty());
  CHECK(compiled.tables.scopes.empty());
  CHECK(compiled.tables.units.empty());
}

TEST_CASE("a source that is too long or too deep is refused") {
  CHECK(Compiled(std::string(kMaxSourceBytes, ' ')).succeeded());
  CHECK(Compiled(repeated("[", 200) + repeated("]", 200)).succeeded());
  CHECK(Compiled("p" + repeated(".then(f)", 350)).succeeded());
  for (const std::string& source :
       {std::string(kMaxSourceBytes + 1, ' '), repeated("[", 201) + repeated("]", 201), repeated("(", 50'000),
        repeated("!", 50'000) + "a", repeated("a=>", 50'000) + "a", "a" + repeated("+a", 900),
        "a" + repeated("+a", 50'000), repeated("if(a)", 40'000) + ";"}) {
    CAPTURE(source.substr(0, 12));
    const Compiled compiled(source);
    REQUIRE_FALSE(compiled.succeeded());
    CHECK(compiled.diagnostic().kind == Kind::Limit);
  }
}

}  // namespace
}  // namespace loopscope::compile
