#include "lookup/reading/query_reader.h"

#include <unistd.h>

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "board/board.h"
#include "board/square.h"
#include "io/file_descriptor.h"
#include "io/input_error.h"
#include "io/line_reader.h"
#include "io/output.h"
#include "io/program.h"
#include "io/status_macros.h"
#include "io/text_decoder.h"
#include "io/wording.h"
#include "lookup/puzzle/judge.h"
#include "lookup/puzzle/puzzle.h"
#include "lookup/reading/checkers_grammar.h"
#include "lookup/reading/grammar.h"
#include "lookup/reading/pair_grammar.h"
#include "lookup/reading/query_sink.h"
#include "lookup/reading/squares.h"
#include "lookup/reading/strict_grammar.h"
#include "lookup/reading/tokens.h"

namespace hopbase {
namespace {

// Offers text to the sink's fast path. Each miss in a row doubles the lines
// until the next offer, so input that never fits pays next to nothing.
class FastPath {
 public:
  void Try(LineReader& lines, int lines_per_query, QuerySink& sink,
           Findings& findings) {
    if (lines_per_query == 0 || wait_-- > 0) return;
    const CleanRun run =
        sink.AcceptCleanLines(lines.Buffered(), lines_per_query);
    lines.Skip(run.bytes, run.lines);
    findings.CountAccepted(run.queries);
    wait_ = run.queries > 0 ? 0 : patience_;
    patience_ = run.queries > 0 ? 0 : std::min(2 * patience_ + 1, kMaxPatience);
  }

 private:
  static constexpr int kMaxPatience = 63;
  int wait_ = 0;
  int patience_ = 0;
};

std::unique_ptr<Grammar> ChooseGrammar(const Puzzle& puzzle,
                                       const ReadOptions& options,
                                       const LineReader& lines,
                                       Findings& findings) {
  if (options.strict)
    return StrictGrammar(puzzle, options.from_arguments, lines, findings);
  if (puzzle.checkers() != nullptr) return CheckersGrammar(findings);
  return PairGrammar(puzzle.board(), findings);
}

absl::Status FeedLines(LineReader& lines, Grammar& grammar, QuerySink& sink,
                       Findings& findings) {
  FastPath fast_path;
  while (findings.status().ok() && !lines.done()) {
    fast_path.Try(lines, grammar.LinesPerQuery(), sink, findings);
    if (const std::optional<Line> line = lines.Next()) {
      RETURN_IF_ERROR(CheckNotBinary(*line, lines.name()));
      grammar.Feed(*line);
    } else if (!lines.done()) {
      RETURN_IF_ERROR(sink.Flush());
      RETURN_IF_ERROR(lines.Refill());
    }
  }
  if (findings.status().ok()) grammar.Finish();
  return findings.status();
}

std::string Prompt(const Puzzle& puzzle) {
  return absl::StrCat(
      puzzle.checkers() != nullptr
          ? "Type a position per line (red, then the black pieces)"
          : "Type a query per line (the start, then the end)",
      ", such as: ", ExampleLine(puzzle.judge()), "\nCtrl-D ends.");
}

}  // namespace

Outcome ReadQueries(ByteSource bytes, const std::string& name,
                    const Puzzle& puzzle, const ReadOptions& options,
                    QuerySink& sink) {
  LineReader lines(
      options.strict ? std::move(bytes) : DecodeText(std::move(bytes)), name);
  Findings findings(name, sink, options.keep_going ? options.report : nullptr);
  const std::unique_ptr<Grammar> grammar =
      ChooseGrammar(puzzle, options, lines, findings);
  const absl::Status read = FeedLines(lines, *grammar, sink, findings);
  RETURN_IF_ERROR(sink.Flush());
  RETURN_IF_ERROR(read);
  if (options.from_arguments && findings.queries() == 0) {
    return UsageError(absl::StrCat("the arguments hold no query; one is like ",
                                   ExampleLine(puzzle.judge())));
  }
  return findings.has_errors() ? ExitStatus::kBadInput : ExitStatus::kDone;
}

Outcome ReadQueries(const QuerySource& source, const Puzzle& puzzle,
                    QuerySink& sink) {
  if (!source.words.empty()) {
    ReadOptions options = source.options;
    options.from_arguments = true;
    return ReadQueries(StringSource(absl::StrJoin(source.words, " ") + "\n"),
                       "<arguments>", puzzle, options, sink);
  }
  if (source.file && *source.file != "-") {
    const std::string& path = *source.file;
    ASSIGN_OR_RETURN(const FileDescriptor file,
                     FileDescriptor::OpenToRead(path));
    return ReadQueries(FileSource(file.get(), path), path, puzzle,
                       source.options, sink);
  }
  if (isatty(STDIN_FILENO) != 0) Tell(Prompt(puzzle));
  return ReadQueries(FileSource(STDIN_FILENO, "<stdin>"), "<stdin>", puzzle,
                     source.options, sink);
}

absl::StatusOr<Square> ReadSquare(std::string_view text, std::string_view name,
                                  const Board& board) {
  const Line line{.text = text, .number = 1};
  TokenLine tokens;
  tokens.Read(line);
  SquareReader reader(board);
  if (const std::optional<InputError> error =
          reader.Read(line, tokens.tokens())) {
    return error->place.Error(name, error->cause);
  }
  if (reader.squares().size() == 1) return reader.squares().front().square;
  return Place(line, reader.squares().empty() ? 0 : reader.squares()[1].offset)
      .Error(name, absl::StrCat("give one square, such as 0,0; this has ",
                                Counted(reader.squares().size(), "square")));
}

}  // namespace hopbase
