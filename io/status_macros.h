#pragma once

#include <utility>

#include "absl/status/status.h"

// Returns `expression`, an absl::Status, unless it is OK.
#define RETURN_IF_ERROR(expression)                  \
  do {                                               \
    absl::Status hopbase_status = (expression);      \
    if (!hopbase_status.ok()) return hopbase_status; \
  } while (false)

// Moves the value of `expression`, an absl::StatusOr, into `target`, or returns
// its error.
#define ASSIGN_OR_RETURN(target, expression) \
  HOPBASE_ASSIGN_OR_RETURN(HOPBASE_JOIN(result_, __LINE__), target, expression)

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are declarations.
#define HOPBASE_ASSIGN_OR_RETURN(result, target, expression) \
  auto result = (expression);                                \
  if (!result.ok()) return result.status();                  \
  target = *std::move(result)
// NOLINTEND(bugprone-macro-parentheses)

#define HOPBASE_JOIN(a, b) HOPBASE_JOIN_EXPANDED(a, b)
#define HOPBASE_JOIN_EXPANDED(a, b) a##b
