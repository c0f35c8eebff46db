#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "absl/status/statusor.h"
#include "lookup/puzzle/puzzle.h"

namespace hopbase {

enum class TestLayout : uint8_t {
  kOnlineJudgeTools,  // NAME.in and NAME.out
  kKattis,            // data/sample and data/secret, with .in and .ans
};

struct TestSetOptions {
  std::string folder;
  TestLayout layout = TestLayout::kOnlineJudgeTools;
  size_t cases = 0;  // seeded ones
  uint64_t seed = 1;
  bool force = false;
};

// Writes a test set for a judge, and returns a line that says what it holds.
// Without `force`, it writes nothing if any of its files exists.
absl::StatusOr<std::string> WriteTestSet(const Puzzle& puzzle,
                                         const TestSetOptions& options);

}  // namespace hopbase
