// What counts as progress. Each function is pure: the caller gives the date and the time.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "teach/progress/record.h"

namespace loopscope::teach::progress {

inline constexpr std::size_t kQuestionsToOvercome = 2;
inline constexpr int kRunForNextLevel = 3;

// The fields from `question` to `avoided` are those of the score event.
struct Answer {
  std::string question;
  int attempt = 1;
  bool isRight = false;
  bool isEdited = false;
  Names beliefs;
  Names avoided;

  std::string subject;  // Tells its program from all others.
  std::string lesson;   // Empty outside the course.
  Names needs;          // All that the lesson asks.
  std::string topic;    // Empty unless it is a puzzle.
  int level = 1;
  std::string day;
  double time = 0;
};

// Checks are about the learner's own code. Any other answer counts only for the program as it was given.
bool counts(const Answer& answer);

Record withAnswer(Record record, const Answer& answer);

// For a lesson that asks nothing, once its run has been played to the end.
Record withLessonPlayed(Record record, const std::string& lesson, const std::string& day);

// All that either holds. Merging the same record again changes nothing.
Record merged(Record record, const Record& other);

struct BeliefStanding {
  std::string id;
  int timesShown = 0;
  std::size_t questionsLeft = 0;  // None, once it is overcome.
};

struct TopicStanding {
  std::string id;
  TopicRecord record;
  bool isReadyForMore = false;
};

struct Summary {
  Names doneLessons;
  int streak = 0;  // Days in a row, up to today or yesterday.
  int longestStreak = 0;
  bool hasWorkedToday = false;
  std::vector<BeliefStanding> beliefs;  // The last to be shown comes first,
  std::vector<TopicStanding> topics;    // and the last to be practised.
};

Summary summarize(const Record& record, std::string_view today);

}  // namespace loopscope::teach::progress
