import { packageBuild } from '../../tooling/build/tsup';

export default packageBuild({ entry: ['src/index.ts'], platform: 'node' });
