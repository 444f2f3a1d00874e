#pragma once

#include <doctest/doctest.h>

#include <algorithm>
#include <filesystem>
#include <string>
#include <vector>

#include "app/files/program_files.h"
#include "hosts/simulate.h"
#include "support/running.h"
#include "teach/lessons/lesson.h"
#include "teach/orders/choices.h"

namespace loopscope::teach {

using Lines = std::vector<std::string>;

inline Program programOf(std::string code, std::string html = {}) {
  Program program;
  program.code = std::move(code);
  program.html = std::move(html);
  return program;
}

inline trace::Trace run(std::string code, std::string html = {}) {
  trace::Trace trace = hosts::simulate(programOf(std::move(code), std::move(html)));
  REQUIRE_MESSAGE(trace::exitStatus(trace.outcome) != 2, std::string(trace.text(trace.outcome.message)));
  return trace;
}

using hosts::runnerOf;

inline trace::JobId jobLabelled(const trace::Trace& trace, std::string_view label) {
  for (trace::JobId id = 1; id < trace.jobs.rows.size(); ++id) {
    if (trace.label(id).find(label) != std::string::npos) return id;
  }
  FAIL("no job is labelled " << label);
  return 0;
}

inline void checkSays(const std::string& text, std::string_view part) {
  CHECK_MESSAGE(text.find(part) != std::string::npos, "\"" << part << "\" is not in:\n" << text);
}

inline std::filesystem::path sourcePath(std::string_view path) {
  return std::filesystem::path(LOOPSCOPE_SOURCE_DIR) / path;
}

inline std::vector<CourseEntry> courseEntries() {
  std::vector<CourseEntry> entries;
  for (const Chapter& chapter : parseCourse(app::readText(sourcePath("examples/course.md"))).chapters) {
    entries.insert(entries.end(), chapter.lessons.begin(), chapter.lessons.end());
  }
  REQUIRE_FALSE(entries.empty());
  return entries;
}

inline Lesson lessonOf(const CourseEntry& entry) {
  return parseLesson(app::readText((sourcePath("examples") / entry.program).replace_extension(".md")));
}

}  // namespace loopscope::teach
