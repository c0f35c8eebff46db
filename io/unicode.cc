#include "io/unicode.h"

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "absl/strings/str_format.h"

namespace hopbase {
namespace {

Character FromWindows1252(uint8_t byte) {
  // The quotes, the bullet and the dashes. The rest is close enough to Latin-1.
  constexpr std::u32string_view kFrom0x91 = U"‘’“”•–—";
  const size_t index = byte - size_t{0x91};
  return {index < kFrom0x91.size() ? kFrom0x91[index] : byte, 1};
}

bool IsControl(char32_t code) {
  const bool reorders_text =
      (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
  return code < ' ' || (code >= 0x7f && code < 0xa0) || reorders_text;
}

}  // namespace

Character FirstWideCharacter(std::string_view text) {
  const auto lead = static_cast<uint8_t>(text.front());
  const size_t bytes = std::countl_one(lead);
  if (bytes < 2 || bytes > 4 || bytes > text.size()) {
    return FromWindows1252(lead);
  }
  char32_t code = lead & (0x7fU >> bytes);
  for (const char next : text.substr(1, bytes - 1)) {
    if ((next & 0xc0) != 0x80) return FromWindows1252(lead);
    code = code << 6 | (next & 0x3f);
  }
  constexpr std::array<char32_t, 5> kSmallest = {0, 0, 0x80, 0x800, 0x10000};
  const bool is_surrogate = code >= 0xd800 && code < 0xe000;
  if (code < kSmallest[bytes] || code > 0x10ffff || is_surrogate) {
    return FromWindows1252(lead);
  }
  return {code, bytes};
}

size_t CountCharacters(std::string_view text) {
  uint8_t all_bits = 0;
  for (const char byte : text) all_bits |= static_cast<uint8_t>(byte);
  if (all_bits < 0x80) return text.size();
  size_t count = 0;
  for (; !text.empty(); ++count) text.remove_prefix(FirstCharacter(text).bytes);
  return count;
}

void AppendUtf8(char32_t code, std::string& text) {
  if (code < 0x80) {
    text += static_cast<char>(code);
    return;
  }
  int following = 1;
  if (code >= 0x800) following = code < 0x10000 ? 2 : 3;
  text += static_cast<char>(0xff80U >> following | code >> (6 * following));
  while (following-- > 0) {
    text += static_cast<char>(0x80 | (code >> (6 * following) & 0x3f));
  }
}

bool IsSpace(char32_t code) {
  constexpr std::u32string_view kSpaces =
      U" \t\v\f\u00a0\u200e\u200f\u202f\u205f\u2060\u3000\ufeff";
  return (code >= 0x2000 && code <= 0x200b) || IsAnyOf(code, kSpaces);
}

bool IsQuote(char32_t code) {
  constexpr std::u32string_view kQuotes = U"\"'`‘’‚“”„«»";
  return IsAnyOf(code, kQuotes);
}

std::string ValidUtf8(std::string_view text) {
  std::string valid;
  while (!text.empty()) {
    const auto [code, bytes] = FirstCharacter(text);
    AppendUtf8(code, valid);
    text.remove_prefix(bytes);
  }
  return valid;
}

std::string Printable(std::string_view text) {
  std::string printable;
  while (!text.empty()) {
    const auto [code, bytes] = FirstCharacter(text);
    text.remove_prefix(bytes);
    if (code == '\t') {
      printable += "\\t";
    } else if (!IsControl(code)) {
      AppendUtf8(code, printable);
    } else if (code <= 0xff) {
      absl::StrAppendFormat(&printable, "\\x%02x", uint32_t{code});
    } else {
      absl::StrAppendFormat(&printable, "\\u%04x", uint32_t{code});
    }
  }
  return printable;
}

}  // namespace hopbase
