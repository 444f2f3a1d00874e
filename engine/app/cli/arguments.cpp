#include <algorithm>
#include <array>
#include <charconv>
#include <cstdio>
#include <cxxopts.hpp>

#include "app/cli/cli.h"
#include "app/cli/own_commands.h"
#include "app/files/program_files.h"
#include "base/text.h"
#include "program/header_comments.h"
#include "teach/words/catalogue.h"

namespace loopscope::app {
namespace {

struct CommandName {
  std::string_view name;
  Command command;
  std::string_view summary;
};

constexpr std::array<CommandName, 7> kCommands = {{
    {"run", Command::Run, "Print what the program prints"},
    {"steps", Command::Steps, "Print each step as a line of JSON: the stack, the queues, and why"},
    {"memory", Command::Memory, "Print the scopes and objects at one step, as JSON"},
    {"orders", Command::Orders, "List the other outputs that the standards allow"},
    {"grade", Command::Grade, "Grade a predicted output, and name the wrong beliefs that would print it"},
    {"trace", Command::Trace, "Print the run as Chrome's trace events, for Perfetto"},
    {"export", Command::Export, "Write one HTML page that plays the program offline"},
}};

/// A flag that says what the header comment of the same name says.
struct Setting {
  const char* name;
  const char* example;
  const char* summary;
};

constexpr std::array<Setting, 9> kSettings = {{
    {"host", "node", "Whose loop runs it: browser or node"},
    {"click", "'#go @ 200'", "A real click, at that many ms"},
    {"type", "'#name \"Ada\" @ 200'", "Typing into a control"},
    {"key", "'#name Enter @ 200'", "A key press"},
    {"request", "'GET /slow @ 10'", "A request to Node's server. Add `repeat N every MS` for load"},
    {"stdin", "'\"Ada\" @ 100'", "A line for Node's stdin, or `end`"},
    {"network", "'a.json latency 300'", "How a URL answers: latency MS, status CODE or fail"},
    {"cost", "'square 100'", "How many ms each call of a function takes"},
    {"pool", "4", "The size of Node's thread pool, from 1 to 16"},
}};

const std::vector<std::string> kHelpGroups = {"Program", "Header comment", "General"};

cxxopts::Options describeOptions() {
  using cxxopts::value;
  cxxopts::Options options("loopscope");
  options.set_width(100).custom_help("").positional_help("");
  options.add_options(
      "Program",
      {
          {"module", "Run FILE as a module, as is done for .mjs"},
          {"html", "The page's markup (default: NAME.html)", value<std::string>(), "FILE"},
          {"files", "Its other files (default: NAME.files/, or else its folder)", value<std::string>(),
           "FOLDER"},
          {"seed", "Seeds Math.random (default: 1)", value<std::uint32_t>(), "N"},
          {"tasks", "Pause after this many tasks (default: 10000)", value<std::uint32_t>(), "N"},
          {"work", "Allow N times the usual work (default: 1)", value<std::uint32_t>(), "N"},
          {"choices", "Replay an order that `orders` found", value<std::vector<std::uint16_t>>(), "N,N..."},
      });
  for (const Setting& setting : kSettings) {
    options.add_option("Header comment",
                       {setting.name, setting.summary, value<std::string>(), setting.example});
  }
  options.add_options(
      "General",
      {
          {"o,output", "Write to a file instead of stdout", value<std::string>(), "FILE"},
          {"json", "For `orders` and `grade`: print JSON"},
          {"prediction", "For `grade`: the predicted output, or - for stdin", value<std::string>(), "FILE"},
          {"step", "For `memory`: as `steps` numbers them (default: the last)", value<std::string>(), "N"},
          {"megabytes", "For `steps`: write no more than this (default: 100)", value<std::uint32_t>(), "N"},
          {"language", "Of the narration: en, zh-Hant or fa", value<std::string>(), "TAG"},
          {"h,help", "Print this help"},
          {"version", "Print the version"},
      });
  return options;
}

std::string helpText(const cxxopts::Options& options) {
  std::string help =
      "Watch the JavaScript event loop run a program.\n\n"
      "Usage: loopscope COMMAND FILE [OPTION...]\n\n"
      "FILE is a script (.js), a module (.mjs), TypeScript or JSX (.ts, .mts, .cts, .tsx, .jsx),\n"
      "a page (.html), or - for a script on stdin.\n\n"
      " Commands:\n";
  const auto list = [&](const auto& commands) {
    for (const auto& command : commands)
      help +=
          text::concat("  ", command.name, std::string(8 - command.name.size(), ' '), command.summary, '\n');
  };
  list(kCommands);
  help += "\n With options of their own, which COMMAND --help lists:\n";
  list(kOwnCommands);
  return text::concat(
      help, "\n ", text::trim(options.help(kHelpGroups, false)),
      "\n\nExit status: 0 ran to the end, 1 an uncaught error, 2 refused, 3 stopped at a limit.\n"
      "`grade` gives 0 once it has graded, whether the prediction is right or wrong.\n");
}

Command findCommand(const std::string& name) {
  for (const CommandName& command : kCommands) {
    if (command.name == name) return command.command;
  }
  const bool looksLikeFile = name.find('.') != std::string::npos;
  throw UsageError(looksLikeFile ? text::concat("a command comes first, as in: loopscope run ", name)
                                 : text::concat("there is no command \"", name, '"'));
}

std::string findLanguage(const std::string& tag) {
  for (const teach::Language& language : teach::languages()) {
    if (language.tag == tag) return tag;
  }
  throw UsageError(text::concat("there is no language \"", tag, '"'));
}

size_t readStep(const std::string& written) {
  size_t step = 0;
  const char* const end = written.data() + written.size();
  if (const auto [rest, error] = std::from_chars(written.data(), end, step);
      rest != end || error != std::errc())
    throw UsageError(
        text::concat("cannot read --step '", written, "'. It is a step's number, as in --step 12"));
  return step;
}

size_t countSettings(const Program& program) {
  return program.inputs.size() + program.network.size() + program.costs.size() + program.host.has_value() +
         program.poolSize.has_value();
}

/// The reader of header comments reads the flags too, so the two cannot drift apart.
void applySettings(const cxxopts::ParseResult& flags, Program& program) {
  std::string code = std::move(program.code);
  for (const cxxopts::KeyValue& flag : flags.arguments()) {
    const auto setting = std::find_if(kSettings.begin(), kSettings.end(),
                                      [&](const Setting& known) { return flag.key() == known.name; });
    if (setting == kSettings.end()) continue;
    if (flag.key() == "host") program.host.reset();
    if (flag.key() == "pool") program.poolSize.reset();
    const size_t before = countSettings(program);
    program.code = text::concat("// ", flag.key(), ": ", flag.value());
    if (applyHeaderComments(program) || countSettings(program) == before) {
      throw UsageError(text::concat("cannot read --", flag.key(), " '", flag.value(), "'. ", setting->summary,
                                    ", as in --", flag.key(), ' ', setting->example));
    }
  }
  program.code = std::move(code);
}

void loadRequestedProgram(const cxxopts::ParseResult& flags, Request& request) {
  Program& program = request.program;
  if (request.file == "-") {
    request.file = program.name;
    program.code = readText(stdin, "stdin");
  } else {
    program = loadProgram(request.file);
  }
  request.folder = folderOf(request.file);
  if (flags.count("files") != 0) {
    request.folder = flags["files"].as<std::string>();
    if (!is_directory(request.folder)) throw FileError(request.folder.string() + " is not a folder");
  }
  giveFolder(program, request.folder);

  request.markup = markupOf(request.file);
  if (flags.count("html") != 0) {
    request.markup = flags["html"].as<std::string>();
    program.html = readText(request.markup);
  }
  if (flags.count("module") != 0) program.isModule = flags["module"].as<bool>();
  if (flags.count("seed") != 0) program.seed = flags["seed"].as<std::uint32_t>();
  if (flags.count("tasks") != 0) program.limits.tasks = flags["tasks"].as<std::uint32_t>();
  if (flags.count("work") != 0) {
    const auto times = flags["work"].as<std::uint32_t>();
    if (times < 1 || times > kMostWorkLimit)
      throw UsageError(text::concat("--work is from 1 to ", kMostWorkLimit));
    program.limits.workPercent *= times;
  }
  if (flags.count("choices") != 0) program.choices = flags["choices"].as<std::vector<std::uint16_t>>();
  applySettings(flags, program);
}

std::string readPrediction(const cxxopts::ParseResult& flags, const Request& request) {
  if (flags.count("prediction") == 0)
    throw UsageError("give the predicted output, as in: loopscope grade main.js --prediction lines.txt");
  if (flags.count("choices") != 0) throw UsageError("`grade` takes no --choices: any legal order is right");
  const std::filesystem::path file = flags["prediction"].as<std::string>();
  if (file == "-" && request.file == "-")
    throw UsageError("the program and the prediction cannot both be on stdin");
  if (std::error_code error; equivalent(request.output, file, error))
    throw UsageError(text::concat("writing to ", request.output.string(), " would replace the prediction"));
  return file == "-" ? readText(stdin, "stdin") : readText(file);
}

Request readRequest(const cxxopts::ParseResult& flags) {
  const std::vector<std::string>& words = flags.unmatched();
  if (words.empty()) throw UsageError("give a command and a file, as in: loopscope run main.js");
  Request request;
  request.command = findCommand(words[0]);
  if (words.size() != 2) throw UsageError(text::concat(words[0], " takes one file"));
  request.file = words[1];
  request.json = flags["json"].as<bool>();
  if (request.json && request.command == Command::Run) throw UsageError("for JSON, use `steps`");
  request.language = flags.count("language") != 0 ? findLanguage(flags["language"].as<std::string>()) : "en";
  if (flags.count("megabytes") != 0) request.megabytes = flags["megabytes"].as<std::uint32_t>();
  if (flags.count("step") != 0) {
    if (request.command != Command::Memory) throw UsageError("--step is only for `memory`");
    request.step = readStep(flags["step"].as<std::string>());
  }
  if (flags.count("output") != 0) request.output = flags["output"].as<std::string>();
  if (request.command == Command::Grade) {
    request.prediction = readPrediction(flags, request);
  } else if (flags.count("prediction") != 0) {
    throw UsageError("--prediction is only for `grade`");
  }
  loadRequestedProgram(flags, request);

  std::error_code error;
  const bool replacesMarkup =
      !request.program.html.empty() && equivalent(request.output, request.markup, error);
  if (replacesMarkup || equivalent(request.output, request.file, error)) {
    throw UsageError(text::concat("writing to ", request.output.string(), " would replace the program"));
  }
  return request;
}

}  // namespace

std::optional<Request> parseArguments(int argc, const char* const* argv) {
  cxxopts::Options options = describeOptions();
  const cxxopts::ParseResult flags = options.parse(argc, argv);
  if (flags.count("help") != 0) {
    std::fputs(helpText(options).c_str(), stdout);
  } else if (flags.count("version") != 0) {
    std::puts("loopscope " LOOPSCOPE_VERSION);
  } else {
    return readRequest(flags);
  }
  return {};
}

}  // namespace loopscope::app
