#include "io/line_reader.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "absl/status/status.h"
#include "io/input_error.h"
#include "io/status_macros.h"
#include "io/text_decoder.h"
#include "io/unicode.h"

namespace hopbase {
namespace {

// Large enough to hide the system call, small enough to stay in the L2 cache.
constexpr size_t kReadBytes = 131072;

// Where to cut the start of an overlong line: not inside a word or a number,
// and for choice not inside a square such as "2,5" either.
size_t PieceEnd(std::string_view text) {
  for (const std::string_view separators : {" \t", ",;)]}", "\xa0"}) {
    const size_t last = text.find_last_of(separators);
    if (last != std::string_view::npos) return last + 1;
  }
  return text.size();
}

}  // namespace

LineReader::LineReader(ByteSource text, std::string name)
    : source_(std::move(text)),
      name_(std::move(name)),
      buffer_(std::make_unique_for_overwrite<char[]>(kMaxLineBytes +
                                                     kReadBytes + kPadding)) {}

void LineReader::SkipLineFeedAfterReturn() {
  if (!after_return_ || begin_ == end_) return;
  after_return_ = false;
  if (buffer_[begin_] == '\n') ++begin_;
}

Line LineReader::Take(size_t bytes, bool continues) {
  const Line line{
      {&buffer_[begin_], bytes}, number_, columns_before_, continues};
  begin_ += bytes;
  searched_ = 0;
  line_end_ = 0;
  if (continues) {
    columns_before_ += static_cast<int64_t>(CountCharacters(line.text));
  } else {
    columns_before_ = 0;
    ++number_;
  }
  return line;
}

std::optional<Line> LineReader::Next() {
  SkipLineFeedAfterReturn();
  const char* text = &buffer_[begin_];
  const size_t limit = std::min(end_ - begin_, kMaxLineBytes + 1);
  for (size_t at = searched_; at < limit; ++at) {
    const char byte = text[at];
    if (static_cast<uint8_t>(byte) > '\r') continue;
    if (byte == '\n' || byte == '\r') {
      const Line line = Take(at, false);
      ++begin_;
      line_end_ = byte;
      after_return_ = byte == '\r';
      return line;
    }
    // Binary input may never end a line, and should be refused at once.
    if (byte == 0) return Take(at + 1, true);
  }
  searched_ = limit;
  if (limit > kMaxLineBytes) return Take(PieceEnd({text, kMaxLineBytes}), true);
  if (ended_ && limit > 0) return Take(limit, false);
  return std::nullopt;
}

absl::Status LineReader::Refill() {
  std::memmove(buffer_.get(), &buffer_[begin_], end_ - begin_);
  end_ -= std::exchange(begin_, 0);
  ASSIGN_OR_RETURN(const size_t count, source_({&buffer_[end_], kReadBytes}));
  end_ += count;
  ended_ = count == 0;
  std::memset(&buffer_[end_], 0, kPadding);
  return absl::OkStatus();
}

std::string_view LineReader::Buffered() {
  SkipLineFeedAfterReturn();
  if (columns_before_ > 0) return {};
  return {&buffer_[begin_], end_ - begin_};
}

void LineReader::Skip(size_t bytes, int64_t lines) {
  begin_ += bytes;
  number_ += lines;
  if (bytes > 0) searched_ = 0;
}

absl::Status CheckNotBinary(const Line& line, std::string_view name) {
  // LineReader ends a piece just after a zero byte.
  if (!line.text.ends_with('\0')) return absl::OkStatus();
  return Place(line, line.text.size() - 1)
      .Error(name, "this is a binary file, not text: it holds a zero byte");
}

}  // namespace hopbase
