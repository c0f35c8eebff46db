// Compiled right after a C++ solution, whose macros are still in force. It
// therefore uses few names, and takes back those that contestants redefine.

#undef int
#undef long
#undef for
#undef string
#undef vector

#include <string>
#include <vector>

extern "C" long long HopbaseCompute(const char* hopbase_line) {
  std::string hopbase_start(hopbase_line, 3);
  std::vector<std::string> hopbase_pieces;
  for (hopbase_line += 3; *hopbase_line == ' '; hopbase_line += 4) {
    hopbase_pieces.emplace_back(hopbase_line + 1, 3);
  }
  // On the heap, because a solution may keep large arrays in its object.
  Checkers* hopbase_solution = new Checkers();
  const long long hopbase_answer = hopbase_solution->compute(hopbase_start, hopbase_pieces);
  delete hopbase_solution;
  return hopbase_answer;
}
