#include <doctest/doctest.h>

#include "support/running.h"

namespace loopscope {
namespace {

TEST_CASE("an import finds a TypeScript file by its stem, but plain JavaScript must name plain JavaScript") {
  CHECK(printed(run("import './a'; import './b.js';",
                    {{"a.tsx", "console.log(1 as 1)"}, {"b.ts", "console.log(2)"}})) == "1 2");
  CHECK(printed(run("import './a'; let b: 1;", {{"a.js", "console.log(1)"}})) == "1");
  CHECK(trace::hasLoadFailure(run("import './a';", {{"a.js", "console.log(1)"}}).outcome));
}

TEST_CASE("CommonJS in TypeScript has `import =` and `export =`") {
  const trace::Trace trace =
      run("// host: node\nimport type {T} from './none'; import twice = require('./twice');\n"
          "import Unused = require('./none'); console.log(twice(2), typeof module);",
          {{"twice.ts", "export = twice; const two = 2; function twice(a: number) { return a * two; }"}});
  CHECK(printed(trace) == "4 object");
}

TEST_CASE("a worker may be written in TypeScript") {
  CHECK(printed(run("new Worker('w.ts').onmessage = ({data}) => console.log(data);",
                    {{"w.ts", "enum A { B = 3 } postMessage(<number>A.B);"}})) == "3");
  CHECK(printed(run(
            "// host: node\nnew (require('worker_threads').Worker)('./w.js').on('message', console.log);",
            {{"w.ts", "import {parentPort} from 'worker_threads'; parentPort!.postMessage(4);"}})) == "4");
}

TEST_CASE("an error in TypeScript names the learner's line and column") {
  const trace::Trace trace =
      run("type A = {\n  b: 1\n};\nfunction f<T>(a: T): never { throw new Error('c'); }\n"
          "try { f<A>({b: 1}); } catch (error: any) { console.log(error.stack); }");
  CHECK(printed(trace).ends_with("at f (main.js:4:36)\n    at main.js:5:7"));
}

TEST_CASE("scripts for Babel run once the page is parsed, and share the global React") {
  Program program;
  program.isMarkupOnly = true;
  program.html = R"(<script src="https://unpkg.com/@babel/standalone/babel.min.js"></script>
    <script type="text/babel" src="parts.jsx"></script>
    <script type="text/babel">console.log(Part());</script>
    <script>
      var React = {createElement: (tag) => tag};
      document.addEventListener('DOMContentLoaded', () => console.log('parsed'));
      addEventListener('load', () => console.log('loaded'));
    </script>)";
  program.files = {{"parts.jsx", "function Part() { return <hr />; }"}};
  CHECK(printed(hosts::simulate(program)) == "parsed hr loaded");
}

}  // namespace
}  // namespace loopscope
