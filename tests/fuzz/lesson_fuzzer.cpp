// What teachers write besides code: lessons, a course's index and header comments.

#include "base/json.h"
#include "program/header_comments.h"
#include "teach/lessons/lesson.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
  using namespace loopscope;
  const std::string_view text(data, size);
  const json::Document lesson(teach::toJson(teach::parseLesson(text)));
  const json::Document course(teach::toJson(teach::parseCourse(text)));

  Program program;
  program.code = text;
  applyHeaderComments(program);
  return 0;
}
