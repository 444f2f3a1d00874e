#include <doctest/doctest.h>

#include "support/running.h"

namespace loopscope {
namespace {

TEST_CASE("Express answers scripted requests, with a view engine from the program's node_modules") {
  const trace::Trace trace =
      run(R"js(// host: node
// request: POST /hello {"name":"Ada"} @ 10
// request: POST /hello name=Mina @ 20
// request: GET /other @ 30
const express = require('express');
express()
  .use((request, response, next) => {
    response.on('finish', () => console.log(response.statusCode, response.get('content-length')));
    next();
  })
  .use(express.json(), express.urlencoded())
  .post('/hello', (request, response) => response.render('hello.tiny', request.body))
  .listen(3000);)js",
          {{"views/hello.tiny", ""},
           {"node_modules/tiny/index.js", "exports.__express = (file, {name}, done) => done(null, name);"}});
  CHECK(printed(trace) == "200 3 200 4 404 144");
}

TEST_CASE("a package may require a module that is not simulated, until it needs a member") {
  const trace::Trace trace =
      run("// host: node\nconst shell = require('shell'); console.log(shell.canFork); shell.list();",
          {{"node_modules/shell/index.js", R"js(const processes = require('child_process');
            exports.canFork = !!processes.fork;
            exports.list = () => processes.execSync('ls');)js"}});
  CHECK(printed(trace) == "false");
  CHECK(reasonNames(trace, "child_process.execSync is not supported"));
}

TEST_CASE("a library finds its caller by counting call sites") {
  CHECK(printed(run("// host: node\n\nconsole.log(require('./where.min.js')());",
                    {{"where.min.js", R"js(function sites() {
                        Error.prepareStackTrace = (_, all) => all;
                        return new Error().stack;
                      }
                      module.exports = () => sites()[2].getLineNumber();)js"}})) == "3");
}

TEST_CASE("what only React's build for Node has is refused by name") {
  CHECK(reasonNames(runInNode("require('react-dom/server').renderToPipeableStream();"),
                    "renderToPipeableStream of react-dom/server is not supported"));
}

}  // namespace
}  // namespace loopscope
