#pragma once

#include <bit>
#include <cstring>
#include <span>
#include <string>
#include <string_view>

namespace hopbase::format {

static_assert(std::endian::native == std::endian::little,
              "Table files are little-endian, and are read in place.");

// Reads a number at any alignment.
template <typename T>
T Load(const char* bytes) {
  T value;
  std::memcpy(&value, bytes, sizeof value);
  return value;
}

template <typename T>
std::string_view BytesOf(std::span<const T> values) {
  return {reinterpret_cast<const char*>(values.data()), values.size_bytes()};
}

template <typename T>
std::string_view BytesOf(const T& value) {
  return BytesOf(std::span<const T>(&value, 1));
}

}  // namespace hopbase::format
