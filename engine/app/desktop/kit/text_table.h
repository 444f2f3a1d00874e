// What console.table printed. It is drawn cell by cell, so that its columns line up in any script.
#pragma once

#include <string_view>
#include <vector>

#include "app/desktop/kit/widgets.h"

namespace loopscope::app {

class TextTable {
 public:
  static bool isTable(std::string_view text);

  // The text must outlive it.
  TextTable(ui::Canvas canvas, std::string_view text);

  const std::vector<std::string_view>& rows() const { return rows_; }
  float width() const { return borders_.back() + advance_; }

  void drawRow(Rect place, std::string_view row, ui::Color color);

 private:
  ui::Canvas canvas_;
  std::vector<std::string_view> rows_;
  std::vector<float> borders_;  // From the left of a row.
  float advance_;
};

}  // namespace loopscope::app
