#include "teach/progress/record.h"

#include <algorithm>
#include <charconv>
#include <chrono>
#include <cmath>

namespace loopscope::teach::progress {
namespace {

constexpr std::string_view kFormat = "loopscope-progress";
constexpr int kRecordVersion = 1;
constexpr double kLargestCount = 1e9;
constexpr double kLatestTime = 1e15;

// Reads whatever it can, and notes whether anything had the wrong shape.
class RecordReader {
 public:
  Record read(json::Value stored) {
    Record record;
    for (const auto& [id, lesson] : entries(stored["lessons"])) {
      expect(!lesson["done"] || lesson["done"].isBool());
      record.lessons[std::string(id)] = {names(lesson["passed"]), lesson["done"].boolean()};
    }
    for (const auto& [id, belief] : entries(stored["beliefs"])) {
      record.beliefs[std::string(id)] = {count(belief["shown"]), whole(belief["at"], kLatestTime),
                                         names(belief["avoidedOn"])};
    }
    for (const auto& [id, topic] : entries(stored["topics"])) {
      record.topics[std::string(id)] = {std::max(count(topic["level"]), 1), count(topic["run"]),
                                        count(topic["solved"]), whole(topic["at"], kLatestTime)};
    }
    record.asked = names(stored["asked"]);
    record.days = names(stored["days"]);
    for (const std::string& day : record.days) expect(dayNumber(day).has_value());
    expect(std::ranges::adjacent_find(record.days, std::greater_equal{}) == record.days.end());
    return record;
  }

  bool isSound() const { return isSound_; }

 private:
  void expect(bool condition) { isSound_ = isSound_ && condition; }

  std::vector<std::pair<std::string_view, json::Value>> entries(json::Value value) {
    expect(!value || value.isObject());
    auto members = value.members();
    for (const auto& member : members) expect(member.second.isObject());
    return members;
  }

  Names names(json::Value value) {
    expect(!value || value.isArray());
    Names found;
    for (const json::Value item : value.items()) {
      expect(item.isString());
      found.emplace_back(item.string());
    }
    return found;
  }

  double whole(json::Value value, double largest) {
    const double number = value.number();
    const bool fits = number >= 0 && number <= largest && number == std::floor(number);
    expect(fits && (!value || value.isNumber()));
    return fits ? number : 0;
  }

  int count(json::Value value) { return static_cast<int>(whole(value, kLargestCount)); }

  bool isSound_ = true;
};

}  // namespace

std::optional<RecordFault> faultOf(json::Value stored) {
  if (stored["format"].string() != kFormat) return RecordFault::Foreign;
  const double version = stored["version"].number();
  if (version > kRecordVersion) return RecordFault::Newer;
  RecordReader reader;
  reader.read(stored);
  if (version != kRecordVersion || !reader.isSound()) return RecordFault::Damaged;
  return std::nullopt;
}

Record readRecord(json::Value stored) {
  return RecordReader().read(stored);
}

std::string toJson(const Record& record) {
  json::Writer out;
  out.beginObject().field("format", kFormat).field("version", kRecordVersion).key("lessons").beginObject();
  for (const auto& [id, lesson] : record.lessons)
    out.key(id).beginObject().field("done", lesson.isDone).field("passed", lesson.passed).endObject();
  out.endObject().key("beliefs").beginObject();
  for (const auto& [id, belief] : record.beliefs) {
    out.key(id).beginObject().field("shown", belief.timesShown).field("at", belief.shownAt);
    out.field("avoidedOn", belief.avoidedOn).endObject();
  }
  out.endObject().key("topics").beginObject();
  for (const auto& [id, topic] : record.topics) {
    out.key(id).beginObject().field("level", topic.level).field("run", topic.run);
    out.field("solved", topic.solved).field("at", topic.practisedAt).endObject();
  }
  return out.endObject().field("days", record.days).field("asked", record.asked).endObject().text();
}

std::optional<int> dayNumber(std::string_view date) {
  constexpr std::string_view kShape = "0000-00-00";
  const auto fits = [](char given, char shape) {
    return shape == '-' ? given == '-' : given >= '0' && given <= '9';
  };
  if (!std::ranges::equal(date, kShape, fits)) return std::nullopt;
  const auto numberAt = [&](std::size_t offset) {
    int number = 0;
    std::from_chars(date.data() + offset, date.data() + date.size(), number);
    return number;
  };
  const std::chrono::year_month_day day = std::chrono::year(numberAt(0)) / numberAt(5) / numberAt(8);
  if (!day.ok()) return std::nullopt;
  return static_cast<int>(std::chrono::sys_days(day).time_since_epoch().count());
}

}  // namespace loopscope::teach::progress
