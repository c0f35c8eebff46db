#pragma once

#include <string_view>

// The files of harness/, as tools/embed.sh compiles them in.
namespace hopbase::harness_sources {

std::string_view adapter();
std::string_view caller();
std::string_view HopbaseCaller();
std::string_view hopbase_caller();

}  // namespace hopbase::harness_sources
