#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "io/input_error.h"
#include "io/text_decoder.h"

namespace hopbase {

// Splits text into lines that end in LF, CRLF or CR, in bounded memory. Only
// Refill can block, so the caller knows when to flush its answers.
class LineReader {
 public:
  // A longer line arrives in pieces of at most this size.
  static constexpr size_t kMaxLineBytes = 65536;
  // This many bytes past buffered() may be read, by vector loads.
  static constexpr size_t kPadding = 256;

  // `name` is for errors.
  LineReader(ByteSource text, std::string name);

  const std::string& name() const { return name_; }

  // The next line that is already buffered. It is valid until Refill.
  std::optional<Line> Next();

  // What ended the line that Next last gave: '\n', '\r' or, for none, 0.
  char line_end() const { return line_end_; }

  // Whether Next has given everything.
  bool done() const { return ended_ && begin_ == end_; }

  // Waits for more input. Call it only when Next has nothing.
  absl::Status Refill();

  // For a caller that parses whole lines itself: the buffered text from the
  // start of the next line (none in the middle of one), and the way to pass it.
  std::string_view Buffered();
  void Skip(size_t bytes, int64_t lines);

 private:
  void SkipLineFeedAfterReturn();
  Line Take(size_t bytes, bool continues);

  ByteSource source_;
  std::string name_;
  std::unique_ptr<char[]> buffer_;
  size_t begin_ = 0;
  size_t end_ = 0;
  // How far past begin_ there is known to be no line end.
  size_t searched_ = 0;
  int64_t number_ = 1;
  int64_t columns_before_ = 0;
  char line_end_ = 0;
  bool after_return_ = false;
  bool ended_ = false;
};

// The error for a line that holds a zero byte, which no text does.
absl::Status CheckNotBinary(const Line& line, std::string_view name);

}  // namespace hopbase
