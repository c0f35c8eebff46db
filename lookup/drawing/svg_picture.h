#pragma once

#include <string>

#include "lookup/drawing/picture.h"

namespace hopbase {

// A whole SVG document. It has its own background, so it reads on any page, and
// its pieces are shapes that need no font.
std::string DrawSvg(const Picture& picture);

}  // namespace hopbase
