import { configOf, EVERY_FILE } from './tooling/tests/projects';

export default configOf(EVERY_FILE);
