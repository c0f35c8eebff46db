"""The project's conventions for C++ targets."""

load("@rules_cc//cc:cc_binary.bzl", "cc_binary")
load("@rules_cc//cc:cc_library.bzl", "cc_library")
load("@rules_cc//cc:cc_test.bzl", "cc_test")

def hopbase_library(name, **kwargs):
    """A library. It is static because the prebuilt Abseil is."""
    cc_library(name = name, linkstatic = True, **kwargs)

def hopbase_program(name, **kwargs):
    """A fully static program, except under the sanitizers, which need a loader."""
    cc_binary(
        name = name,
        linkopts = select({
            Label("//tools:dynamic_link"): [],
            "//conditions:default": ["-static"],
        }),
        **kwargs
    )

def hopbase_test(name, deps, size = "small", **kwargs):
    """A GoogleTest program made from NAME.cc."""
    cc_test(
        name = name,
        size = size,
        srcs = [name + ".cc"],
        deps = deps + ["@googletest//:gtest_main"],
        **kwargs
    )

def lookup_job(name, deps, generated = [], **kwargs):
    """The library of one subfolder of //lookup, from all the C++ files there."""
    hopbase_library(
        name = name,
        srcs = native.glob(["*.cc"]) + generated,
        hdrs = native.glob(["*.h"]),
        visibility = [Label("//lookup:users")],
        deps = deps,
        **kwargs
    )
