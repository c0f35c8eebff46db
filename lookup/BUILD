load("//tools:rules.bzl", "hopbase_program")

package_group(
    name = "users",
    packages = [
        "//benchmarks",
        "//lookup/...",
        "//tests/...",
    ],
)

hopbase_program(
    name = "lookup",
    srcs = [
        "command_line.cc",
        "command_line.h",
        "help.h",
        "main.cc",
    ],
    visibility = ["//visibility:public"],
    deps = [
        "//board",
        "//io:base",
        "//io:command_line",
        "//io:system",
        "//io:text",
        "//lookup/commands",
        "@abseil-cpp//absl/status:statusor",
        "@abseil-cpp//absl/strings",
        "@cli11",
    ],
)
