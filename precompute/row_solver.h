#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>

#include "io/simd.h"
#include "precompute/move_graph.h"

namespace hopbase {

// Finds the answers from many starts at once, a vector lane for each.
// It holds scratch memory, so each thread needs its own.
class RowSolver {
 public:
  // Each square has two cache lines of lanes.
  static constexpr size_t kLaneBytes = 128;

  // `graph` must outlive the solver. A lane has `entry_bytes`: 1, 2, 4 or 8.
  static std::unique_ptr<RowSolver> Create(Simd simd, const MoveGraph& graph,
                                           uint32_t entry_bytes);

  virtual ~RowSolver() = default;

  // A table row for each of `starts`, valid until the next call, or nothing if
  // an answer does not fit an entry. There may be kLaneBytes / entry_bytes
  // starts. The closer together they are, the less work it is.
  virtual std::optional<std::string_view> Solve(
      std::span<const int> starts) = 0;
};

}  // namespace hopbase
