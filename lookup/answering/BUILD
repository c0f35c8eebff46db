load("//tools:rules.bzl", "hopbase_library")

hopbase_library(
    name = "answering",
    srcs = glob(["*.cc"]) + glob(
        ["*.h"],
        exclude = ["answerer.h"],
    ),
    hdrs = ["answerer.h"],
    # Highway compiles a file once per target by having it include itself.
    textual_hdrs = [
        "checkers_lines.cc",
        "knight_lines.cc",
    ],
    visibility = ["//lookup:users"],
    deps = [
        "//board",
        "//io:base",
        "//io:system",
        "//io:text",
        "//lookup/puzzle",
        "//lookup/reading",
        "//tables:format",
        "//tables:readers",
        "@abseil-cpp//absl/status",
        "@abseil-cpp//absl/strings",
        "@highway//:hwy",
    ],
)
