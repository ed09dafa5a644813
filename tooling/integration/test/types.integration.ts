// The published types, checked whole: no `skipLibCheck`.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, inject, it } from 'vitest';
import { entriesOf, projectWith, ROOT, run } from './support/project';

const PACKAGES = ['core', 'cpu', 'webgpu', 'cuda', 'conformance', 'classics', 'bullmq'];

const USES_A_DEVICE = `
  import { toGPUDevice } from '@upsweep/webgpu';
  export const label = (ctx: import('@upsweep/core').Context): string => toGPUDevice(ctx).queue.label;`;

const SETTINGS = [
  ['with the DOM library', { lib: ['es2022', 'dom'], types: [], module: 'preserve' }, ['types.ts', 'device.ts']],
  ["with Node's types alone", { lib: ['es2022'], types: ['node'], module: 'nodenext' }, ['types.ts']],
];

describe.each(['5.9', '7'])('TypeScript %s', (version) => {
  let project;

  beforeAll(async () => {
    project = await projectWith(...PACKAGES, `typescript@${version}`, '@types/node@20', 'expect-type@1');
    const typeTests = readFileSync(join(ROOT, 'packages/core/test/types.test-d.ts'), 'utf8');
    const entries = PACKAGES.flatMap(entriesOf).map((entry, at) => `export * as entry${at} from '${entry}';`);
    writeFileSync(join(project, 'types.ts'), [typeTests.replace("'vitest'", "'expect-type'"), ...entries].join('\n'));
    writeFileSync(join(project, 'device.ts'), USES_A_DEVICE);
  });

  // 5.9 is slow, and takes the other settings on the schedule.
  it.each(version === '7' || inject('whole') ? SETTINGS : SETTINGS.slice(0, 1))(
    'gives the types that the sources do, %s',
    async (_, settings, files) => {
      const compilerOptions = { noEmit: true, strict: true, target: 'es2022', ...settings };
      writeFileSync(join(project, 'tsconfig.json'), JSON.stringify({ compilerOptions, files }));
      expect(await run(project, 'npm', 'exec', '--no', '--', 'tsc')).toBe('');
    },
  );
});
