load("//tools:rules.bzl", "lookup_job")

lookup_job(
    name = "answering",
    # Highway compiles a file once per target by having it include itself.
    textual_hdrs = [
        "checkers_lines.cc",
        "knight_lines.cc",
    ],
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
