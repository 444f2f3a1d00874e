// Runs a lesson's checks on a learner's program.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "teach/lessons/lesson.h"
#include "tutor/context.h"

namespace loopscope::tutor {

struct CheckRequest {
  std::string lesson;       // Its Markdown.
  std::string translation;  // That of its translation, if the learner reads one.

  static void fields(auto& self, auto visit) {
    visit("lesson", self.lesson);
    visit("translation", self.translation);
  }
};

struct CheckResult {
  std::string title;
  bool passed = false;
  std::string reason;  // Why it failed. Of one that passed, what could not be checked, if anything.

  // The learner's program with these two is the check's run, and the step is the one that fails.
  std::string harness;
  teach::ChoiceScript choices;
  std::uint32_t step = 0;

  static void fields(auto& self, auto visit) {
    visit("title", self.title);
    visit("passed", self.passed);
    visit("reason", self.reason);
    visit("harness", self.harness);
    visit("choices", self.choices);
    visit("step", self.step);
  }
};

struct CheckReport {
  std::vector<CheckResult> checks;  // In the lesson's order.
  std::string summary;
  std::string error;  // A mistake in the lesson's checks, with its line. Then none has run.

  static void fields(auto& self, auto visit) {
    visit("checks", self.checks);
    visit("summary", self.summary);
    visit("error", self.error);
  }
};

CheckReport runChecks(const Context& context, const Program& program, const teach::Lesson& lesson);

}  // namespace loopscope::tutor
