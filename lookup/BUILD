load("//tools:rules.bzl", "hopbase_library", "hopbase_program")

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
    srcs = ["main.cc"],
    visibility = ["//visibility:public"],
    deps = [
        ":command_line",
        ":commands",
        "//io:base",
        "//io:system",
    ],
)

hopbase_library(
    name = "request",
    hdrs = ["request.h"],
    deps = ["//lookup/reading"],
)

hopbase_library(
    name = "command_line",
    srcs = [
        "command_line.cc",
        "help.h",
    ],
    hdrs = ["command_line.h"],
    deps = [
        ":request",
        "//io:base",
        "//io:command_line",
        "//io:system",
        "//io:text",
        "@abseil-cpp//absl/status:statusor",
        "@abseil-cpp//absl/strings",
        "@cli11",
    ],
)

hopbase_library(
    name = "commands",
    srcs = ["commands.cc"],
    hdrs = ["commands.h"],
    deps = [
        ":request",
        "//io:base",
        "//io:system",
        "//lookup/answering",
        "//lookup/puzzle",
        "//lookup/reading",
    ],
)
