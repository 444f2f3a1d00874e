#include "app/desktop/workspace/puzzle_commands.h"

#include <charconv>
#include <cstdint>
#include <random>
#include <stdexcept>
#include <utility>

#include "base/enums.h"
#include "base/text.h"

namespace loopscope::app {
namespace {

constexpr std::uint32_t kSeeds = 100'000;  // Few enough for an id to be read aloud.

std::string idOf(const tutor::Puzzle& puzzle) {
  return text::concat(enums::name(puzzle.topic), '-', puzzle.level, '-', puzzle.seed);
}

std::optional<tutor::PuzzleWish> wishOf(std::string_view id) {
  const std::vector<std::string_view> parts = text::split(text::trim(id), '-');
  const auto read = [](std::string_view digits, auto& number) {
    const char* end = digits.data() + digits.size();
    const auto [stop, error] = std::from_chars(digits.data(), end, number);
    return error == std::errc() && stop == end;
  };
  tutor::PuzzleWish wish;
  const std::optional<tutor::Topic> topic = enums::named<tutor::Topic>(parts.front());
  if (parts.size() != 3 || !topic || !read(parts[1], wish.level) || !read(parts[2], wish.seed)) return {};
  if (wish.level < 1 || wish.level > tutor::kHighestLevel) return {};
  wish.topic = *topic;
  return wish;
}

std::string describeBadId(std::string_view id, const teach::Catalogue& words) {
  const auto& names = enums::kNames<tutor::Topic>;
  return words.text("practice.badAddress", {{"id", id},
                                            {"topics", text::join({names.begin(), names.end()}, ", ")},
                                            {"highest", tutor::kHighestLevel},
                                            {"example", "timers-2-41"}});
}

}  // namespace

void PuzzleCommands::choose(tutor::Topic topic, int level) {
  topic_ = topic;
  level_ = level;
}

void PuzzleCommands::next() {
  application_->practice().request(
      {topic_, level_, std::random_device()() % kSeeds, application_->scores().heldBeliefs()});
}

void PuzzleCommands::askForId() {
  const auto take = [this](const std::string& id) {
    const std::optional<tutor::PuzzleWish> wish = wishOf(id);
    if (!wish) throw std::invalid_argument(describeBadId(id, application_->words()));
    choose(wish->topic, wish->level);
    application_->practice().request(*wish);
  };
  const teach::Catalogue& words = application_->words();
  dialog_->ask({.title = words.text("desktop.puzzle.open"),
                .field = Question::Field::Name,
                .answer = files_->workspace().puzzle(),
                .choices = {{words.text("desktop.open"), take}}});
}

bool PuzzleCommands::update() {
  const model::Practice& practice = application_->practice();
  if (std::exchange(knownReply_, practice.number()) == practice.number()) return false;
  // The learner has gone on to something else, which another dialog would push aside.
  if (dialog_->isOpen()) return true;
  const std::optional<tutor::Puzzle>& puzzle = practice.puzzle();
  if (puzzle && !puzzle->code.empty()) {
    commands_->openPuzzle(idOf(*puzzle), puzzle->code);
  } else {
    files_->report(application_->words().text("practice.failed"));
  }
  return true;
}

}  // namespace loopscope::app
