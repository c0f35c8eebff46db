#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "board/board.h"
#include "board/square.h"
#include "io/program.h"
#include "io/text_decoder.h"
#include "lookup/puzzle/puzzle.h"
#include "lookup/reading/query_sink.h"

namespace hopbase {

struct ReadOptions {
  bool strict = false;
  bool keep_going = false;
  // Arguments hold queries alone, so --strict asks for no count before them.
  bool from_arguments = false;
  // Shows each error under `keep_going`.
  std::function<void(const absl::Status&)> report = Report;
};

// Reads every query of `bytes` into `sink`, flushing it before each read that
// could block. docs/input.md lists what is accepted. The first bad query ends
// it with InvalidArgument; under `keep_going`, it ends with kBadInput instead.
Outcome ReadQueries(ByteSource bytes, const std::string& name,
                    const Puzzle& puzzle, const ReadOptions& options,
                    QuerySink& sink);

// Where a command's queries come from: its arguments, else a file, else
// standard input.
struct QuerySource {
  std::vector<std::string> words;
  std::optional<std::string> file;
  ReadOptions options;
};

Outcome ReadQueries(const QuerySource& source, const Puzzle& puzzle,
                    QuerySink& sink);

// Reads one square of `board`, in any spelling. `name` is for errors.
absl::StatusOr<Square> ReadSquare(std::string_view text, std::string_view name,
                                  const Board& board);

}  // namespace hopbase
