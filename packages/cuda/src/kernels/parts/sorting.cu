// What all the sort kernels share.
//
// From the planner: VALUES, which says whether a word moves with each key.

using Key = decltype(Result::r0);

UPSWEEP_INLINE Key rankOf(const Operator& op, Key key) { return op.lift(key).r0; }

// For sorts that compare. The index breaks ties, which makes them stable.
struct Entry {
  Key rank;
  u32 index;
};

UPSWEEP_INLINE bool goesBefore(const Entry& a, const Entry& b) {
  if (sizeof(Key) == 4) return (u64(a.rank) << 32 | a.index) < (u64(b.rank) << 32 | b.index);
  return (a.rank < b.rank) | ((a.rank == b.rank) & (a.index < b.index));
}

// Where an input has no `values`, a key's value is its index.
struct alignas(8) Pairs {
  Key* keys;
  u32* values;
};

// A line or a segment.
struct Span {
  u32 first, length;
};

// `count` segments of `length` items in all or, without `offsets`, `count` lines of `length` items each.
struct alignas(8) Spans {
  const u32* offsets;
  u32 count, length;
};

template <class Job> UPSWEEP_INLINE Span spanOf(const Arguments<Job>& args, u32 number) {
  const Spans& spans = args.job.spans;
  if (!spans.offsets) return {number * spans.length, args.active(spans.length)};
  const u32 first = lesser(spans.offsets[number], spans.length);
  return {first, clamp(spans.offsets[number + 1], first, spans.length) - first};
}

// The bits that are 1 in some rank, and those that are 0 in some. A digit with no bit in both needs no pass.
template <class Bits> struct SeenBits {
  Bits ones, zeros;

  UPSWEEP_INLINE SeenBits identity() const { return {0, 0}; }
  UPSWEEP_INLINE SeenBits combine(const SeenBits& left, const SeenBits& right) const {
    return {left.ones | right.ones, left.zeros | right.zeros};
  }
  UPSWEEP_INLINE void add(Bits rank) { *this = combine(*this, {rank, ~rank}); }
  UPSWEEP_INLINE bool variesIn(u32 byte) const { return u8((ones & zeros) >> 8 * byte) != 0; }
};

// How many sizes of block there are for the segments that one block can sort.
constexpr int BLOCK_SIZES = 3;

// What the launches of one sort tell each other. It starts as zeros.
struct Survey {
  SeenBits<u64> seen;
  // The next tile, for each pass.
  u32 tickets[8];
  // The lengths of the lists that `listSegments` makes.
  u32 listed[BLOCK_SIZES], longSegments, longTiles;
  // Set if offsets fall. Segments may then overlap, so the lists count as empty.
  u32 broken;
};

// Tile `number` of a segment that no block can hold. `line` counts such segments.
struct LongTile {
  u32 segment, line, number;
};
