#pragma once

#include <cstddef>
#include <optional>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "lookup/cases/cases.h"
#include "lookup/checking/checker.h"
#include "lookup/checking/referee.h"

namespace hopbase {

// Runs the files, counts the failures, and keeps the first.
class Campaign {
 public:
  Campaign(Referee& referee, CheckReport& report)
      : referee_(referee), report_(report) {}

  // Runs one of the simplest cases, to learn how long the solution takes to
  // start. Returns false if even that passes the time limit.
  absl::StatusOr<bool> WarmUp(const Cases& cases);

  absl::Status RunProgram(const Cases& cases, size_t file_size);

  // Returns false if the class keeps state, so that its cases must be isolated.
  absl::StatusOr<bool> RunClass(const Cases& cases);

  // Shrinks and confirms the first failure, if there was one.
  absl::Status Conclude();

 private:
  // Waiting out the limit on every step of shrinking a hang would take minutes.
  // So a file that takes suspiciously long is first searched, with short waits,
  // for a small input that passes the real limit too.
  absl::StatusOr<Attempt> TryFile(const Cases& file);

  // Halves the file while a half still seems to hang, and then shrinks it.
  absl::StatusOr<std::optional<Attempt>> FindHang(Attempt suspect);

  // For a class that timed out on the last of `cases` but passes it alone:
  // whether the earlier cases make it hang, rather than just take long.
  absl::StatusOr<bool> HangsOnState(const Cases& cases);

  // Whether the first, the middle and the last failure each recur in a process
  // of their own.
  absl::StatusOr<bool> FailsAlone(const Attempt& attempt);

  // Returns whether the counting can go on.
  bool Count(Attempt attempt, size_t cases);

  Referee& referee_;
  CheckReport& report_;
  std::optional<Attempt> first_failure_;
  bool is_shrunk_ = false;
  bool is_merely_slow_ = false;
  bool is_slow_class_ = false;
};

}  // namespace hopbase
