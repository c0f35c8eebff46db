load("//tools:rules.bzl", "hopbase_test")

hopbase_test(
    name = "rules_test",
    deps = [
        "//board",
        "//precompute/live",
        "//tests/support:samples",
    ],
)
