// The main job of each package, in a project that has it. Both ways of installing must pass these.
import { expect } from 'vitest';
import { FOLDERS, run, runReadme } from './project';

const bin = (project, name, ...args) => run(project, 'npm', 'exec', '--no', '--', name, ...args);

export const USES = {
  async core(project) {
    expect(await runReadme(project, FOLDERS.core)).toContain('index: 2');
    expect(await runReadme(project, '.')).toMatch(/3, 10, 4, 7, 20[^]*9, 20[^]*5, 15[^]*3, 13, 18, 27, 47[^]*4, 1/);
  },
  cpu: async (project) => expect(await runReadme(project, FOLDERS.cpu)).toContain('8388608'),
  webgpu: async (project) => expect(await runReadme(project, FOLDERS.webgpu)).toContain('3, 4, 11, 11'),
  async cuda(project) {
    const example = runReadme(project, FOLDERS.cuda);
    if (process.env.UPSWEEP_REAL_GPU) expect(await example).toMatch(/\d/);
    else await expect(example).rejects.toThrow(/cuda: .*driver.*backend-unavailable/s);
  },
  async conformance(project) {
    expect(await bin(project, 'upsweep-conformance', '--backend', 'cpu', '--filter', 'scan:')).toMatch(
      /[1-9]\d* passed, 0 failed/,
    );
  },
  bullmq: async (project) => expect(await runReadme(project, FOLDERS.bullmq)).toContain('count: 6'),
  classics: async (project) => expect(await runReadme(project, FOLDERS.classics)).toMatch(/\d/),
  async bench(project) {
    expect(await bin(project, 'upsweep-bench', '--suite', 'first-run', '--backend', 'cpu', '--size', '1000')).toContain(
      'GB/s',
    );
  },
};
