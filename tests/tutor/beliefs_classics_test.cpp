// Runs the classic quiz programs under each belief, against the answers that a believer gives.

#include <doctest/doctest.h>

#include <map>
#include <set>

#include "believing.h"
#include "teach/support.h"
#include "tutor/beliefs/belief.h"

namespace loopscope::tutor::classics {
namespace {

struct Classic {
  std::string name;
  std::string code;
  std::vector<trace::Host> hosts{trace::Host::Browser, trace::Host::Node};
  std::map<std::string, std::string> answers;  // By belief.
};

std::vector<Classic> readClassics() {
  const std::string file = app::readText(teach::sourcePath("tests/tutor/fixtures/beliefs-classics.txt"));
  std::vector<Classic> classics;
  for (const std::string_view line : text::split(file, '\n')) {
    if (line.starts_with("== ")) {
      classics.push_back({.name = std::string(line.substr(3))});
    } else if (line.starts_with("-- host: ")) {
      classics.back().hosts = {line.ends_with("node") ? trace::Host::Node : trace::Host::Browser};
    } else if (line.starts_with("-- ")) {
      const std::size_t colon = line.find(": ");
      classics.back().answers.emplace(line.substr(3, colon - 3), line.substr(colon + 2));
    } else if (!classics.empty()) {
      classics.back().code += text::concat(line, '\n');
    }
  }
  return classics;
}

TEST_CASE("each belief prints what its believer predicts") {
  const Context context{hosts::simulate};
  std::set<std::string> tried;
  for (const Classic& classic : readClassics()) {
    for (const trace::Host host : classic.hosts) {
      Program program = teach::programOf(classic.code);
      program.host = host;
      const std::string truth = text::join(trace::output(hosts::simulate(program)), " | ");
      for (const auto& answer : classic.answers) {
        INFO(text::concat(classic.name, ", ", answer.first, ", ", enums::name(host)));
        const auto lines = outputUnder(context, program, answer.first);
        const std::string believed = lines ? text::join(*lines, " | ") : "unsettled";
        CHECK((lines && believed == truth ? "same" : believed) == answer.second);
        tried.insert(answer.first);
      }
    }
  }
  CHECK(tried.size() == beliefs().size());
}

}  // namespace
}  // namespace loopscope::tutor::classics
