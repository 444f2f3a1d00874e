#include <doctest/doctest.h>

#include "base/json.h"
#include "support/running.h"
#include "teach/export/step_json.h"
#include "teach/narration/outcome_notice.h"

using namespace loopscope;
using Kind = trace::LoadFailureKind;

namespace {

const decltype(Program::files) kFiles{{"a.js", "export const x = 1;"},
                                      {"b.js", "export const x = 2;"},
                                      {"both.js", "export * from './a.js';\nexport * from './b.js';"},
                                      {"imports.js", "\n\nimport './gone.js';"},
                                      {"scripts.js", "\nimportScripts('gone.js');"},
                                      {"broken.json", "{"}};

trace::Trace runPage(std::string html, std::string code = {}, decltype(Program::files) files = kFiles) {
  return hosts::simulate({.code = std::move(code), .html = std::move(html), .files = std::move(files)});
}

// "gone.js at main.js:2"
std::string failureOf(const trace::Trace& trace, Kind expected = Kind::Missing) {
  const trace::LoadFailure& failure = trace.outcome.loadFailure;
  CHECK(failure.kind == expected);
  const trace::Range& range = trace.ranges[failure.range];
  return text::concat(trace.text(failure.file), " at ", trace.text(trace.files[range.file].name), ':',
                      range.line);
}

}  // namespace

TEST_CASE("a file that is missing is named with the line that asks for it") {
  CHECK(failureOf(run("\nimport './gone.js';")) == "./gone.js at main.js:2");
  CHECK(failureOf(run("import './imports.js';", kFiles)) == "./gone.js at imports.js:3");
  CHECK(failureOf(run("\nimport('./gone.js');")) == "./gone.js at main.js:2");
  CHECK(failureOf(run("\nnew Worker('gone.js');")) == "gone.js at main.js:2");
  CHECK(failureOf(run("new Worker('imports.js', {type: 'module'});", kFiles)) == "./gone.js at imports.js:3");
  CHECK(failureOf(run("new Worker('scripts.js');", kFiles)) == "gone.js at scripts.js:2");
  CHECK(failureOf(runInNode("require('./gone');")) == "./gone at main.js:2");
  CHECK(failureOf(runInNode("import './gone.js';")) == "./gone.js at main.js:2");
  CHECK(failureOf(runInNode("import './gone.cjs';")) == "./gone.cjs at main.js:2");
  CHECK(failureOf(runPage("<script>1</script>\n<SCRIPT\nsrc=gone.js></script>")) ==
        "gone.js at index.html:2");
  CHECK(failureOf(runPage("<p>",
                          "const s = document.createElement('script');\ns.src = 'gone.js';\n"
                          "document.body.append(s);")) == "gone.js at main.js:3");
}

TEST_CASE("a file that is there can still fail to load or link") {
  CHECK(failureOf(run("\nimport {y} from './a.js';", kFiles), Kind::MissingExport) == "./a.js at main.js:2");
  CHECK(failureOf(run("\nexport {y} from './a.js';", kFiles), Kind::MissingExport) == "./a.js at main.js:2");
  CHECK(failureOf(run("import {x} from './both.js';", kFiles), Kind::AmbiguousExport) ==
        "./both.js at main.js:1");
  CHECK(failureOf(run("// network: a.js fail\nnew Worker('a.js');", kFiles), Kind::Undelivered) ==
        "a.js at main.js:2");
  CHECK(failureOf(run("// host: node\nrequire('./broken.json');", kFiles), Kind::InvalidJson) ==
        "broken.json at main.js:2");
}

TEST_CASE("a failure that the program handles is its own business") {
  for (const char* code : {"import('./gone.js').catch(() => {})", "new Worker('gone.js').onerror = () => {}",
                           "new Worker('scripts.js').onerror = () => {}", "fetch('gone.json')",
                           "onunhandledrejection = (e) => e.preventDefault(); import('./gone.js')",
                           "// host: node\ntry { require('./gone') } catch {} throw new Error('other')",
                           "// host: node\nprocess.on('uncaughtException', () => {}); require('./gone')"}) {
    CAPTURE(code);
    CHECK_FALSE(trace::hasLoadFailure(run(code, kFiles).outcome));
  }
  CHECK_FALSE(trace::hasLoadFailure(runPage("<script src=gone.js onerror='1'></script>").outcome));
}

TEST_CASE("the outcome's JSON gives a load failure's sentence and place, and keeps the exit status") {
  const trace::Trace trace = run("console.log('on');\nnew Worker('gone.js');");
  const json::Document document(teach::outcomeJson(trace, teach::Catalogue::english()));
  const json::Value outcome = document.root();
  CHECK(outcome["loadFailed"].boolean());
  CHECK(outcome["say"].string() ==
        "There is no gone.js among the program's files, so loading it at line 2 fails.");
  CHECK(outcome["file"].string() == "main.js");
  CHECK(outcome["line"].integer() == 2);
  CHECK(outcome["status"].integer(-1) == 0);
  CHECK(teach::outcomeNotice(trace, teach::Catalogue("zh-Hant")).say.find("載入失敗") != std::string::npos);
}

TEST_CASE("the reason that stopped a run comes before its load failure") {
  const trace::Trace trace = run("new Worker('gone.js');\nsetTimeout(() => new SharedWorker('a.js'), 99);");
  const teach::OutcomeNotice notice = teach::outcomeNotice(trace);
  CHECK(trace.ranges[notice.range].line == 2);
  CHECK(notice.say.find("SharedWorker") < notice.say.find("gone.js"));
  CHECK(notice.say.find("gone.js") != std::string::npos);
}

TEST_CASE("a program for the browser is offered the switch") {
  for (const char* code : {"document.title", "window.x = 1", "setTimeout(() => requestAnimationFrame(f))",
                           "(async () => alert(1))()", "await 0; localStorage.x"}) {
    CAPTURE(code);
    const trace::Outcome outcome = runInNode(code).outcome;
    CHECK(outcome.wantsBrowser == 1);
    CHECK(outcome.wantsNode == 0);
  }
  for (const char* code : {"typeof document", "try { window } catch {}", "misspelt"}) {
    CHECK(runInNode(code).outcome.wantsBrowser == 0);
  }
}

TEST_CASE("markup may name the program's code, or a file of the same name") {
  const std::string log = "console.log(typeof this, document.querySelectorAll('p').length);";
  CHECK(printed(runPage("<script src=main.js></script><p>", log)) == "object 0");
  CHECK(printed(runPage("<script src='./main.js?v=2'></script><p>", log)) == "object 0");
  CHECK(printed(runPage("<script type=module src=main.js></script><p>", log)) == "undefined 1");
  CHECK(printed(runPage("<script src=main.js></script><p>", "", {{"main.js", log}})) == "object 0");
}
