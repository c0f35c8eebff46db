#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "tables/format/container.h"

namespace hopbase::format {

// Where a table's bytes go.
class TableSink {
 public:
  virtual ~TableSink() = default;

  // A file of `bytes` follows. Discards whatever was appended before.
  virtual absl::Status Begin(uint64_t bytes) = 0;
  virtual absl::Status Append(std::string_view bytes) = 0;
};

class StringTableSink final : public TableSink {
 public:
  absl::Status Begin(uint64_t bytes) override;
  absl::Status Append(std::string_view bytes) override;

  const std::string& bytes() const { return bytes_; }

 private:
  std::string bytes_;
};

// Writes one table file front to back, holding only its checksums. Call Begin,
// then Append until all the data is given, then Finish.
class TableWriter {
 public:
  // `sink` must outlive the writer.
  explicit TableWriter(TableSink& sink) : sink_(sink) {}

  absl::Status Begin(Kind kind, std::string_view rules, uint64_t data_bytes);
  absl::Status Append(std::string_view data);
  absl::Status Finish();

 private:
  void AddChecksum(std::string_view block);

  TableSink& sink_;
  Header header_;
  std::string open_block_;
  std::string checksums_;
};

// Writes a file whose data is all at hand.
absl::Status WriteTable(Kind kind, std::string_view rules,
                        std::string_view data, TableSink& sink);

}  // namespace hopbase::format
