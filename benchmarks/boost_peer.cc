#include "benchmarks/boost_peer.h"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <memory>
#include <utility>
#include <vector>

#include "benchmark/benchmark.h"
#include "board/board.h"
#include "board/move.h"
#include "board/pair_puzzle.h"
#include "board/square.h"
#include "boost/graph/breadth_first_search.hpp"
#include "boost/graph/compressed_sparse_row_graph.hpp"
#include "boost/graph/dijkstra_shortest_paths_no_color_map.hpp"

namespace hopbase::bench {
namespace {

struct Edge {
  uint32_t cost = 0;
};

using Graph =
    boost::compressed_sparse_row_graph<boost::directedS, boost::no_property,
                                       Edge, boost::no_property, uint32_t,
                                       uint32_t>;

std::shared_ptr<const Graph> BuildGraph(const PairPuzzle& puzzle) {
  const std::vector<Square> open = puzzle.board.OpenSquares();
  std::vector<uint32_t> vertex_of(puzzle.board.size());
  for (uint32_t vertex = 0; vertex < open.size(); ++vertex) {
    vertex_of[puzzle.board.IndexOf(open[vertex])] = vertex;
  }
  std::vector<std::pair<uint32_t, uint32_t>> ends;
  std::vector<Edge> edges;
  for (uint32_t vertex = 0; vertex < open.size(); ++vertex) {
    for (const Move& move : puzzle.LegalMoves(open[vertex])) {
      ends.emplace_back(vertex, vertex_of[puzzle.board.IndexOf(move.to())]);
      edges.push_back({static_cast<uint32_t>(move.cost)});
    }
  }
  return std::make_shared<Graph>(boost::edges_are_sorted, ends.begin(),
                                 ends.end(), edges.begin(), open.size());
}

}  // namespace

std::function<void()> BoostAllPairs(const PairPuzzle& puzzle) {
  return [graph = BuildGraph(puzzle),
          counts_moves = puzzle.cost_rule == CostRule::kMoves] {
    std::vector<uint32_t> distances(num_vertices(*graph));
    for (uint32_t start = 0; start < distances.size(); ++start) {
      if (counts_moves) {
        std::ranges::fill(distances, UINT32_MAX);
        distances[start] = 0;
        boost::breadth_first_search(
            *graph, start,
            boost::visitor(boost::make_bfs_visitor(boost::record_distances(
                distances.data(), boost::on_tree_edge()))));
      } else {
        boost::dijkstra_shortest_paths_no_color_map(
            *graph, start,
            boost::weight_map(get(&Edge::cost, *graph))
                .distance_map(distances.data()));
      }
      benchmark::DoNotOptimize(distances.data());
      benchmark::ClobberMemory();
    }
  };
}

}  // namespace hopbase::bench
