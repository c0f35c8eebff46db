load("//tools:rules.bzl", "hopbase_library")

hopbase_library(
    name = "reading",
    srcs = glob(["*.cc"]) + glob(
        ["*.h"],
        exclude = ["query_*.h"],
    ),
    hdrs = glob(["query_*.h"]),
    visibility = ["//lookup:users"],
    deps = [
        "//board",
        "//io:base",
        "//io:system",
        "//io:text",
        "//lookup/puzzle",
        "@abseil-cpp//absl/status",
        "@abseil-cpp//absl/status:statusor",
        "@abseil-cpp//absl/strings",
    ],
)
