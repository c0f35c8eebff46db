// The table as a C++ header. Its numbers are written as base-32 digits in
// string literals, which compile far faster than lists of numbers and take less
// source.

#include <algorithm>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_replace.h"
#include "board/board.h"
#include "board/square.h"
#include "io/output.h"
#include "io/program.h"
#include "io/status_macros.h"
#include "io/wording.h"
#include "lookup/exporting/export.h"
#include "lookup/exporting/rows.h"
#include "lookup/puzzle/judge.h"
#include "lookup/puzzle/puzzle.h"
#include "tables/format/checkers_layout.h"
#include "tables/format/checkers_slots.h"
#include "tables/format/pair_layout.h"
#include "tables/format/table_file.h"
#include "tables/table.h"

namespace hopbase {
namespace {

// The digest in the guard makes two different tables of one name an error.
constexpr std::string_view kOpening = R"(// $DESCRIPTION
// Exported from Hopbase (MIT licence). Needs C++17 and nothing else.
#ifndef HOPBASE_$NAME_$DIGEST
#define HOPBASE_$NAME_$DIGEST

namespace hopbase_data::for_$NAME {

// Numbers in base 32, lowest digit first, with ']' for 0.
inline constexpr char kDigits[][97] = {
)";

constexpr std::string_view kReader = R"(};

constexpr long long Read(long long at, int digits) {
  long long number = 0;
  for (long long i = at + digits - 1; i >= at; --i) {
    number = 32 * number + (kDigits[i / 96][i % 96] - ']');
  }
  return number;
}

}  // namespace hopbase_data::for_$NAME

namespace hopbase {

)";

constexpr std::string_view kPairFunction =
    R"(// The answer from (a, b) to (c, d), counted from 0 at the bottom left.
// It is -1 if there is no path, or if a square is blocked or off the board.
constexpr $TYPE $NAME(int a, int b, int c, int d) {
  constexpr int kWidth = $WIDTH, kHeight = $HEIGHT;
  if (a < 0 || a >= kWidth || b < 0 || b >= kHeight) return -1;
  if (c < 0 || c >= kWidth || d < 0 || d >= kHeight) return -1;
  // Starts that are mirror images share a row of answers.
  const long long place = ::hopbase_data::for_$NAME::Read(4LL * (b * kWidth + a), 4) - 1;
  if (place < 0) return -1;
  const int x = (place & 1) != 0 ? kWidth - 1 - c : c;
  const int y = (place & 2) != 0 ? kHeight - 1 - d : d;
  const int to = (place & 4) != 0 ? x * kWidth + y : y * kWidth + x;
  const long long entry = place / 8 * kWidth * kHeight + to;
  const long long stored = ::hopbase_data::for_$NAME::Read(4LL * kWidth * kHeight + $PLACES * entry, $PLACES);
  return $NARROW(stored - 1);
}
)";

constexpr std::string_view kCheckersFunction =
    R"(// The fewest moves that bring red from (x, y) to row 7. It is -1 if red cannot
// get there, or is off the board. A black piece on (x, y) is bit 8 * y + x.
constexpr int $NAME(int x, int y, unsigned long long black) {
  if (x < 0 || x > 7 || y < 0 || y > 7) return -1;
  // The pieces that red can meet, k rows above it.
  int row[8] = {};
  for (int k = 1; y + k <= 7; ++k) {
    const int cone = ((0x5555 & ((2 << 2 * k) - 1)) << x >> k) & 255;
    row[k] = static_cast<int>(black >> 8 * (y + k) & 255) & cone;
  }
  const int last = row[7] >> (~x & 1);
  const int top = 7 - y + ((last | last >> 3) & 15);
  const int low = x << 13 | ((row[1] | row[2]) << 2 >> x) << 8 | row[3] | row[4];
  const int high = top << 9 | (x & 1) << 8 | row[5] | row[6];
  const long long low_class = ::hopbase_data::for_$NAME::Read($PLACES * low, $PLACES);
  const long long high_class = ::hopbase_data::for_$NAME::Read($PLACES * ($NEAR_SLOTS + high), $PLACES);
  const long long entry = $MATRIX + high_class * $NEAR_CLASSES + low_class;
  return static_cast<int>(::hopbase_data::for_$NAME::Read(entry, 1) - 1);
}
)";

constexpr std::string_view kClosing = "\n}  // namespace hopbase\n\n#endif\n";

// Keywords, and the macros that nearly every program has.
constexpr std::string_view kTakenNames =
    " alignas alignof and and_eq asm auto bitand bitor bool break case catch "
    "char char8_t char16_t char32_t class"
    " co_await co_return co_yield compl concept const const_cast consteval "
    "constexpr constinit continue decltype"
    " default delete do double dynamic_cast else enum explicit export extern "
    "false float for friend goto if inline"
    " int long mutable namespace new noexcept not not_eq nullptr operator or "
    "or_eq private protected public"
    " register reinterpret_cast requires return short signed sizeof static "
    "static_assert static_cast struct switch"
    " template this thread_local throw true try typedef typeid typename typeof "
    "union unsigned using virtual void"
    " volatile wchar_t while xor xor_eq EOF NULL assert errno linux stderr "
    "stdin stdout unix ";

