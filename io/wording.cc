#include "io/wording.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/numeric/int128.h"
#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "io/unicode.h"

namespace hopbase {
namespace {

size_t EditDistance(std::string_view a, std::string_view b) {
  std::vector<size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    size_t diagonal = row[0]++;
    for (size_t i = 1; i < row.size(); ++i) {
      const size_t replacing = diagonal + (letter == b[i - 1] ? 0 : 1);
      diagonal = std::exchange(
          row[i], std::min({replacing, row[i] + 1, row[i - 1] + 1}));
    }
  }
  return row.back();
}

}  // namespace

std::string Decimal(absl::uint128 number) {
  return absl::StrFormat("%d", number);
}

std::string WithCommas(absl::uint128 number) {
  std::string digits = Decimal(number);
  for (size_t group = digits.size(); group > 3; group -= 3) {
    digits.insert(group - 3, ",");
  }
  return digits;
}

std::string Counted(absl::uint128 count, std::string_view noun) {
  if (count == 1) return absl::StrCat("1 ", noun);
  const bool ends_in_y = noun.ends_with('y');
  if (ends_in_y) noun.remove_suffix(1);
  return absl::StrCat(WithCommas(count), " ", noun, ends_in_y ? "ies" : "s");
}

std::string ByteSize(uint64_t bytes) {
  if (bytes < 1024) return Counted(bytes, "byte");
  constexpr std::array<std::string_view, 3> kUnits = {"KiB", "MiB", "GiB"};
  double size = static_cast<double>(bytes) / 1024;
  size_t unit = 0;
  for (; size >= 1024 && unit + 1 < kUnits.size(); ++unit) size /= 1024;
  return absl::StrFormat("%.1f %s", size, kUnits[unit]);
}

std::string Duration(double seconds) {
  if (seconds < 0.01) return absl::StrFormat("%.1f ms", seconds * 1000);
  if (seconds < 1) return absl::StrFormat("%.0f ms", seconds * 1000);
  if (seconds < 60) return absl::StrFormat("%.1f s", seconds);
  const auto whole = static_cast<int64_t>(seconds);
  return absl::StrFormat("%d min %d s", whole / 60, whole % 60);
}

std::string Quoted(std::string_view text) {
  constexpr int kMostCharacters = 32;
  size_t end = 0;
  for (int count = 0; count < kMostCharacters && end < text.size(); ++count) {
    end += FirstCharacter(text.substr(end)).bytes;
  }
  return absl::StrCat("'", Printable(text.substr(0, end)),
                      end < text.size() ? "...'" : "'");
}

std::optional<std::string_view> ClosestChoice(
    std::string_view word, std::span<const std::string_view> choices) {
  const std::string lower = absl::AsciiStrToLower(word);
  std::optional<std::string_view> closest;
  size_t least = std::max<size_t>(2, lower.size() / 3) + 1;
  for (const std::string_view choice : choices) {
    const bool abbreviates = lower.size() >= 3 && choice.starts_with(lower);
    const size_t distance =
        std::min(EditDistance(lower, choice), abbreviates ? 2 : least);
    if (distance < least) {
      least = distance;
      closest = choice;
    }
  }
  return closest;
}

}  // namespace hopbase
