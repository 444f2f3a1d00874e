#include "teach/orders/orders.h"

#include <random>
#include <set>

#include "base/json.h"
#include "base/text.h"
#include "teach/orders/line_diff.h"
#include "teach/support.h"

namespace loopscope::teach {
namespace {

// Each order as one string. Every one must come back when its choices are replayed.
Lines ordersOf(Program program, std::string_view cause = {}) {
  const Runner runner = runnerOf(std::move(program));
  const Orders found = findOrders(runner);
  CHECK(found.complete);
  Lines orders;
  for (const Order& order : found.orders) {
    CHECK(trace::output(runner(order.choices)) == order.output);
    checkSays(order.why, orders.empty() ? "usually does" : cause);
    orders.push_back(text::join(order.output, " "));
  }
  return orders;
}

Lines ordersOf(const char* code, std::string_view cause = {}) {
  return ordersOf(programOf(code), cause);
}

constexpr const char* kManyRaces = R"(
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }) => console.log('m' + data);
  for (let i = 0; i < 6; i++) { setTimeout(() => console.log('t' + i)); port2.postMessage(i); })";

TEST_CASE("a 0 ms timer races with a frame") {
  CHECK(
      ordersOf("setTimeout(() => console.log('timer'));\nrequestAnimationFrame(() => console.log('frame'));",
               "The frame comes") == Lines{"timer frame", "frame timer"});
}

TEST_CASE("a timer races with a port message") {
  CHECK(ordersOf(R"(const { port1, port2 } = new MessageChannel();
                    port1.onmessage = () => console.log('message');
                    setTimeout(() => console.log('timer'));
                    port2.postMessage(1);)",
                 "different task queues") == Lines{"timer message", "message timer"});
}

TEST_CASE("two fetches race") {
  CHECK(ordersOf("fetch('a').then(() => console.log('a'));\nfetch('b').then(() => console.log('b'));",
                 "The reply from b arrives before the reply from a") == Lines{"a b", "b a"});
}

TEST_CASE("Node's top-level timeout races with an immediate") {
  CHECK(ordersOf("// host: node\nsetTimeout(() => console.log('timeout'));\n"
                 "setImmediate(() => console.log('immediate'));",
                 "1 ms has not yet passed") == Lines{"timeout immediate", "immediate timeout"});
}

TEST_CASE("two workers race") {
  Program program = programOf(R"(
    for (const name of ['a', 'b']) new Worker('w.js').onmessage = () => console.log(name);)");
  program.files["w.js"] = "postMessage(1);";
  CHECK(ordersOf(program, "own pace") == Lines{"a b", "b a"});
}

TEST_CASE("two jobs of the thread pool race") {
  CHECK(ordersOf("// host: node\nfor (const name of ['a', 'b'])\n"
                 "  require('crypto').pbkdf2('x', 'y', 1000, 8, 'sha1', () => console.log(name));",
                 "The pool takes") == Lines{"a b", "b a"});
}

TEST_CASE("what the standards order has one order") {
  CHECK(ordersOf("setTimeout(() => console.log('a'), 5); setTimeout(() => console.log('b'), 5);") ==
        Lines{"a b"});
  CHECK(ordersOf("setTimeout(() => console.log('timer')); queueMicrotask(() => console.log('microtask'));") ==
        Lines{"microtask timer"});
  CHECK(ordersOf("// host: node\nsetTimeout(() => { setTimeout(() => console.log('timeout'));"
                 "setImmediate(() => console.log('immediate')); });") == Lines{"immediate timeout"});
}

TEST_CASE("what is due well apart is not a race") {
  CHECK(ordersOf("setTimeout(() => console.log('late'), 1000); setTimeout(() => console.log('soon'));") ==
        Lines{"soon late"});
  CHECK(ordersOf("setTimeout(() => console.log('timer'), 1000); requestAnimationFrame(() => "
                 "console.log('frame'));") == Lines{"frame timer"});
}

TEST_CASE("each bound cuts the search short, and it says so") {
  const Runner runner = runnerOf(programOf(kManyRaces));
  const Orders byRuns = findOrders(runner, Catalogue::english(), {.runs = 3});
  CHECK(byRuns.runs == 3);
  CHECK_FALSE(byRuns.complete);
  checkSays(summarize(byRuns), "there may be");

  const Orders byOrders = findOrders(runner, Catalogue::english(), {.orders = 4});
  CHECK(byOrders.orders.size() == 4);
  CHECK_FALSE(byOrders.complete);

  const Orders byEvents = findOrders(runner, Catalogue::english(), {.events = 1});
  CHECK(byEvents.runs == 1);
  CHECK_FALSE(byEvents.complete);
}

TEST_CASE("one order is no good news for a program that did not run properly") {
  // By way of JSON, as the page gets it from its worker.
  const auto summaryOf = [](const char* code) {
    return summarize(ordersFromJson(toJson(findOrders(runnerOf(programOf(code))))));
  };
  checkSays(summaryOf("import './absent.js'; console.log(1);"), "its order is unknown");
  checkSays(summaryOf("new Worker('absent.js');"), "its order is unknown");
  checkSays(summaryOf("console.log("), "its order is unknown");
  checkSays(summaryOf("console.log(1); null.x;"), "only the part that ran");
  checkSays(summaryOf("setInterval(() => {}, 1000);"), "only its beginning");
}

