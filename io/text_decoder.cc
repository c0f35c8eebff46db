#include "io/text_decoder.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "io/file_descriptor.h"
#include "io/status_macros.h"
#include "io/unicode.h"

namespace hopbase {
namespace {

using namespace std::string_view_literals;

struct Encoding {
  std::string_view mark;
  size_t unit_bytes = 1;
  bool big_endian = false;
};

// UTF-32LE comes before UTF-16LE, whose mark begins its own.
constexpr auto kMarkedEncodings = std::to_array<Encoding>({
    {"\xef\xbb\xbf"sv, 1, false},
    {"\xff\xfe\0\0"sv, 4, false},
    {"\0\0\xfe\xff"sv, 4, true},
    {"\xff\xfe"sv, 2, false},
    {"\xfe\xff"sv, 2, true},
});

// Nothing, if it takes more of the input than `start` to tell.
std::optional<Encoding> Detect(std::string_view start, bool ended) {
  for (const Encoding& encoding : kMarkedEncodings) {
    if (start.starts_with(encoding.mark)) return encoding;
    if (!ended && encoding.mark.starts_with(start)) return std::nullopt;
  }
  if (start.size() < 2) return ended ? std::optional(Encoding{}) : std::nullopt;
  // Unmarked UTF-16 shows itself by a zero byte beside its first character.
  const auto is_text = [](char byte) {
    return byte >= ' ' || byte == '\t' || byte == '\n' || byte == '\r';
  };
  if (is_text(start[0]) && start[1] == 0) return Encoding{"", 2, false};
  if (start[0] == 0 && is_text(start[1])) return Encoding{"", 2, true};
  return Encoding{};
}

// Moves as much of `from` as fits into `to`.
size_t Drain(std::string& from, std::span<char> to) {
  const size_t count = from.copy(to.data(), to.size());
  from.erase(0, count);
  return count;
}

class TextDecoder {
 public:
  explicit TextDecoder(ByteSource source) : source_(std::move(source)) {}

  absl::StatusOr<size_t> operator()(std::span<char> buffer) {
    while (decoded_.empty() && !ended_) {
      if (encoding_ && encoding_->unit_bytes == 1) return source_(buffer);
      ASSIGN_OR_RETURN(const size_t count, source_(buffer));
      ended_ = count == 0;
      raw_.append(buffer.data(), count);
      if (!encoding_) {
        encoding_ = Detect(raw_, ended_);
        if (!encoding_) continue;
        raw_.erase(0, encoding_->mark.size());
      }
      Decode(*encoding_);
    }
    return Drain(decoded_, buffer);
  }

 private:
  // Moves the whole characters of `raw_` to `decoded_`.
  void Decode(Encoding encoding) {
    if (encoding.unit_bytes == 1) {
      decoded_.swap(raw_);
      return;
    }
    raw_.erase(0, encoding.unit_bytes == 2
                      ? AppendUnits<uint16_t>(encoding.big_endian)
                      : AppendUnits<uint32_t>(encoding.big_endian));
    if (ended_ && (!raw_.empty() || high_surrogate_ != 0)) {
      AppendUtf8(kReplacementCharacter, decoded_);
    }
  }

  // Returns how many bytes of `raw_` were whole units.
  template <typename Unit>
  size_t AppendUnits(bool big_endian) {
    std::string_view rest = raw_;
    for (; rest.size() >= sizeof(Unit); rest.remove_prefix(sizeof(Unit))) {
      char32_t unit = 0;
      for (size_t i = 0; i < sizeof(Unit); ++i) {
        const size_t byte = big_endian ? i : sizeof(Unit) - 1 - i;
        unit = unit << 8 | static_cast<uint8_t>(rest[byte]);
      }
      if (unit < 0x80 && high_surrogate_ == 0) {
        decoded_ += static_cast<char>(unit);
      } else {
        AppendUnit(unit);
      }
    }
    return raw_.size() - rest.size();
  }

  void AppendUnit(char32_t unit) {
    const bool is_high = unit >= 0xd800 && unit < 0xdc00;
    const bool is_low = unit >= 0xdc00 && unit < 0xe000;
    const char32_t high = std::exchange(high_surrogate_, is_high ? unit : 0);
    if (high != 0 && is_low) {
      AppendUtf8(0x10000 + ((high & 0x3ff) << 10 | (unit & 0x3ff)), decoded_);
      return;
    }
    if (high != 0) AppendUtf8(kReplacementCharacter, decoded_);
    if (is_high) return;
    AppendUtf8(is_low || unit > 0x10ffff ? kReplacementCharacter : unit,
               decoded_);
  }

  ByteSource source_;
  std::optional<Encoding> encoding_;
  std::string raw_;
  std::string decoded_;
  char32_t high_surrogate_ = 0;
  bool ended_ = false;
};

}  // namespace

ByteSource FileSource(int fd, std::string name) {
  return [fd, name = std::move(name)](std::span<char> buffer) {
    return ReadSome(fd, buffer, name);
  };
}

ByteSource StringSource(std::string bytes) {
  return [bytes = std::move(bytes), at = size_t{0}](
             std::span<char> buffer) mutable -> absl::StatusOr<size_t> {
    const size_t count = bytes.copy(buffer.data(), buffer.size(), at);
    at += count;
    return count;
  };
}

ByteSource DecodeText(ByteSource bytes) {
  return TextDecoder(std::move(bytes));
}

}  // namespace hopbase
