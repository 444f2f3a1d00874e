// What the recorded cases cannot show: how runs end, and sources as people really save them.

#include <doctest/doctest.h>

#include <string>

#include "compiling.h"
#include "support/running.h"

namespace loopscope::compile {
namespace {

TEST_CASE("a byte order mark, CRLF and no-break spaces change nothing") {
  CHECK(printed(run("\uFEFFconst\u00A0a =\u00A0`x\r\ny`;\r\n\u00A0\u00A0console.log(a.length);\r\n")) == "3");
  CHECK(printed(run("\uFEFF#!/usr/bin/env node\r\nconsole.log(1)")) == "1");
}

TEST_CASE("a script with top-level await or imports runs as a module") {
  const trace::Trace trace = run("import { a } from './a.js'; console.log(await a, this);",
                                 {{"a.js", "export const a = Promise.resolve(1);"}});
  CHECK(printed(trace) == "1 undefined");
  CHECK(trace.outcome.ranAsModule != 0);
}

TEST_CASE("an import that is not exported stops the program before it starts") {
  const trace::Trace trace = run("import { b } from './a.js';", {{"a.js", "console.log('ran');"}});
  CHECK(printed(trace).empty());
  CHECK(trace::consoleLines(trace).at(0).text.find("does not provide an export named 'b'") !=
        std::string::npos);
}

TEST_CASE("an import that cannot be had is named with its line") {
  for (const char* host : {"// host: browser", "// host: node"}) {
    const trace::Trace trace = run(std::string(host) + "\nimport a from 'axios';");
    CHECK(reasonNames(trace, "axios"));
    CHECK(trace.ranges[trace.outcome.range].line == 2);
  }
  const trace::Trace missing = run("\nimport './a.js';");
  const trace::ConsoleLine report = trace::consoleLines(missing).at(0);
  CHECK(report.text.starts_with("Uncaught TypeError: Cannot find module './a.js'"));
  CHECK(missing.ranges[missing.stepEvent(report.step).range].line == 2);
}

TEST_CASE("a CommonJS file has its own variables, and may return") {
  CHECK(printed(runInNode("var a = 1; console.log(globalThis.a, this === exports); return; a();")) ==
        "undefined true");
}

TEST_CASE("what is unsupported is refused on its line, and no catch hides that") {
  for (const char* code : {"eval('Intl')", "(function f() { return f.caller; })()"}) {
    CAPTURE(code);
    const trace::Trace trace =
        run(std::string("console.log(1);\ntry { ") + code + " } catch { console.log(2); }");
    CHECK(printed(trace) == "1");
    CHECK(trace.outcome.ending == trace::Ending::Refused);
    CHECK(trace.ranges[trace.outcome.range].line == 2);
  }
}

TEST_CASE("an empty counting loop ends, and takes its time") {
  CHECK(printed(run("const start = Date.now(); for (var i = 0; i < 1e9; i++) {}"
                    "console.log(i, Date.now() - start > 100)")) == "1000000000 true");
}

TEST_CASE("code as deep and as wide as the limits allow runs") {
  CHECK(printed(run("console.log(" + repeated("(() => ", 150) + "1" + repeated(")()", 150) + ")")) == "1");
  CHECK(printed(run(repeated("for (const a of [1]) {", 60) + "console.log(a)" + repeated("}", 60))) == "1");
  CHECK(printed(run("console.log(0" + repeated(" + 1", 700) + ")")) == "700");
  CHECK(printed(run("let a = 0; console.log(a" + repeated(" + 2 - 1", 350) + ")")) == "350");
  CHECK(printed(run("if (0);" + repeated("else if (0);", 300) + "else console.log(1)")) == "1");
  CHECK(printed(run("console.log(((...all) => all.length)(" + repeated("1,", 1000) + "))")) == "1000");
}

}  // namespace
}  // namespace loopscope::compile
