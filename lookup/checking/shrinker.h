#pragma once

#include "absl/status/statusor.h"
#include "lookup/checking/referee.h"

namespace hopbase {

// Shrinks the cases of `failure` until removing any one query or piece cures
// it, and runs the result once more under the full time limit. That last
// attempt is returned; it passes if the failure was mere slowness, or comes and
// goes.
//
// A time-out is chased with `wait` as the limit; any other failure ignores
// time-outs on the way.
absl::StatusOr<Attempt> Shrink(Referee& referee, const Attempt& failure,
                               double wait);

}  // namespace hopbase
