// The set-up for Jest that the manual gives.
import { beforeAll, expect, it } from 'vitest';
import { copyInto, projectWith, run } from './support/project';

let project;

beforeAll(async () => {
  project = copyInto(await projectWith('core', 'cpu', 'jest@30', 'jest-environment-jsdom@30'), 'jest');
});

it.each(['node', 'jsdom'])('Jest loads the packages in its %s environment', async (environment) => {
  const jest = ['--experimental-vm-modules', 'node_modules/jest/bin/jest.js'];
  const report = await run(project, 'node', ...jest, '--env', environment, '--json');
  expect(JSON.parse(report)).toMatchObject({ success: true, numPassedTests: 3 });
});
