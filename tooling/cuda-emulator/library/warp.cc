// The results of shuffles, votes, matches and reductions, once all of their lanes have arrived.
#include <algorithm>

#include "emulator.h"

namespace emulator {
namespace {

// A source outside the lane's own stretch of `width` lanes means the lane itself.
unsigned sourceOf(const Lane& lane, unsigned index) {
  unsigned first = index & ~(lane.width - 1), last = first + lane.width - 1, argument = lane.argument & 31;
  if (lane.op == WarpOp::shuffle) return first + (argument & (lane.width - 1));
  if (lane.op == WarpOp::up) return index >= first + argument ? index - argument : index;
  unsigned source = lane.op == WarpOp::down ? index + argument : index ^ argument;
  return source <= last ? source : index;
}

Word combine(WarpOp op, long long left, long long right) {
  if (op == WarpOp::min) return std::min(left, right);
  if (op == WarpOp::max) return std::max(left, right);
  if (op == WarpOp::bitAnd) return left & right;
  if (op == WarpOp::bitOr) return left | right;
  return op == WarpOp::bitXor ? left ^ right : left + right;
}

unsigned lanesHolding(const Lane* lanes, unsigned members, Word value) {
  unsigned found = 0;
  forEachBit(members, [&](unsigned index) { found |= unsigned(lanes[index].value == value) << index; });
  return found;
}

}  // namespace

void resolve(Lane* lanes, unsigned members) {
  const Lane& first = lanes[__builtin_ctz(members)];
  Word common = first.value;
  switch (first.op) {
    case WarpOp::sync:
      return;
    case WarpOp::shuffle:
    case WarpOp::up:
    case WarpOp::down:
    case WarpOp::butterfly:
      return forEachBit(members, [&](unsigned index) {
        unsigned source = sourceOf(lanes[index], index);
        // What comes from a lane that takes no part is undefined.
        lanes[index].result = members >> source & 1 ? lanes[source].value : 0xfff7a5e7fff7a5e7;
      });
    case WarpOp::match:
      return forEachBit(
          members, [&](unsigned index) { lanes[index].result = lanesHolding(lanes, members, lanes[index].value); });
    case WarpOp::ballot:
      common = lanesHolding(lanes, members, 1);
      break;
    default:
      forEachBit(members & (members - 1),
                 [&](unsigned index) { common = combine(first.op, common, lanes[index].value); });
  }
  forEachBit(members, [&](unsigned index) { lanes[index].result = common; });
}

}  // namespace emulator
