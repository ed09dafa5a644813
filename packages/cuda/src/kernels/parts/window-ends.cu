// The two ends of windows that are longer than a chunk.
//
// Needs `slide.cu`. From the planner: APART.

// Between a chunk and the rows that only some of its windows hold lie so many whole chunks, and so many more rows.
UPSWEEP_INLINE u32 wholeChunks(const Window& window) { return (window.size - 1) / ITEMS - 1; }
UPSWEEP_INLINE u32 sharedRows(const Window& window) { return (window.size - 1) % ITEMS; }

UPSWEEP_INLINE void foldSuffixes(const Rows& rows, State* windows) {
  rows.use(ITEMS, [&](auto rowAt) {
    windows[ITEMS - 1] = rowAt(ITEMS - 1);
#pragma unroll
    for (int i = ITEMS - 2; i >= 0; i--) windows[i] = rows.op.prepend(rowAt(i), windows[i + 1]);
  });
}

// Completes the windows. `rows` follow the whole chunks, and the first `shared` of them lie in every window.
// A pool over totals keeps its middle `APART` from the chain of prefixes, or the errors of all levels would add up. So
// does one with middles from memory, whose suffix and prefix together then have as many items in every window.
UPSWEEP_INLINE void foldPrefixes(const Rows& rows, int shared, const State& middle, State* windows) {
  const Operator& op = rows.op;
  rows.use(shared + ITEMS, [&](auto rowAt) {
    State common = op.identity();
#pragma unroll(LONG_OPERATOR ? 1 : 4)
    for (int row = 0; row < shared; row++) common = op.append(common, rowAt(row));
    common = op.combine(middle, common);
    State running = APART ? rowAt(shared) : op.append(common, rowAt(shared));
#pragma unroll
    for (int i = 0; i < ITEMS; i++) {
      if (i > 0) running = op.append(running, rowAt(shared + i));
      if (!APART) windows[i] = op.combine(windows[i], running);
      else if (COMMUTATIVE) windows[i] = op.combine(op.combine(windows[i], running), common);
      else windows[i] = op.combine(op.combine(windows[i], common), running);
    }
  });
}
