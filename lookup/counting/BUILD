load("//tools:rules.bzl", "lookup_job")

lookup_job(
    name = "counting",
    deps = [
        "//board",
        "//io:base",
        "//io:system",
        "//io:text",
        "//lookup/drawing",
        "//lookup/puzzle",
        "//tables:format",
        "//tables:readers",
        "@abseil-cpp//absl/container:flat_hash_map",
        "@abseil-cpp//absl/functional:function_ref",
        "@abseil-cpp//absl/numeric:int128",
        "@abseil-cpp//absl/status:statusor",
        "@abseil-cpp//absl/strings",
        "@abseil-cpp//absl/strings:str_format",
    ],
)
