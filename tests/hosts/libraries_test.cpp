#include <doctest/doctest.h>

#include <algorithm>

#include "support/running.h"

namespace loopscope {
namespace {

constexpr const char* kKit = R"(globalThis.Kit = {
  twice(f) { return this.inner(f) + this.inner(f); },
  inner(f) { for (let i = 0; i < 50; i++); return f(); },
  later(f) { setTimeout(function fire() { f(); }, 5); },
  async wait(f) { await new Promise((done) => setTimeout(done, 5)); return f(); },
  get size() { return 3; },
  fail() { return null.x; },
  features() { return [typeof indexedDB, 'serviceWorker' in navigator, 'fetch' in window].join(); },
  open() { return indexedDB.open('a'); },
  listen(count) { for (let i = 0; i < count; i++) addEventListener(i ? 'e' + i : 'beforeprint', () => {}); },
  make(text) { return new Function('f', text); },
  Base: class { constructor() { this.kind = new.target.name; } },
};)";

trace::Trace runWithKit(const std::string& code) {
  return run("import './kit.min.js';\n" + code, {{"kit.min.js", kKit}});
}

trace::Trace runMarkup(std::string html) {
  Program program;
  program.isMarkupOnly = true;
  program.html = std::move(html);
  return hosts::simulate(program);
}

// The frames that are called in a step of their own.
std::string callsOf(const trace::Trace& trace) {
  std::vector<std::string> names;
  for (const std::uint32_t index : trace.steps) {
    if (const trace::Event& event = trace.events[index]; event.is(trace::EventKind::Call))
      names.emplace_back(trace.text(trace.frames[event.frame()].name));
  }
  return text::join(names, ", ");
}

std::string cardsOf(const trace::Trace& trace, trace::Queue queue) {
  std::vector<std::string> names;
  for (const trace::Job& job : trace.jobs.rows) {
    if (job.queue == queue && job.library != 0)
      names.emplace_back(trace.text(job.callback != 0 ? job.callback : job.library));
  }
  return text::join(names, ", ");
}

std::string notesOf(const trace::Trace& trace) {
  std::vector<std::string> details;
  for (const trace::Event& event : trace.events) {
    if (event.is(trace::EventKind::Note)) details.emplace_back(trace.text(event.noteDetail()));
  }
  return text::join(details, ", ");
}

TEST_CASE("a library is one frame, with no steps inside") {
  const trace::Trace trace = runWithKit("Kit.twice(function mine() { return 1; });");
  CHECK(callsOf(trace) == "(module), kit.min.js: Kit.twice, mine, mine");
  CHECK(trace.files.rows.size() == 2);
}

TEST_CASE("a library's getter has no step unless it does something") {
  const trace::Trace trace = runWithKit("console.log(Kit.size);");
  CHECK(printed(trace) == "3");
  CHECK(callsOf(trace) == "(module), console.log");
}

TEST_CASE("a library's jobs are cards that name it") {
  const trace::Trace timer = runWithKit("Kit.later(function mine() {});");
  CHECK(cardsOf(timer, trace::Queue::Timer) == "kit.min.js: fire");
  CHECK(callsOf(timer) == "(module), kit.min.js: Kit.later, kit.min.js: fire, mine");

  const trace::Trace await = runWithKit("console.log(await Kit.wait(() => 4));");
  CHECK(printed(await) == "4");
  CHECK(cardsOf(await, trace::Queue::Microtask) == "kit.min.js: Kit.wait");
}

TEST_CASE("React's render waits in a message task, and Vue's in a microtask") {
  const trace::Trace react = run(
      "import {createRoot} from 'react-dom/client'; createRoot(document.createElement('p')).render('a');");
  CHECK(cardsOf(react, trace::Queue::Message) == "React");
  CHECK(notesOf(react) == "react-dom 19.3.1, react 19.3.1");

  const trace::Trace vue =
      run("import {ref, watch} from 'vue'; const a = ref(); watch(a, () => {}); a.value = 1;");
  CHECK(cardsOf(vue, trace::Queue::Microtask) == "Vue: flushJobs");
  REQUIRE(vue.libraryPacks.size() == 1);
  CHECK(vue.text(vue.libraryPacks.front()) == "library-vue.js");
}

TEST_CASE("code that a library writes is a part of it") {
  const trace::Trace trace =
      runWithKit("const made = Kit.make('let a = 1; return f() + a'); made(function mine() {});");
  CHECK(callsOf(trace) == "(module), kit.min.js: Kit.make, kit.min.js: made, mine");
}

