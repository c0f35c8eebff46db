#pragma once

#include <string>
#include <string_view>

namespace hopbase {

// The little that must be known about a source file to build and call it. It
// comes from the words outside comments and strings, not from a real parser.
struct SourceOutline {
  static SourceOutline Of(std::string_view source, bool is_python);

  // Whether it has a class Checkers and a method compute.
  bool defines_checkers = false;

  // For Java.
  std::string package_prefix;  // "a.b.", or empty
  std::string public_class;
  std::string main_class;
};

}  // namespace hopbase
