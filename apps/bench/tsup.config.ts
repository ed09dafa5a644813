import { packageBuild } from '../../tooling/build/tsup';

const library = { index: 'src/index.ts', npy: 'src/npy/index.ts' };
const build = packageBuild({
  entry: {
    ...library,
    cli: 'src/cli.ts',
    peer: 'src/peers/child/main.ts',
    'cluster-worker': 'src/suites/cluster/worker.ts',
  },
});

export default { ...build, dts: build.dts && { ...(build.dts as object), entry: library } };
