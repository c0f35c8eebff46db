load(":rules.bzl", "program_test")

program_test(name = "lookup_test")

program_test(
    name = "generator_test",
    size = "medium",
)
