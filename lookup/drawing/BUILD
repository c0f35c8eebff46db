load("//tools:rules.bzl", "hopbase_library")

hopbase_library(
    name = "drawing",
    srcs = glob(["*.cc"]),
    hdrs = glob(["*.h"]),
    visibility = ["//lookup:users"],
    deps = [
        "//board",
        "//io:system",
        "@abseil-cpp//absl/strings",
        "@abseil-cpp//absl/strings:str_format",
    ],
)
