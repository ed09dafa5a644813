import { describeBlocks } from './blocks-suite';

describeBlocks();
