#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "absl/status/statusor.h"

namespace hopbase {

// A temporary folder in which to build and run a solution. One may exist at a
// time.
//
// While it does, a signal that would end the program is only noted, so that
// work can unwind. The destructor removes the folder, and then lets the signal
// act.
class Workshop {
 public:
  static absl::StatusOr<std::unique_ptr<Workshop>> Create();

  Workshop(const Workshop&) = delete;
  Workshop& operator=(const Workshop&) = delete;
  ~Workshop();

  static bool interrupted();

  const std::string& folder() const { return folder_; }

  // Writes a file into the folder, and returns its whole path.
  absl::StatusOr<std::string> Write(std::string_view name,
                                    std::string_view bytes) const;

 private:
  Workshop();

  std::string folder_;
};

}  // namespace hopbase
