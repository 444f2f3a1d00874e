// What the page asks of the search, as JSON. web/src/menu/search-index.ts is the other side.
#pragma once

#include <string>
#include <string_view>

namespace loopscope::tutor {

// For a course that no build has packed. From {language, markdown, translation, lessons: [{id, markdown,
// translation, program}]} to a SearchIndex.
std::string indexLessons(std::string_view request);

// From {index, query} to a SearchResult.
std::string findLessons(std::string_view request);

}  // namespace loopscope::tutor
