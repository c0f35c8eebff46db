load("//tools:rules.bzl", "lookup_job")

lookup_job(
    name = "drawing",
    deps = [
        "//board",
        "//io:system",
        "@abseil-cpp//absl/strings",
        "@abseil-cpp//absl/strings:str_format",
    ],
)
