// The site that `make web` builds, from which pages and courses are made.
#pragma once

#include <filesystem>
#include <string_view>

namespace loopscope::app {

/// $LOOPSCOPE_SITE, or the one that was installed or built with this program. Throws FileError, which names
/// the command that needs it.
std::filesystem::path findBuiltSite(std::string_view command);

}  // namespace loopscope::app
