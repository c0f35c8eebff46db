#include "precompute/map_reader.h"

#include <string>

#include "gmock/gmock.h"

namespace hopbase {
namespace {

using namespace std::string_literals;
using ::testing::ElementsAre;
using ::testing::StartsWith;

absl::StatusOr<BoardMap> Read(const std::string& text) {
  return ReadMap(StringSource(text), "m");
}
std::string Error(const std::string& text) {
  return std::string(Read(text).status().message());
}

TEST(Map, EverySpellingGivesTheSameBoard) {
  for (const std::string& text :
       {"#.3\n0.9\n"s, "#.3\r0.9"s, "#,.,3\n   \n0,.,9"s,
        "\xef\xbb\xbf#,.,3\r\n0,.,9\r\n"s, "\n # . 3 \n\n 0 . 9\n"s,
        "\"#\";\".\";\"3\"\n\"0\";\".\";\"9\"\n;;\n"s, "#\t.\t3\n0\t.\t9\n"s,
        "sep=,\n,#,.,3,\n,0,.,9,\n"s, "#\u00a0.\u00a03\n0 . 9"s,
        "\xff\xfe#\0.\0003\0\r\0\n\0000\0.\0009\0"s}) {
    const absl::StatusOr<BoardMap> map = Read(text);
    ASSERT_TRUE(map.ok()) << map.status();
    EXPECT_EQ(map->board.SizeName(), "3x2");
    EXPECT_THAT(map->board.cells(),
                ElementsAre(0, 1, 9, Board::kBlocked, 1, 3));
    EXPECT_TRUE(map->has_prices);
  }
  EXPECT_FALSE(Read("..#")->has_prices);
}

TEST(Map, ErrorsGiveThePlaceAndTheCause) {
  EXPECT_THAT(Error("10,12\n"),
              StartsWith("m:1:1: these characters are run together"));
  EXPECT_THAT(Error("1,2\n3,10\n"),
              StartsWith("m:2:3: these characters are run together"));
  EXPECT_THAT(Error("1.5 2\n"),
              StartsWith("m:1:1: these characters are run together"));
  EXPECT_THAT(
      Error("...\n..\n"),
      StartsWith("m:2:3: this row has 2 cells, but the first row has 3"));
  EXPECT_THAT(Error("..\n....\n"), StartsWith("m:2:3: this row has 4 cells"));
  EXPECT_THAT(Error("..\n.é\n"), StartsWith("m:2:2: 'é' is not a cell"));
  EXPECT_THAT(Error("1,,2\n3,,4\n"),
              StartsWith("m:1:4: the cell before this one is empty"));
  EXPECT_THAT(Error("1,2,\n,3,4\n"),
              StartsWith("m:2:2: this row starts in another column"));
  EXPECT_THAT(Error("#,#\n,\n#,.\n"),
              StartsWith("m:2:1: the cells of this row are empty"));
  EXPECT_THAT(Error("##\n  \n#.\n"),
              StartsWith("m:2:1: the cells of this row are empty"));
  EXPECT_THAT(Error("\n"), StartsWith("m:1:1: the map has no cells"));
  EXPECT_THAT(Error("..\0\0"s), StartsWith("m:1:3: this is a binary file"));
  EXPECT_THAT(Error(std::string(100'000, '.')),
              StartsWith("m:1:16385: the map is past the limit"));
}

TEST(Map, TheWidestRowMayBeSpacedOut) {
  std::string row;
  for (int cell = 0; cell < Board::kMaxSquares; ++cell) row += "\"5\", ";
  EXPECT_EQ(Read(row).value().board.SizeName(), "16384x1");
}

}  // namespace
}  // namespace hopbase
