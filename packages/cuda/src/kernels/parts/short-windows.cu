// Folds `COUNT` overlapping windows of `LENGTH` states in registers: blocks of `LENGTH` states, each scanned backward, and
// the next one forward. Window `i` starts at `stateAt(i)`.
template <int COUNT, int LENGTH, class StateAt>
UPSWEEP_INLINE void foldShortWindows(const Operator& op, StateAt stateAt, State* windows) {
#pragma unroll
  for (int start = 0; start < COUNT; start += LENGTH) {
    State running;
#pragma unroll
    for (int i = LENGTH - 1; i >= 0; i--) {
      running = i == LENGTH - 1 ? stateAt(start + i) : op.prepend(stateAt(start + i), running);
      if (start + i < COUNT) windows[start + i] = running;
    }
#pragma unroll
    for (int i = 1; i < LENGTH; i++) {
      if (start + i >= COUNT) continue;
      running = i == 1 ? stateAt(start + LENGTH) : op.append(running, stateAt(start + LENGTH + i - 1));
      windows[start + i] = op.combine(windows[start + i], running);
    }
  }
}
