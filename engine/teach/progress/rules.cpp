#include "teach/progress/rules.h"

#include <algorithm>
#include <utility>

namespace loopscope::teach::progress {
namespace {

constexpr std::size_t kMostRemembered = 500;

bool holds(const Names& names, const std::string& name) {
  return std::ranges::find(names, name) != names.end();
}

void include(Names& names, const std::string& name) {
  if (!holds(names, name)) names.push_back(name);
}

void addDay(Record& record, const std::string& day) {
  const auto place = std::ranges::lower_bound(record.days, day);
  if (dayNumber(day) && (place == record.days.end() || *place != day)) record.days.insert(place, day);
}

void forgetOldQuestions(Names& asked) {
  if (asked.size() > kMostRemembered) asked.erase(asked.begin(), asked.end() - kMostRemembered);
}

void pass(LessonRecord& lesson, const Answer& answer) {
  if (holds(answer.needs, answer.question)) include(lesson.passed, answer.question);
  const auto isPassed = [&](const std::string& need) { return holds(lesson.passed, need); };
  lesson.isDone = lesson.isDone || std::ranges::all_of(answer.needs, isPassed);
}

void practise(TopicRecord& topic, const Answer& answer) {
  const int before = topic.level == answer.level ? topic.run : 0;
  topic = {answer.level, answer.isRight ? before + 1 : 0, topic.solved + (answer.isRight ? 1 : 0),
           answer.time};
}

void avoid(BeliefRecord& belief, const std::string& question) {
  if (belief.avoidedOn.size() < kQuestionsToOvercome) include(belief.avoidedOn, question);
}

void mergeBelief(BeliefRecord& belief, const BeliefRecord& other) {
  belief.timesShown = std::max(belief.timesShown, other.timesShown);
  // What was avoided before the belief last showed says nothing about it now.
  if (other.shownAt < belief.shownAt) return;
  if (other.shownAt > belief.shownAt) belief.avoidedOn.clear();
  belief.shownAt = other.shownAt;
  for (const std::string& question : other.avoidedOn) avoid(belief, question);
}

void countDays(Summary& summary, const Names& days, int today) {
  int length = 0;
  int previous = 0;
  for (const std::string& date : days) {
    const int day = dayNumber(date).value_or(0);
    length = day == previous + 1 ? length + 1 : 1;
    previous = day;
    summary.longestStreak = std::max(summary.longestStreak, length);
    if (day == today || day == today - 1) summary.streak = length;
    if (day == today) summary.hasWorkedToday = true;
  }
}

// Equal times keep the order of their names.
template <typename T>
auto latestFirst(const ByName<T>& records, double T::*time) {
  std::vector<const typename ByName<T>::value_type*> sorted;
  for (const auto& entry : records) {
    const auto isEarlier = [&](const auto* other) { return other->second.*time < entry.second.*time; };
    sorted.insert(std::ranges::find_if(sorted, isEarlier), &entry);
  }
  return sorted;
}

}  // namespace

bool counts(const Answer& answer) {
  return !answer.isEdited || answer.question == "checks";
}

Record withAnswer(Record record, const Answer& answer) {
  if (!counts(answer)) return record;
  // A reload numbers the attempts anew, so the number alone does not tell.
  const std::string question = answer.subject + ' ' + answer.question;
  const bool isFirst = answer.attempt == 1 && !holds(record.asked, question);
  include(record.asked, question);
  forgetOldQuestions(record.asked);
  addDay(record, answer.day);

  if (answer.isRight && !answer.lesson.empty() && !answer.needs.empty())
    pass(record.lessons[answer.lesson], answer);
  if (isFirst && !answer.topic.empty()) practise(record.topics[answer.topic], answer);
  for (const std::string& id : answer.beliefs) {
    BeliefRecord& belief = record.beliefs[id];
    belief = {belief.timesShown + 1, std::max(answer.time, belief.shownAt + 1), {}};
  }
  for (auto& [id, belief] : record.beliefs) {
    if (isFirst && answer.isRight && holds(answer.avoided, id)) avoid(belief, question);
  }
  return record;
}

Record withLessonPlayed(Record record, const std::string& lesson, const std::string& day) {
  record.lessons[lesson].isDone = true;
  addDay(record, day);
  return record;
}

Record merged(Record record, const Record& other) {
  for (const auto& [id, theirs] : other.lessons) {
    LessonRecord& lesson = record.lessons[id];
    lesson.isDone = lesson.isDone || theirs.isDone;
    for (const std::string& question : theirs.passed) include(lesson.passed, question);
  }
  for (const auto& [id, theirs] : other.beliefs) mergeBelief(record.beliefs[id], theirs);
  for (const auto& [id, theirs] : other.topics) {
    TopicRecord& topic = record.topics.try_emplace(id, theirs).first->second;
    const int solved = std::max(topic.solved, theirs.solved);
    if (theirs.practisedAt > topic.practisedAt) topic = theirs;
    topic.solved = solved;
  }
  for (const std::string& day : other.days) addDay(record, day);
  // Into the room that is left, so that the other's never push out the record's own.
  for (auto question = other.asked.rbegin(); question != other.asked.rend(); ++question) {
    if (record.asked.size() < kMostRemembered && !holds(record.asked, *question))
      record.asked.insert(record.asked.begin(), *question);
  }
  return record;
}

Summary summarize(const Record& record, std::string_view today) {
  Summary summary;
  for (const auto& [id, lesson] : record.lessons) {
    if (lesson.isDone) summary.doneLessons.push_back(id);
  }
  countDays(summary, record.days, dayNumber(today).value_or(0));
  for (const auto* entry : latestFirst(record.beliefs, &BeliefRecord::shownAt)) {
    const std::size_t avoided = std::min(entry->second.avoidedOn.size(), kQuestionsToOvercome);
    summary.beliefs.push_back({entry->first, entry->second.timesShown, kQuestionsToOvercome - avoided});
  }
  for (const auto* entry : latestFirst(record.topics, &TopicRecord::practisedAt))
    summary.topics.push_back({entry->first, entry->second, entry->second.run >= kRunForNextLevel});
  return summary;
}

}  // namespace loopscope::teach::progress
