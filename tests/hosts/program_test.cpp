#include <doctest/doctest.h>

#include "program/header_comments.h"
#include "program/program_json.h"
#include "support/running.h"

using namespace loopscope;

namespace {

Program withHeader(std::string code) {
  Program program;
  program.code = std::move(code);
  REQUIRE_FALSE(applyHeaderComments(program));
  return program;
}

}  // namespace

TEST_CASE("header comments set up the run") {
  const Program program = withHeader(
      "// host: node\n// pool: 2\n// click: ul > li @ 200\n// type: #name \"Ada L\" @ 300ms\n"
      "// key: #name Enter @ 400\n// network: a.json latency 300 ms status 404\n// cost: slow 100 ms\n");
  CHECK(program.host == trace::Host::Node);
  CHECK(program.poolSize == 2);
  REQUIRE(program.inputs.size() == 3);
  CHECK(program.inputs[0].selector == "ul > li");
  CHECK(program.inputs[1].text == "Ada L");
  CHECK(program.inputs[1].time == 300);
  CHECK(program.inputs[2].text == "Enter");
  CHECK(program.network.at(0).latencies == std::vector{300.0});
  CHECK(program.network.at(0).statuses == std::vector{404});
  CHECK(program.costs.at(0).function == "slow");
}

TEST_CASE("header comments script requests and stdin") {
  const Program program = withHeader(
      "// request: POST /users {\"mail\":\"a@b\"} @ 20\n// request: GET /slow @ 10 repeat 3 every 5\n"
      "// stdin: \"Ada @ home\" @ 100\n// stdin: end @ 200\n// request: GET /users\n");
  std::vector<std::string> inputs;
  for (const Input& input : program.inputs)
    inputs.push_back(
        text::concat(enums::name(input.kind), ' ', input.text, ' ', static_cast<int>(input.time)));
  std::ranges::sort(inputs);
  CHECK(inputs == std::vector<std::string>{"endOfInput  200", "line Ada @ home 100", "request GET /slow 10",
                                           "request GET /slow 15", "request GET /slow 20",
                                           R"(request POST /users {"mail":"a@b"} 20)"});
}

TEST_CASE("header comments script every input to a page") {
  const auto read = [](std::string_view written) {
    const Input input = withHeader(text::concat("// ", written, " @ 100")).inputs.at(0);
    return text::concat(enums::name(input.kind), '|', input.selector, '|', input.text);
  };
  CHECK(read("click: #box 10,20") == "click|#box 10,20|");
  CHECK(read("dblclick: li") == "doubleClick|li|");
  CHECK(read("hover: nav a") == "move|nav a|");
  CHECK(read("move: 1,2 to 30,40 over 50") == "move|1,2|30,40 over 50");
  CHECK(read("drag: #box to #bin") == "drag|#box|#bin");
  CHECK(read("scroll: to 300") == "scroll||300");
  CHECK(read("wheel: ul li 0,-120") == "wheel|ul li|0,-120");
  CHECK(read("resize: 320x240 over 100") == "resize||320x240 over 100");
  CHECK(read("key: Escape") == "key||Escape");
  CHECK(read(R"(type: "a b")") == "type||a b");
  CHECK(read("tab: hidden") == "hide||");
  CHECK(read("tab: visible") == "show||");
  CHECK(read(R"(message: chat "{"n": 1}")") == R"(message|chat|{"n": 1})");
  CHECK(read("message: chat close") == "disconnect|chat|");
}

TEST_CASE("a network rule holds a sequence of answers") {
  const NetworkRule rule =
      withHeader("// network: /api status 500, fail,200 latency 10,20 chunks 3 every 40 echo").network.at(0);
  CHECK(rule.statuses == std::vector{500, NetworkRule::kFails, 200});
  CHECK(rule.latencies == std::vector{10.0, 20.0});
  CHECK(rule.chunks == 3);
  CHECK(rule.chunkGap == 40);
  CHECK(rule.echoes);
}

TEST_CASE("a timed input or a rule that makes no sense is an error, and prose is not") {
  const auto isWrong = [](std::string_view comment) {
    Program program{.code = text::concat("// ", comment)};
    return applyHeaderComments(program).has_value();
  };
  for (const std::string comment :
       {"drag: #box @ 1", "scroll: to far @ 1", "move: to 1,1 over ever @ 1", "wheel: #list @ 1",
        "resize: 0x10 @ 1", "key: #name @ 1", "tab: away @ 1", "message: chat @ 1", "network: a status 200,",
        "network: a every 5", "network: a chunks 0"})
    CHECK_MESSAGE(isWrong(comment), comment);
  for (const std::string comment : {"scroll: throttled below", "resize: see @media", "message: to a@b.org"})
    CHECK_MESSAGE(!isWrong(comment), comment);
}

TEST_CASE("a header reads the same with a byte order mark, CRLF and no-break spaces") {
  CHECK(withHeader("\uFEFF//\u00A0host:\u00A0node\r\n\r\nx()").host == trace::Host::Node);
}

TEST_CASE("ordinary comments are not settings") {
  const Program program = withHeader("// type: module\n// cost: O(n)\n// note: hi\nx();\n// host: node\n");
  CHECK_FALSE(program.host);
  CHECK(program.inputs.empty());
}

TEST_CASE("a setting that cannot be read is refused, with its line and an example") {
  const trace::Trace trace = run("// A lesson\n// click: #go\nconsole.log(1)");
  CHECK(trace.outcome.ending == trace::Ending::Refused);
  CHECK(trace.ranges[trace.outcome.range].line == 2);
  CHECK(reasonNames(trace, "#button @ 200"));
}

TEST_CASE("a path never leaves the program's folder") {
  CHECK(resolvePath("./a/../b.js", "lib/main.js") == "lib/b.js");
  CHECK(resolvePath("/b.js", "lib/main.js") == "b.js");
  CHECK_FALSE(resolvePath("../b.js", "main.js"));
  CHECK_FALSE(resolvePath("a/../../b.js"));
}

TEST_CASE("the host chosen beside the program wins over its header") {
  const trace::Trace trace = hosts::simulate(
      programFromJson(R"js({"host": "browser", "code": "// host: node\nconsole.log(typeof window)"})js"));
  CHECK(printed(trace) == "object");
}
