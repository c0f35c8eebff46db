#include <cstdio>
#include <exception>

#include "benchmarks/suite.h"

int main(int argc, char** argv) try {
  hopbase::bench::Suite suite;
  hopbase::bench::AddStreaming(suite);
  hopbase::bench::AddReading(suite);
  hopbase::bench::AddCheckersBatch(suite);
  hopbase::bench::AddSolving(suite);
  hopbase::bench::AddCommands(suite);
  return suite.Run(argc, argv);
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
