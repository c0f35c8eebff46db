#include "lookup/answering/answerer.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <utility>
#include <variant>

#include "absl/status/status.h"
#include "board/checkers.h"
#include "board/pair_puzzle.h"
#include "board/square.h"
#include "io/output.h"
#include "io/simd.h"
#include "io/status_macros.h"
#include "lookup/answering/checkers_lines.h"
#include "lookup/answering/knight_lines.h"
#include "lookup/answering/loose_lines.h"
#include "lookup/answering/short_answer.h"
#include "lookup/puzzle/judge.h"
#include "lookup/puzzle/puzzle.h"
#include "lookup/reading/query_sink.h"
#include "tables/checkers_table.h"
#include "tables/pair_table.h"

namespace hopbase {
namespace {

char* Print(Cost answer, char* out) {
  static constexpr auto kTexts = [] {
    std::array<ShortAnswer, ShortAnswer::kMax + 2> texts{};
    for (Cost each = kUnreachable; each <= ShortAnswer::kMax; ++each)
      texts[each + 1] = ShortAnswer(each);
    return texts;
  }();
  if (answer <= ShortAnswer::kMax) return kTexts[answer + 1].CopyTo(out);
  constexpr int kMaxDigits = 20;
  out = std::to_chars(out, out + kMaxDigits, answer).ptr;
  *out = '\n';
  return out + 1;
}

// Gathers queries, to answer them with the table's batch call.
template <typename Table, typename Question, typename Answer>
class BatchAnswerer : public QuerySink {
 public:
  BatchAnswerer(const Table& table, Output& output)
      : table_(table), output_(output) {}

  void Accept(const Query& query) final {
    if (pending_ == questions_.size()) AnswerPending();
    questions_[pending_++] = std::get<Question>(query);
  }

  void AcceptBad() final {
    AnswerPending();
    if (status_.ok()) output_.Write("?\n");
  }

  absl::Status Flush() final {
    AnswerPending();
    RETURN_IF_ERROR(output_.Flush());
    return status_;
  }

 protected:
  // Calls `parse(text, room)`, which reads leading lines into `room` and
  // returns a CleanRun, until it leaves room to spare.
  template <typename Parse>
  CleanRun AcceptLines(std::string_view text, Parse parse) {
    CleanRun total;
    while (true) {
      const CleanRun run = parse(text.substr(total.bytes),
                                 std::span(questions_).subspan(pending_));
      total = total + run;
      pending_ += run.queries;
      if (pending_ < questions_.size()) return total;
      AnswerPending();
    }
  }

  // Returns whether all is well so far.
  bool AnswerPending() {
    constexpr size_t kMaxLineBytes = 24;
    const size_t count = std::exchange(pending_, 0);
    if (count == 0 || !status_.ok()) return status_.ok();
    const std::span<Answer> answers = std::span(answers_).first(count);
    status_ = table_.Lookup(std::span(questions_).first(count), answers);
    if (!status_.ok()) return false;
    char* out = output_.Reserve(count * kMaxLineBytes);
    for (const Answer answer : answers) out = Print(answer, out);
    output_.Commit(out);
    return true;
  }

  const Table& table() const { return table_; }
  Output& output() const { return output_; }

 private:
  static constexpr size_t kBatch = 512;

  const Table& table_;
  Output& output_;
  std::array<Question, kBatch> questions_{};
  std::array<Answer, kBatch> answers_{};
  size_t pending_ = 0;
  absl::Status status_;
};

class PairAnswerer final : public BatchAnswerer<PairTable, PairQuery, Cost> {
 public:
  PairAnswerer(const PairTable& pairs, Output& out, Simd simd)
      : BatchAnswerer(pairs, out), simd_(simd) {}

  CleanRun AcceptCleanLines(std::string_view text,
                            int lines_per_query) override {
    // Writing out all 4,096 answers in advance pays only for a long input.
    constexpr size_t kLongInput = 1024;
    if (!prepared_ && text.size() >= kLongInput) {
      prepared_ = true;
      knight_lines_ = KnightLines::Create(table(), simd_);
    }
    CleanRun clean;
    size_t allowed = SIZE_MAX;
    if (knight_lines_ && lines_per_query == 1 && AnswerPending()) {
      clean = knight_lines_->Answer(text, output());
      allowed = stint_ = std::cmp_less(clean.queries, kWorthwhileRun)
                             ? std::min(2 * stint_, kLongestStint)
                             : 1;
    }
    const auto parse = [&](std::string_view rest, std::span<PairQuery> room) {
      const CleanRun run =
          ParseLooseLines(rest, lines_per_query, table().puzzle().board,
                          room.first(std::min(room.size(), allowed)));
      allowed -= run.queries;
      return run;
    };
    return clean + AcceptLines(text.substr(clean.bytes), parse);
  }

 private:
  static constexpr size_t kWorthwhileRun = 8;
  static constexpr size_t kLongestStint = 4096;

  Simd simd_;
  bool prepared_ = false;
  std::unique_ptr<KnightLines> knight_lines_;
  // The loose reader takes clean lines too, but at a tenth of the speed. So it
  // gets only this many queries before KnightLines has another try.
  size_t stint_ = 1;
};

class CheckersAnswerer final
    : public BatchAnswerer<CheckersTable, CheckersPosition, int8_t> {
 public:
  CheckersAnswerer(const CheckersTable& checkers, Output& out, Simd simd)
      : BatchAnswerer(checkers, out), simd_(simd) {}

  CleanRun AcceptCleanLines(std::string_view text,
                            int /*lines_per_query*/) override {
    return AcceptLines(
        text, [&](std::string_view rest, std::span<CheckersPosition> room) {
          return ParseCheckersLines(simd_, rest, room);
        });
  }

 private:
  Simd simd_;
};

}  // namespace

std::unique_ptr<QuerySink> NewAnswerer(const Puzzle& puzzle, Output& output,
                                       Simd simd) {
  if (puzzle.pairs() != nullptr)
    return std::make_unique<PairAnswerer>(*puzzle.pairs(), output, simd);
  return std::make_unique<CheckersAnswerer>(*puzzle.checkers(), output, simd);
}

}  // namespace hopbase
