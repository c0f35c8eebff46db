load("//tools:rules.bzl", "hopbase_library")

hopbase_library(
    name = "json",
    srcs = glob(["*.cc"]),
    hdrs = glob(["*.h"]),
    visibility = ["//lookup:users"],
    deps = [
        "//board",
        "//io:text",
        "//lookup/checking",
        "//lookup/counting",
        "//lookup/drawing",
        "//lookup/explaining",
        "//lookup/puzzle",
        "@abseil-cpp//absl/strings",
        "@nlohmann_json//:json",
    ],
)
