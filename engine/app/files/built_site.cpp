#include "app/files/built_site.h"

#include <cstdlib>

#include "app/files/save_file.h"
#include "base/text.h"

namespace loopscope::app {

std::filesystem::path findBuiltSite(std::string_view command) {
  if (const char* site = std::getenv("LOOPSCOPE_SITE")) return site;
  std::error_code error;
  const std::filesystem::path above =
      std::filesystem::read_symlink("/proc/self/exe", error).parent_path().parent_path();
  // Installed beside bin/, or built beside native/.
  for (const char* site : {"share/loopscope/site", "site"}) {
    if (exists(above / site / "export.html", error)) return above / site;
  }
  throw FileError(
      text::concat(command, " needs the site: run `make web`, or set LOOPSCOPE_SITE to its folder"));
}

}  // namespace loopscope::app
