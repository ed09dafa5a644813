// A vitest setup file. Dawn polls by `setImmediate` while its own threads compile and run shaders. With a GPU in
// software that spinning takes up to two fifths of the machine from them, so each poll first sleeps briefly.
const NAP_MS = 0.2;
const neverChanges = new Int32Array(new SharedArrayBuffer(4));

const calmed = new Proxy(setImmediate, {
  apply(schedule, self, args) {
    if (String(args[0]).includes('[native code]')) Atomics.wait(neverChanges, 0, 0, NAP_MS);
    return Reflect.apply(schedule, self, args);
  },
});
Object.assign(globalThis, { setImmediate: calmed });
