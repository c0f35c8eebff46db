load("@rules_cc//cc:cc_binary.bzl", "cc_binary")
load("//tools:rules.bzl", "hopbase_program")

cc_binary(
    name = "benchmarks",
    srcs = glob(
        [
            "*.cc",
            "*.h",
        ],
        exclude = ["peers.cc"],
    ),
    data = [
        ":peers",
        "//lookup",
        "//precompute:generator",
        "//tests/programs:solutions",
    ],
    deps = [
        "//board",
        "//io:base",
        "//io:system",
        "//io:text",
        "//precompute:solvers",
        "//precompute/live",
        "//tables",
        "//tables:format",
        "//tests/support:samples",
        "@abseil-cpp//absl/container:flat_hash_map",
        "@abseil-cpp//absl/status",
        "@abseil-cpp//absl/strings",
        "@abseil-cpp//absl/strings:str_format",
        "@boost.graph",
        "@google_benchmark//:benchmark",
    ],
)

hopbase_program(
    name = "peers",
    srcs = ["peers.cc"],
)
