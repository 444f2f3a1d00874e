// One tab of the editor: its text, its history, and how it differs from the file on disk.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace loopscope::app {

class Document {
 public:
  // A source that the run made, such as a Blob's, can only be read.
  enum class Role : std::uint8_t { Script, Markup, File, Made };

  Document(Role role, std::string name, std::string_view stored);

  Role role() const { return role_; }
  const std::string& name() const { return name_; }
  std::string fileInTrace() const;
  const std::string& text() const { return text_; }  // Its lines end in "\n", whatever the file's do.
  bool isEdited() const { return text_ != saved_; }

  // With `joinsLast`, undo takes it back together with the edit before. Breakpoints move with their lines.
  void edit(std::string text, bool joinsLast = false);

  // Each returns where the text changed, or nothing if there is no edit to take back or to repeat.
  std::optional<std::size_t> undo() { return travel(past_, future_); }
  std::optional<std::size_t> redo() { return travel(future_, past_); }

  // Takes the file's new contents, unless that would lose edits: they then wait as a conflict.
  void noteStored(std::string_view stored);
  bool hasConflict() const { return conflict_.has_value(); }
  void resolveConflict(bool takesStored);

  // Keeps the line endings and the byte order mark that the file had. Throws FileError.
  void save(const std::filesystem::path& file);

  const std::set<std::uint32_t>& breakpoints() const { return breakpoints_; }
  void toggleBreakpoint(std::uint32_t line);

 private:
  std::string decode(std::string_view stored);
  std::size_t replaceText(std::string text);
  std::optional<std::size_t> travel(std::vector<std::string>& from, std::vector<std::string>& to);

  Role role_;
  std::string name_;
  bool usesCrlf_ = false;
  bool hasByteOrderMark_ = false;
  std::string text_;
  std::string saved_;
  std::optional<std::string> conflict_;
  std::vector<std::string> past_;
  std::vector<std::string> future_;
  std::set<std::uint32_t> breakpoints_;
};

}  // namespace loopscope::app
