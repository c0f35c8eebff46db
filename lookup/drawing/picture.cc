#include "lookup/drawing/picture.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <string>

#include "absl/strings/str_cat.h"
#include "board/square.h"

namespace hopbase {

std::string Picture::ColumnLabel(int x) const {
  return has_named_axes ? SquareName({x, 0}).substr(0, 1) : absl::StrCat(x);
}

std::string Picture::RowLabel(int y) const {
  return absl::StrCat(has_named_axes ? y + 1 : y);
}

Cost Picture::LargestAnswer() const {
  Cost largest = 0;
  for (const Cell& cell : cells)
    largest = std::max(largest, cell.answer.value_or(0));
  return largest;
}

Colour HeatColour(Cost answer, Cost largest) {
  constexpr auto kStops = std::to_array<Colour>({{253, 250, 205},
                                                 {178, 224, 170},
                                                 {84, 184, 188},
                                                 {44, 120, 180},
                                                 {32, 50, 124}});
  const double place = (kStops.size() - 1) * static_cast<double>(answer) /
                       static_cast<double>(std::max<Cost>(largest, 1));
  const size_t stop = std::min(static_cast<size_t>(place), kStops.size() - 2);
  const auto blend = [&](int Colour::* channel) {
    return static_cast<int>(
        std::lround(std::lerp(kStops[stop].*channel, kStops[stop + 1].*channel,
                              place - static_cast<double>(stop))));
  };
  return {blend(&Colour::red), blend(&Colour::green), blend(&Colour::blue)};
}

}  // namespace hopbase