TEST_CASE("the learner's class can extend a library's") {
  CHECK(printed(runWithKit("class A extends Kit.Base {} console.log(new A().kind, Kit.twice.length);")) ==
        "A 1");
}

TEST_CASE("an error in a library names it, and the learner's line") {
  CHECK(printed(runWithKit("try { Kit.fail(); } catch (error) { console.log(error.stack); }"))
            .ends_with("at Kit.fail (kit.min.js)\n    at main.js:2:11"));
}

TEST_CASE("what is not simulated looks absent to a library alone") {
  CHECK(printed(runWithKit("console.log(Kit.features(), typeof indexedDB);")) ==
        "undefined,false,true object");
  const trace::Trace use = runWithKit("Kit.open();");
  CHECK(use.outcome.ending == trace::Ending::Refused);
  CHECK(reasonNames(use, "indexedDB is not supported. kit.min.js asked for it"));
}

TEST_CASE("a library's many listeners share a card, and raise no warning") {
  const trace::Trace trace = runWithKit("Kit.listen(40);");
  CHECK(trace.outcome.deafListener.type == 0);
  CHECK(std::ranges::count_if(trace.steps, [&](std::uint32_t index) {
          return trace.events[index].is(trace::EventKind::Wait, trace::EventKind::Cancel);
        }) == 1);
}

TEST_CASE("a library of the program's own may be larger than its code, up to a limit") {
  const auto comment = [](std::size_t kilobytes) { return "//" + std::string(kilobytes * 1024, 'a'); };
  CHECK(printed(run("import './a.min.js';", {{"a.min.js", "console.log(1);" + comment(260)}})) == "1");
  CHECK(reasonNames(run("import './a.min.js';", {{"a.min.js", comment(2048)}}), "the limit is 2048 KB"));
}

TEST_CASE("a page finds packages in its own node_modules") {
  CHECK(printed(run("import sum, {b} from '@a/esm'; console.log(sum, b);",
                    {{"node_modules/@a/esm/package.json", R"({"exports": {"import": "./m.js"}})"},
                     {"node_modules/@a/esm/m.js", "export {default} from 'cjs'; export * from './b';"},
                     {"node_modules/@a/esm/b.js", "export const b = 2;"},
                     {"node_modules/cjs/index.js", "module.exports = require('./n.json') + 1;"},
                     {"node_modules/cjs/n.json", "4"}})) == "5 2");
}

TEST_CASE("the addresses of CDNs lead to the packs") {
  for (const char* address :
       {"https://esm.sh/preact@10/hooks?dev", "https://unpkg.com/preact@10.5.0/hooks/dist/hooks.module.js",
        "https://cdn.jsdelivr.net/npm/preact/hooks/+esm", "https://cdn.skypack.dev/preact/hooks",
        "https://cdnjs.cloudflare.com/ajax/libs/preact/10.5.0/hooks.module.js"}) {
    CAPTURE(address);
    CHECK(printed(run(text::concat("import {useId} from '", address, "'; console.log(typeof useId);"))) ==
          "function");
  }
  const trace::Trace page =
      runMarkup(R"(<script src="https://unpkg.com/lodash@4.17.21/lodash.min.js"></script>
    <script type="importmap">{"imports": {"sum": "https://esm.sh/lodash/sum.js"}}</script>
    <script type="module">import sum from 'sum'; console.log(sum === _.sum);</script>)");
  CHECK(printed(page) == "true");
  CHECK(notesOf(page) == "lodash 4.18.1, lodash 4.17.21");
}

TEST_CASE("any other package is refused, with the list of those that exist") {
  constexpr const char* kList = "react, react-dom, preact, vue, rxjs, lodash, jquery, express";
  CHECK(reasonNames(run("import 'axios';"), kList));
  CHECK(reasonNames(runInNode("require('axios');"), kList));
  CHECK(reasonNames(runMarkup("<script src='https://example.com/a.js'></script>"), kList));
  CHECK(reasonNames(run("import 'preact/debug';"), "preact, preact/hooks"));
  CHECK(reasonNames(run("import 'https://esm.sh/vue@2';"), "Version 2 of vue"));
  CHECK(run("import 'express';").outcome.wantsNode == 1);
}

}  // namespace
}  // namespace loopscope
