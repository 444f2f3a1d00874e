// Holds a translation to its original, for a page that has fetched both as their teacher wrote them.
#pragma once

#include <string>
#include <vector>

namespace loopscope::tutor {

struct CompareRequest {
  std::string original;  // Both are Markdown.
  std::string translation;
  bool isCourse = false;

  static void fields(auto& self, auto visit) {
    visit("original", self.original);
    visit("translation", self.translation);
    visit("isCourse", self.isCourse);
  }
};

struct Compared {
  std::vector<std::string> mismatches;  // Each as "LINE: what is wrong".
  bool isByModel = false;

  static void fields(auto& self, auto visit) {
    visit("mismatches", self.mismatches);
    visit("isByModel", self.isByModel);
  }
};

Compared compare(const CompareRequest& request);

}  // namespace loopscope::tutor