int PlacesFor(int64_t largest) {
  int places = 1;
  while ((largest >>= 5) > 0) ++places;
  return places;
}

// Writes the rows of kDigits. The digits run from ']' to '|', none of which
// needs an escape or starts a trigraph.
class DigitWriter {
 public:
  explicit DigitWriter(Output& output) : output_(output) {}

  void Add(int64_t number, int places) {
    for (; places > 0; --places, number /= 32) {
      line_ += static_cast<char>(']' + number % 32);
      if (line_.size() == 96) EndLine();
    }
  }

  void EndLine() {
    output_.Write(absl::StrCat("\"", line_, "\",\n"));
    line_.clear();
  }

 private:
  Output& output_;
  std::string line_;
};

// Each writes the digits, and returns the function that reads them.
absl::StatusOr<std::string> WriteDigits(const PairTable& table,
                                        DigitWriter& digits,
                                        const Output& output) {
  ASSIGN_OR_RETURN(const Cost largest, LargestAnswer(table, output));
  ASSIGN_OR_RETURN(const std::vector<Square> starts, RowStarts(table));
  const int places = PlacesFor(largest + 1);
  // Adding 1 wraps kNoRow around to 0.
  for (const uint32_t place : table.layout().directory)
    digits.Add(place + 1U, 4);
  RETURN_IF_ERROR(WriteRows(table, starts, output,
                            [&](Square /*from*/, std::span<const Cost> costs) {
                              for (const Cost cost : costs)
                                digits.Add(cost + 1, places);
                            }));
  const bool fits_int = largest <= std::numeric_limits<int32_t>::max();
  const Board& board = table.puzzle().board;
  return absl::StrReplaceAll(kPairFunction,
                             {{"$TYPE", fits_int ? "int" : "long long"},
                              {"$NARROW", fits_int ? "static_cast<int>" : ""},
                              {"$WIDTH", absl::StrCat(board.width())},
                              {"$HEIGHT", absl::StrCat(board.height())},
                              {"$PLACES", absl::StrCat(places)}});
}

absl::StatusOr<std::string> WriteDigits(const CheckersTable& table,
                                        DigitWriter& digits,
                                        const Output& /*output*/) {
  const format::CheckersLayout& layout = table.layout();
  const int places =
      PlacesFor(std::max(layout.classes.near, layout.classes.far));
  for (uint32_t slot = 0; slot < format::kNearSlots; ++slot)
    digits.Add(layout.NearClassAt(slot), places);
  for (uint32_t slot = 0; slot < format::kFarSlots; ++slot)
    digits.Add(layout.FarClassAt(slot), places);
  for (uint32_t far = 0; far < layout.classes.far; ++far) {
    for (uint32_t near = 0; near < layout.classes.near; ++near)
      digits.Add(layout.Answer(near, far) + 1, 1);
  }
  return absl::StrReplaceAll(
      kCheckersFunction,
      {{"$PLACES", absl::StrCat(places)},
       {"$NEAR_SLOTS", absl::StrCat(format::kNearSlots)},
       {"$NEAR_CLASSES", absl::StrCat(layout.classes.near)},
       {"$MATRIX",
        absl::StrCat(places * (format::kNearSlots + format::kFarSlots))}});
}

}  // namespace

absl::StatusOr<std::string> FunctionName(
    const Puzzle& puzzle, const std::optional<std::string>& chosen) {
  if (!chosen) {
    if (puzzle.judge() == Judge::kCchess) return "KnightCost";
    if (puzzle.judge() == Judge::kNakanj) return "KnightMoves";
    if (puzzle.judge() == Judge::kCheckers) return "CheckersMoves";
    return UsageError(
        "a custom table needs a name for its function, as in --name "
        "CamelMoves");
  }
  const std::string& name = *chosen;
  const auto is_name_byte = [](char byte) {
    return absl::ascii_isalnum(byte) || byte == '_';
  };
  if (name.empty() || !absl::ascii_isalpha(name.front()) ||
      !std::ranges::all_of(name, is_name_byte) ||
      absl::StrContains(name, "__") ||
      absl::StrContains(kTakenNames, absl::StrCat(" ", name, " "))) {
    return UsageError(
        absl::StrCat("--name: ", Quoted(name),
                     " cannot name a C++ function; use a letter, then letters, "
                     "digits or single underscores, and no keyword"));
  }
  return name;
}

absl::Status ExportCpp(const Puzzle& puzzle, const std::string& function,
                       Output& output) {
  ASSIGN_OR_RETURN(const uint64_t digest, FileOf(puzzle.table()).Digest());
  const auto write = [&](std::string_view text) {
    output.Write(absl::StrReplaceAll(
        text, {{"$NAME", function},
               {"$DIGEST", absl::StrFormat("%016X", digest)},
               {"$DESCRIPTION", absl::StrCat("Every answer for ",
                                             puzzle.Description(), ".")}}));
  };
  write(kOpening);
  DigitWriter digits(output);
  const auto write_digits = [&](const auto& table) {
    return WriteDigits(table, digits, output);
  };
  ASSIGN_OR_RETURN(const std::string definition,
                   std::visit(write_digits, puzzle.table()));
  digits.EndLine();
  write(absl::StrCat(kReader, definition, kClosing));
  return output.status();
}

}  // namespace hopbase
