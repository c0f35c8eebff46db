#include "tables/format/table_writer.h"

#include <cstdint>
#include <string_view>

#include "absl/status/status.h"
#include "io/status_macros.h"
#include "tables/format/bytes.h"
#include "tables/format/container.h"

namespace hopbase::format {

absl::Status StringTableSink::Begin(uint64_t bytes) {
  bytes_.clear();
  bytes_.reserve(bytes);
  return absl::OkStatus();
}

absl::Status StringTableSink::Append(std::string_view bytes) {
  bytes_ += bytes;
  return absl::OkStatus();
}

absl::Status TableWriter::Begin(Kind kind, std::string_view rules,
                                uint64_t data_bytes) {
  header_ = MakeHeader(kind, rules, data_bytes);
  RETURN_IF_ERROR(sink_.Begin(header_.FileBytes()));
  RETURN_IF_ERROR(sink_.Append(BytesOf(header_)));
  return sink_.Append(rules);
}

void TableWriter::AddChecksum(std::string_view block) {
  checksums_ += BytesOf(header_.BlockChecksum(block));
}

absl::Status TableWriter::Append(std::string_view data) {
  for (std::string_view rest = data; !rest.empty();) {
    const std::string_view part =
        rest.substr(0, kBlockBytes - open_block_.size());
    rest.remove_prefix(part.size());
    if (part.size() == kBlockBytes) {
      AddChecksum(part);
      continue;
    }
    open_block_ += part;
    if (open_block_.size() == kBlockBytes) {
      AddChecksum(open_block_);
      open_block_.clear();
    }
  }
  return sink_.Append(data);
}

absl::Status TableWriter::Finish() {
  if (!open_block_.empty()) AddChecksum(open_block_);
  RETURN_IF_ERROR(sink_.Append(checksums_));
  return sink_.Append(BytesOf(header_.Digest(checksums_)));
}

absl::Status WriteTable(Kind kind, std::string_view rules,
                        std::string_view data, TableSink& sink) {
  TableWriter writer(sink);
  RETURN_IF_ERROR(writer.Begin(kind, rules, data.size()));
  RETURN_IF_ERROR(writer.Append(data));
  return writer.Finish();
}

}  // namespace hopbase::format