TEST_CASE("every order has a reason of its own, in every language") {
  for (const char* code : {kManyRaces, R"(let frames = 0;
      requestAnimationFrame(function draw() { console.log('frame'); if (++frames < 3) requestAnimationFrame(draw); });
      for (const ms of [10, 26, 42]) setTimeout(() => console.log('timer'), ms);)"}) {
    for (const Language& language : languages()) {
      const Orders found = findOrders(runnerOf(programOf(code)), Catalogue(language.tag));
      std::set<std::string> reasons;
      for (const Order& order : found.orders) reasons.insert(order.why);
      CHECK(found.orders.size() > 3);
      CHECK(reasons.size() == found.orders.size());
    }
  }
  checkSays(findOrders(runnerOf(programOf(kManyRaces))).orders.at(1).why,
            "The message (which prints “m0”) goes before the callback on line 4 (which prints “t0”)");
}

TEST_CASE("an order marks the line that moved, and not those that it pushed down") {
  const Orders found = findOrders(runnerOf(programOf(R"(console.log('start');
    setTimeout(() => { console.log('t1'); console.log('t2'); console.log('t3'); });
    requestAnimationFrame(() => console.log('frame'));)")));
  REQUIRE(found.orders.size() == 2);
  CHECK(found.orders[1].output == Lines{"start", "frame", "t1", "t2", "t3"});
  CHECK(found.orders[1].moved == std::vector<std::size_t>{1});
  CHECK(found.orders[0].moved == std::vector<std::size_t>{4});
  CHECK(found.orders[0].firstDifference == 1);
  CHECK(found.orders[1].firstDifference == 1);
}

TEST_CASE("of two lines that trade places, the early one has moved") {
  const LineDiff diff = diffLines(Lines{"a", "b"}, Lines{"b", "a"});
  CHECK(diff.inOther == std::vector<std::size_t>{0});
  CHECK(diff.inUsual == std::vector<std::size_t>{1});
}

std::size_t longestCommonLength(const Lines& left, const Lines& right) {
  std::vector<std::size_t> lengths(right.size() + 1);
  for (const std::string& line : left) {
    const std::vector<std::size_t> above = lengths;
    for (std::size_t i = 1; i < lengths.size(); ++i)
      lengths[i] = line == right[i - 1] ? above[i - 1] + 1 : std::max(above[i], lengths[i - 1]);
  }
  return lengths.back();
}

TEST_CASE("the lines that a diff leaves are a longest common subsequence") {
  std::minstd_rand random(1);
  const auto someLines = [&] {
    Lines lines(random() % 9);
    for (std::string& line : lines) line = std::to_string(random() % 4);
    return lines;
  };
  const auto without = [](Lines lines, const std::vector<std::size_t>& indexes) {
    for (auto index = indexes.rbegin(); index != indexes.rend(); ++index) {
      REQUIRE(*index < lines.size());
      lines.erase(lines.begin() + static_cast<std::ptrdiff_t>(*index));
    }
    return lines;
  };
  for (int round = 0; round < 1000; ++round) {
    const Lines usual = someLines();
    const Lines other = someLines();
    const LineDiff diff = diffLines(usual, other);
    const Lines common = without(usual, diff.inUsual);
    CHECK(common == without(other, diff.inOther));
    CHECK(common.size() == longestCommonLength(usual, other));
  }
}

TEST_CASE("the search makes one run at a time") {
  int runs = 0;
  const Runner runner = runnerOf(programOf(kManyRaces));
  OrderSearch search([&](const ChoiceScript& choices) { return ++runs, runner(choices); });
  CHECK(runs == 0);
  CHECK(search.advance());
  CHECK(runs == 1);
  CHECK(search.result().orders.size() == 1);
}

TEST_CASE("orders are written as JSON") {
  const json::Document document(toJson(findOrders(runnerOf(programOf("console.log('only')")))));
  CHECK(document.root()["complete"].boolean());
  CHECK(document.root()["summary"].string() == "No other order is possible");
  CHECK(document.root()["usualRun"].string() == "sound");
  CHECK(document.root()["orders"].at(0)["moved"].size() == 0);
  CHECK(document.root()["orders"].at(0)["output"].at(0).string() == "only");
}

TEST_CASE("a search that is given the usual run finds the same, without making it again") {
  const Runner runner = runnerOf(programOf(kManyRaces));
  const auto others = [&](const ChoiceScript& choices) {
    CHECK_FALSE(choices.empty());
    return runner(choices);
  };
  const auto usual = runSummaryFromJson(toJson(summaryOf(runner({}))));
  CHECK(toJson(findOrders(others, Catalogue::english(), {.runs = 9}, usual)) ==
        toJson(findOrders(runner, Catalogue::english(), {.runs = 9})));
  CHECK_FALSE(runSummaryFromJson("null"));
}

}  // namespace
}  // namespace loopscope::teach
