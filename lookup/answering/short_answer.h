#pragma once

#include <array>
#include <cstdint>
#include <cstring>

#include "board/square.h"

namespace hopbase {

// An answer and its newline, formatted in advance, so that printing it is one
// load and one store.
class ShortAnswer {
 public:
  static constexpr Cost kMax = 999;
  static constexpr int kMaxBytes = 4;

  constexpr ShortAnswer() = default;

  // Requires -1 <= answer <= kMax.
  constexpr explicit ShortAnswer(Cost answer) {
    if (answer < 0) text_[size_++] = '-';
    const Cost digits = answer < 0 ? -answer : answer;
    for (Cost place = 100; place > 0; place /= 10) {
      if (digits >= place || place == 1)
        text_[size_++] = static_cast<char>('0' + digits / place % 10);
    }
    text_[size_++] = '\n';
  }

  // Writes kMaxBytes, and returns the end of those that count.
  char* CopyTo(char* out) const {
    std::memcpy(out, text_.data(), kMaxBytes);
    return out + size_;
  }

 private:
  std::array<char, kMaxBytes> text_{};
  uint32_t size_ = 0;
};

}  // namespace hopbase
