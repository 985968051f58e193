// Tetromino tilings of a rectangle by the textbook sweep: cell by cell, with a hash map from the
// cells already covered ahead to their count. Counts wrap at 2^64. Usage: sweep_map ROWS COLUMNS
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <set>
#include <unordered_map>
#include <utility>
#include <vector>

using Cell = std::pair<int, int>;  // column, row
using Shape = std::vector<Cell>;   // in sweep order, with its first cell at (0, 0)

static std::set<Shape> polyominoes(int area) {
    if (area == 1) return {Shape{Cell{0, 0}}};
    std::set<Shape> shapes;
    for (const Shape& smaller : polyominoes(area - 1)) {
        for (const auto& [x, y] : smaller) {
            for (Cell next : {Cell{x + 1, y}, Cell{x - 1, y}, Cell{x, y + 1}, Cell{x, y - 1}}) {
                if (std::count(smaller.begin(), smaller.end(), next)) continue;
                Shape shape = smaller;
                shape.push_back(next);
                std::sort(shape.begin(), shape.end());
                const Cell first = shape[0];
                for (Cell& cell : shape) {
                    cell.first -= first.first;
                    cell.second -= first.second;
                }
                shapes.insert(shape);
            }
        }
    }
    return shapes;
}

int main(int argc, char** argv) {
    if (argc != 3) return 2;
    const int rows = std::atoi(argv[1]), columns = std::atoi(argv[2]);
    const std::set<Shape> shapes = polyominoes(4);
    std::unordered_map<uint64_t, uint64_t> counts{{0, 1}};
    for (int column = 0; column < columns; column++) {
        for (int row = 0; row < rows; row++) {
            std::vector<uint64_t> masks;
            for (const Shape& shape : shapes) {
                uint64_t mask = 0;
                bool fits = true;
                for (const auto& [x, y] : shape) {
                    fits = fits && column + x < columns && row + y >= 0 && row + y < rows;
                    mask |= uint64_t{1} << (x * rows + y);
                }
                if (fits) masks.push_back(mask);
            }
            std::unordered_map<uint64_t, uint64_t> next;
            next.reserve(counts.size());
            for (const auto& [covered, count] : counts) {
                if (covered & 1) {
                    next[covered >> 1] += count;
                    continue;
                }
                for (uint64_t mask : masks) {
                    if (!(covered & mask)) next[(covered | mask) >> 1] += count;
                }
            }
            counts.swap(next);
        }
    }
    std::printf("%llu\n", static_cast<unsigned long long>(counts[0]));
}
