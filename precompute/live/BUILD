load("//tools:rules.bzl", "hopbase_library")

hopbase_library(
    name = "live",
    srcs = glob(["*.cc"]),
    hdrs = glob(["*.h"]),
    visibility = [
        "//benchmarks:__pkg__",
        "//precompute:__pkg__",
        "//tests:__subpackages__",
    ],
    deps = ["//board"],
)
