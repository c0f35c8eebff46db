load("//tools:rules.bzl", "hopbase_test")

hopbase_test(
    name = "io_test",
    deps = [
        "//io:system",
        "//io:text",
    ],
)
