load("//tools:rules.bzl", "lookup_job")

lookup_job(
    name = "json",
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
