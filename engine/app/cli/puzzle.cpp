// The `puzzle` command. docs/puzzles.md is its manual.
#include <algorithm>
#include <charconv>
#include <cstdio>
#include <cxxopts.hpp>
#include <limits>
#include <random>

#include "app/cli/cli.h"
#include "app/cli/own_commands.h"
#include "app/files/save_file.h"
#include "base/text.h"
#include "hosts/simulate.h"
#include "tutor/beliefs/belief.h"
#include "tutor/puzzles/puzzles.h"
#include "tutor/wire.h"

namespace loopscope::app {
namespace {

constexpr std::uint32_t kHighestSeed = std::numeric_limits<std::uint32_t>::max();
constexpr std::uint32_t kSeedsToPickFrom = 1'000'000;  // Short enough to read out.
constexpr std::uint32_t kMostPuzzles = 10'000;

std::string topicNames() {
  const auto& names = enums::kNames<tutor::Topic>;
  return text::join({names.begin(), names.end()}, ", ");
}

cxxopts::Options describePuzzleOptions() {
  using cxxopts::value;
  cxxopts::Options options("loopscope puzzle", "Print a program to practise on: what does it print?\n");
  options.set_width(100).custom_help("--topic NAME [OPTION...]");
  options.add_options(
      "",
      {
          {"topic", "One of " + topicNames(), value<std::string>(), "NAME"},
          {"level", "From 1 to 5 (default: 1)", value<std::string>(), "N"},
          {"seed", "Which puzzle (default: any, named on stderr)", value<std::string>(), "N"},
          {"aim", "Move on to a seed whose puzzle this wrong belief gets wrong. May be repeated",
           value<std::vector<std::string>>(), "ID"},
          {"json", "Print JSON, with the output and the beliefs that get it wrong"},
          {"count", "With --json: this many, one on each line, from that seed on", value<std::string>(), "N"},
          {"o,output", "Write to a file instead of stdout", value<std::string>(), "FILE"},
          {"h,help", "Print this help"},
      });
  return options;
}

std::uint32_t readWholeNumber(const cxxopts::ParseResult& flags, const std::string& name, std::uint32_t least,
                              std::uint32_t most) {
  const auto written = flags[name].as<std::string>();
  const char* const end = written.data() + written.size();
  std::uint32_t number = 0;
  const auto [rest, error] = std::from_chars(written.data(), end, number);
  if (rest == end && error == std::errc() && number >= least && number <= most) return number;
  throw UsageError(text::concat("cannot use --", name, " '", written, "'. It is a whole number from ", least,
                                " to ", most));
}

tutor::Topic readTopic(const cxxopts::ParseResult& flags) {
  if (flags.count("topic") == 0) throw UsageError("give a --topic: one of " + topicNames());
  const auto name = flags["topic"].as<std::string>();
  if (const auto topic = enums::named<tutor::Topic>(name)) return *topic;
  throw UsageError(text::concat("there is no topic \"", name, "\". The topics are ", topicNames()));
}

std::vector<std::string> readAims(const cxxopts::ParseResult& flags) {
  if (flags.count("aim") == 0) return {};
  std::vector<std::string> known;
  for (const tutor::Belief& belief : tutor::beliefs()) known.emplace_back(belief.id);
  auto aims = flags["aim"].as<std::vector<std::string>>();
  for (const std::string& aim : aims) {
    if (std::ranges::find(known, aim) == known.end())
      throw UsageError(text::concat("there is no belief \"", aim, "\". They are ", text::join(known, ", ")));
  }
  return aims;
}

tutor::PuzzleWish readWish(const cxxopts::ParseResult& flags) {
  if (!flags.unmatched().empty()) {
    throw UsageError(text::concat("puzzle takes only options, not \"", flags.unmatched().front(),
                                  "\", as in: loopscope puzzle --topic timers --level 2"));
  }
  tutor::PuzzleWish wish{.topic = readTopic(flags), .aims = readAims(flags)};
  if (flags.count("level") != 0)
    wish.level = static_cast<int>(readWholeNumber(flags, "level", 1, tutor::kHighestLevel));
  wish.seed = flags.count("seed") != 0 ? readWholeNumber(flags, "seed", 0, kHighestSeed)
                                       : std::random_device()() % kSeedsToPickFrom;
  return wish;
}

std::vector<tutor::Puzzle> findPuzzles(tutor::PuzzleWish wish, std::uint32_t count) {
  const tutor::Context context{[](const Program& program) { return hosts::simulate(program); }};
  std::vector<tutor::Puzzle> puzzles;
  while (puzzles.size() < count) {
    puzzles.push_back(tutor::findPuzzle(context, wish));
    if (puzzles.back().code.empty())
      throw std::runtime_error(text::concat("no puzzle for seed ", wish.seed, " passed the checks"));
    wish.seed = puzzles.back().seed + 1;
  }
  return puzzles;
}

}  // namespace

int printPuzzle(int argc, const char* const* argv) {
  cxxopts::Options options = describePuzzleOptions();
  const cxxopts::ParseResult flags = options.parse(argc, argv);
  if (flags.count("help") != 0) {
    std::fputs(options.help().c_str(), stdout);
    return 0;
  }

  const tutor::PuzzleWish wish = readWish(flags);
  const bool asJson = flags["json"].as<bool>();
  const std::uint32_t count =
      flags.count("count") != 0 ? readWholeNumber(flags, "count", 1, kMostPuzzles) : 1;
  if (count > 1 && !asJson)
    throw UsageError("--count needs --json, since each puzzle is a script of its own");

  const std::vector<tutor::Puzzle> puzzles = findPuzzles(wish, count);
  std::string result;
  for (const tutor::Puzzle& puzzle : puzzles) result += asJson ? tutor::toJson(puzzle) + '\n' : puzzle.code;
  if (flags.count("output") != 0) {
    writeText(flags["output"].as<std::string>(), result);
  } else {
    std::fputs(result.c_str(), stdout);
    std::fflush(stdout);
  }

  const tutor::Puzzle& first = puzzles.front();
  if (!wish.aims.empty() && std::ranges::find_first_of(wish.aims, first.beliefs) == wish.aims.end()) {
    std::fprintf(stderr, "Found no puzzle of this topic and level for %s.\n",
                 text::join(wish.aims, " or ").c_str());
  }
  if (flags.count("seed") == 0 || first.seed != wish.seed)
    std::fprintf(stderr, "This is --seed %u.\n", first.seed);
  return 0;
}

}  // namespace loopscope::app
