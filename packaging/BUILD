exports_files([
    "_hopbase",
    "completion.bash",
    "install.sh",
    "make_package.sh",
])
