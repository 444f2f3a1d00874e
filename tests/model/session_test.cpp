#include <doctest/doctest.h>

#include "using.h"

namespace loopscope::model {
namespace {

constexpr const char* kPoolWork = "require('crypto').pbkdf2('a', 'b', 1, 8, 'sha256', () => {});";

TEST_CASE_FIXTURE(Using, "typing runs once, after a pause, and whoever was at the end sees the new end") {
  open("console.log(1);");
  application.perform(Action::End);
  const int runsBefore = engine.runs;
  type("console.log(1);\nconsole.log(");
  wait(150);
  CHECK_FALSE(engine.pending(RequestKind::Run));
  settle();
  CHECK(engine.runs == runsBefore + 1);
  type("console.log(1);\nconsole.log(2);");
  settle();
  CHECK(output() == "1 2");
  CHECK(player.step() == player.lastStep());
}

TEST_CASE_FIXTURE(Using, "a key that is pressed right after an edit is for the new run") {
  open("console.log(1);");
  type("console.log(2);\ndebugger;");
  application.perform(Action::Continue);
  settle();
  CHECK(lineOf(player.replay().position()) == "main.js:2");
}

TEST_CASE_FIXTURE(Using, "the editor stays with the cursor after an edit, until the learner moves") {
  open(Program{.code = "import './util.js';", .files = {{"util.js", "console.log(1);"}}, .isModule = true});
  session.setBreakpoints({{"util.js", 1}});
  application.perform(Action::End);
  type("import './util.js';\nfor (;;);");
  CHECK(session.spotlight() == 0);
  settle();
  CHECK(session.spotlight() == 0);
  session.showOutcome();
  CHECK(lineOf(session.spotlight()) == "main.js:2");

  application.perform(Action::Restart);
  type("import './util.js';\nconsole.log(2);");
  application.perform(Action::Continue);
  settle();
  CHECK(lineOf(session.spotlight()) == "util.js:1");
}

TEST_CASE_FIXTURE(Using, "Run further keeps the place, and an edit takes it back") {
  open("setInterval(() => {}, 1);");
  REQUIRE(banner());
  CHECK(banner()->remedies == std::vector{Remedy::RunFurther});
  const std::size_t firstEnd = player.lastStep();
  player.seek(20);
  accept(Remedy::RunFurther, session);
  engine.answerOne();
  CHECK(player.lastStep() > firstEnd);
  CHECK(player.step() == 20);
  type("setInterval(() => {}, 2);");
  CHECK(session.program().limits.tasks == loop::Limits().tasks);
}

TEST_CASE_FIXTURE(Using,
                  "a header comment that is typed later wins over the toolbar, as the engine reads it") {
  open(text::concat("// host: node\n", kPoolWork));
  session.choosePoolSize(2);
  settle();
  CHECK(application.poolMenu()->size == 2);
  type(text::concat("// host: node\n", kPoolWork, "\n// pool: 8"));
  settle();
  CHECK(application.poolMenu()->size == 2);
  type(text::concat("// host: node\n  //\u00A0pool : 5\n", kPoolWork));
  settle();
  CHECK(application.poolMenu()->size == 5);
  CHECK(application.poolMenu()->sizes == std::vector{1, 2, 3, 4, 5, 6, 8});
}

TEST_CASE_FIXTURE(Using, "the pool menu shows the size that the program gave itself") {
  open(text::concat("// host: node\nprocess.env.UV_THREADPOOL_SIZE = 2;\n", kPoolWork));
  CHECK(application.poolMenu()->size == 2);
  CHECK(application.poolMenu()->isSetByProgram);
  open("// host: node\nconsole.log(1);");
  CHECK_FALSE(application.poolMenu());
}

TEST_CASE_FIXTURE(Using, "a listener for an event that is never fired gets a caution, with its line") {
  open("addEventListener('click', () => {});\naddEventListener('mine', () => {});");
  CHECK_FALSE(banner());
  open("console.log('runs');\naddEventListener('storage', () => {});");
  REQUIRE(banner());
  CHECK(banner()->tone == BannerTone::Caution);
  CHECK(banner()->lineLabel == "line 2");
  CHECK(banner()->text.starts_with("loopscope never fires the storage event"));
  CHECK(output() == "runs");
}

TEST_CASE_FIXTURE(Using, "the other host is offered both ways, unless the program is read-only") {
  open("process.nextTick(() => console.log('tick'));");
  CHECK(banner()->remedies == std::vector{Remedy::SwitchToNode});
  CHECK_FALSE(banner(true));
  accept(Remedy::SwitchToNode, session);
  settle();
  CHECK(output() == "tick");
  CHECK_FALSE(banner());

  type("requestAnimationFrame(() => console.log('frame'));");
  settle();
  CHECK(banner()->remedies == std::vector{Remedy::SwitchToBrowser});
  accept(Remedy::SwitchToBrowser, session);
  settle();
  CHECK(output() == "frame");
}

TEST_CASE_FIXTURE(Using, "a file that is missing gets a banner with its line, and no mark of orders") {
  for (const char* code :
       {"console.log(1);\nimport './gone.js';", "console.log(1);\nnew Worker('gone.js');"}) {
    CAPTURE(code);
    open(code);
    REQUIRE(banner());
    CHECK(banner()->tone == BannerTone::Error);
    CHECK(banner()->text.find("gone.js") != std::string::npos);
    CHECK(banner()->lineLabel == "line 2");
    CHECK_FALSE(application.hasTab(Pane::Orders));
  }
}

TEST_CASE_FIXTURE(Using, "a slow run hides the old output, and can be stopped and started again") {
  open("console.log('old');");
  application.perform(Action::End);
  type("console.log('new');");
  wait(200);
  CHECK(application.printedLines().size() == 1);
  wait(300);
  CHECK(application.printedLines().empty());
  CHECK(banner()->remedies == std::vector{Remedy::Stop});

  accept(Remedy::Stop, session);
  CHECK_FALSE(engine.pending(RequestKind::Run));
  CHECK(application.printedLines().empty());
  CHECK(banner()->remedies == std::vector{Remedy::RunAgain});
  application.perform(Action::Restart);
  CHECK(player.step() == player.lastStep());
  accept(Remedy::RunAgain, session);
  CHECK_FALSE(session.showsRun());
  settle();
  REQUIRE(application.printedLines().size() == 1);
  CHECK(application.printedLines()[0].text == "new");
}

TEST_CASE_FIXTURE(Using, "too much work offers Run further, which an endless loop does not") {
  Program heavy{
      .code =
          "let n = 0;\n(function again() { if (++n < 150) queueMicrotask(again); else console.log(n); })();"};
  heavy.limits.microtasksInARow = 100;
  open(heavy);
  CHECK(banner()->remedies == std::vector{Remedy::RunFurther});
  CHECK(banner()->lineLabel == "line 2");
  accept(Remedy::RunFurther, session);
  settle();
  CHECK(output() == "150");
  CHECK_FALSE(banner());
  type("for (;;);");
  CHECK(session.program().limits.workPercent == 100);
  settle();
  CHECK(banner()->remedies.empty());
}

TEST_CASE_FIXTURE(Using, "Run further from the stop does not go back in time") {
  Program heavy{.code =
                    "setTimeout(() => {}, 10); setTimeout(() => {}, 20); let n = 0;\nfor (let i = 0; i < "
                    "1e8; i++) n += i;"};
  heavy.limits.workPercent = 1;
  open(heavy);
  player.seek(player.lastStep());
  const double stoppedAt = player.clock();
  REQUIRE(stoppedAt > 20);
  accept(Remedy::RunFurther, session);
  settle();
  CHECK(player.clock() >= stoppedAt);
}

TEST_CASE_FIXTURE(Using, "a run shows its progress after 300 ms, even the first") {
  application.open({.program = {.code = "console.log(1);"}});
  engine.reported = {.time = 250, .workUsed = 0.125};
  wait(299);
  CHECK_FALSE(progressOf(session, application.words()));
  wait(1);
  CHECK(progressOf(session, application.words())->text ==
        "250 ms simulated so far, with 12% of the work limit.");
  engine.reported->workUsed = 0.5;
  CHECK(application.update());
  CHECK_FALSE(application.update());
  type("console.log(2);");
  CHECK_FALSE(engine.pending(RequestKind::Run));
  CHECK(progressOf(session, application.words())->share == 0);
}

TEST_CASE_FIXTURE(Using, "a program that prints nothing has no mark of orders") {
  open("console.log(1);");
  settle();
  REQUIRE(application.orders().view());
  type("let quiet;");
  settle();
  CHECK_FALSE(application.orders().view());
}

TEST_CASE_FIXTURE(Using, "the search for orders does not repeat the run on screen") {
  open("console.log(1);");
  CHECK(application.orders().view());
  CHECK(engine.runsOfSearches == 0);
  open("// host: node\nsetTimeout(() => console.log('a'));\nsetImmediate(() => console.log('b'));");
  CHECK(application.orders().view()->columns.size() == 2);
  CHECK(engine.runsOfSearches == 1);
}

TEST_CASE_FIXTURE(Using, "stopping Run further goes back to the run on screen, and Save As keeps it") {
  open("setInterval(() => {}, 1);");
  session.runFurther();
  session.stop();
  CHECK(session.isCurrent());
  CHECK(session.program().limits.tasks == loop::Limits().tasks);

  session.runFurther();
  engine.answerOne();
  application.perform(Action::End);
  const std::size_t step = player.step();
  session.relocate({.name = "copy.js", .code = session.program().code});
  engine.answerOne();
  CHECK(player.step() == step);
}

TEST_CASE_FIXTURE(Using,
                  "nothing is awaited before a program opens, and choosing the present host is no edit") {
  CHECK_FALSE(session.isAwaited());
  open("// host: node\nconsole.log(1);");
  session.chooseHost(trace::Host::Node);
  CHECK(session.isCurrent());
  CHECK_FALSE(session.program().host);
}

TEST_CASE_FIXTURE(Using, "when the engine fails, the old run is not passed off as the new one") {
  open("console.log('old');");
  engine.fails = true;
  type("console.log('new');");
  settle();
  CHECK(session.status() == RunStatus::Failed);
  CHECK_FALSE(session.showsRun());
  engine.fails = false;
  accept(banner()->remedies.at(0), session);
  settle();
  CHECK(output() == "new");
}

TEST_CASE_FIXTURE(Using, "keys are the same in every front end, and speeds stop at both ends") {
  CHECK(actionOfKey("ArrowRight", true) == Action::NextJob);
  CHECK(actionOfKey("C", true) == Action::ContinueBack);
  CHECK(actionOfKey("c", false) == Action::Continue);
  CHECK(actionOfKey("=", false) == Action::Faster);
  CHECK(actionOfKey("+", true) == Action::Faster);
  CHECK_FALSE(actionOfKey("x", false));
  application.setSpeed(3);
  CHECK(player.speed() == 4);
  application.perform(Action::Faster);
  application.perform(Action::Faster);
  CHECK(player.speed() == 8);
}

}  // namespace
}  // namespace loopscope::model
