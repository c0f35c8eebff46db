#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "absl/numeric/int128.h"

namespace hopbase {

// "117441044".
std::string Decimal(absl::uint128 number);

// "117,441,044".
std::string WithCommas(absl::uint128 number);

// "1 move", "4,096 moves". A noun that ends in y, as query does, gets ies.
std::string Counted(absl::uint128 count, std::string_view noun);

// "411.0 KiB".
std::string ByteSize(uint64_t bytes);

// "12 ms", "3.4 s", "2 min 5 s".
std::string Duration(double seconds);

// A user's text in quotes: printable, and shortened if it is long.
std::string Quoted(std::string_view text);

// The choice that `word` most likely is a slip for, if any is close.
std::optional<std::string_view> ClosestChoice(
    std::string_view word, std::span<const std::string_view> choices);

}  // namespace hopbase
