import { packageBuild } from '../../tooling/build/tsup';

export default packageBuild({ entry: { index: 'src/index.ts', blocks: 'src/blocks/index.ts' } });
