/* global expect, test */
test('from CommonJS', async () => {
  const { ops } = await import('@upsweep/core');
  const { createSyncContext } = await import('@upsweep/cpu/sync');
  expect(createSyncContext().reduce([3, 1, 7], ops.max())).toBe(7);
});
