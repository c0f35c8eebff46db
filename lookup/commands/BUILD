load("//tools:rules.bzl", "lookup_job")

lookup_job(
    name = "commands",
    deps = [
        "//board",
        "//io:base",
        "//io:system",
        "//io:text",
        "//lookup/answering",
        "//lookup/cases",
        "//lookup/checking",
        "//lookup/counting",
        "//lookup/drawing",
        "//lookup/explaining",
        "//lookup/exporting",
        "//lookup/json",
        "//lookup/puzzle",
        "//lookup/reading",
        "//tables:format",
        "//tables:readers",
        "@abseil-cpp//absl/status",
        "@abseil-cpp//absl/status:statusor",
        "@abseil-cpp//absl/strings",
    ],
)
