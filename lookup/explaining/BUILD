load("//tools:rules.bzl", "hopbase_library")

hopbase_library(
    name = "explaining",
    srcs = glob(["*.cc"]),
    hdrs = glob(["*.h"]),
    visibility = ["//lookup:users"],
    deps = [
        "//board",
        "//io:base",
        "//io:text",
        "//lookup/drawing",
        "//lookup/puzzle",
        "//tables:readers",
        "@abseil-cpp//absl/status:statusor",
        "@abseil-cpp//absl/strings",
        "@abseil-cpp//absl/strings:str_format",
    ],
)
