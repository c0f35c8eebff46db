load("//tools:rules.bzl", "lookup_job")

lookup_job(
    name = "explaining",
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
