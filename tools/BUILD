config_setting(
    name = "dynamic_link",
    define_values = {"link": "dynamic"},
    visibility = ["//visibility:public"],
)

exports_files([
    "embed.sh",
    "packages.sh",
])
