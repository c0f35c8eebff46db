#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "absl/status/status.h"
#include "lookup/puzzle/judge.h"

namespace hopbase {

// The start of some text that was read as whole lines.
struct CleanRun {
  size_t bytes = 0;
  int64_t lines = 0;
  int64_t queries = 0;

  friend CleanRun operator+(const CleanRun& first, const CleanRun& next) {
    return {first.bytes + next.bytes, first.lines + next.lines,
            first.queries + next.queries};
  }
};

// What a command does with the queries that are read, in their order.
class QuerySink {
 public:
  virtual ~QuerySink() = default;

  // `query` is of the puzzle's kind, and on its board.
  virtual void Accept(const Query& query) = 0;

  // Under --keep-going, stands in for a bad query.
  virtual void AcceptBad() = 0;

  // The fast path: accepts the leading lines of `text` that are in a judge's
  // plain format, or close to it. Unless it is empty, `text` is followed by
  // LineReader::kPadding zero bytes. `lines_per_query` is 2 if each square has
  // a line. Whatever it leaves goes to the general reader.
  virtual CleanRun AcceptCleanLines(std::string_view /*text*/,
                                    int /*lines_per_query*/) {
    return {};
  }

  // Delivers the results so far, and reports any failure since the last call.
  virtual absl::Status Flush() = 0;
};

}  // namespace hopbase
