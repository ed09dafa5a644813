// Preloaded by `.ci/run`. Its processes are short and run much code, so Node 20's optimising compiler takes two fifths
// of their time. With these settings it waits for hotter code. Later versions of V8 have other flags.
if (process.versions.node.startsWith('20.')) {
  const flags = '--interrupt-budget=1500000 --max-inlined-bytecode-size-cumulative=150';
  process.getBuiltinModule?.('node:v8').setFlagsFromString(flags);
}
