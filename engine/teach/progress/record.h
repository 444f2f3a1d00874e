// What a learner has done in one course, and the JSON that it is stored as. docs/practice.md gives the
// format.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/json.h"

namespace loopscope::teach::progress {

using Names = std::vector<std::string>;

template <typename T>
using ByName = std::map<std::string, T, std::less<>>;

// Times are in milliseconds since 1970. They only order things.

struct LessonRecord {
  Names passed;  // Its questions' numbers, "checks" and "challenge".
  bool isDone = false;
};

struct BeliefRecord {
  int timesShown = 0;
  double shownAt = 0;
  Names avoidedOn;  // The questions since then.
};

struct TopicRecord {
  int level = 1;  // Of the last puzzle.
  int run = 0;    // Right first attempts in a row, at that level.
  int solved = 0;
  double practisedAt = 0;
};

struct Record {
  ByName<LessonRecord> lessons;
  ByName<BeliefRecord> beliefs;
  ByName<TopicRecord> topics;
  Names days;   // The learner's own dates, as in "2026-03-09", in order.
  Names asked;  // The latest questions, oldest first. No answer to one of these is a first attempt.
};

// @scripts
enum class RecordFault : std::uint8_t { Foreign, Newer, Damaged };

std::optional<RecordFault> faultOf(json::Value stored);

// Null gives an empty record, and what is missing counts as nothing done.
Record readRecord(json::Value stored);
std::string toJson(const Record& record);

// Days since 1970. Empty if that is no date.
std::optional<int> dayNumber(std::string_view date);

}  // namespace loopscope::teach::progress
