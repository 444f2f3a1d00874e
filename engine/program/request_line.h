// The text of a request that comes from outside the program: `POST /users {"name":"Ada"}`.
#pragma once

#include <string>
#include <string_view>

namespace loopscope {

struct RequestLine {
  std::string method = "GET";
  int port = 0;  // 0 for the server that has listened longest.
  std::string path = "/";
  std::string body;

  std::string label() const { return method + ' ' + path; }
};

// Any text is one: the method may be left out, and so may the path's first slash. ":4000/a" and
// "http://localhost:4000/a" name a port.
RequestLine parseRequestLine(std::string_view text);

}  // namespace loopscope
