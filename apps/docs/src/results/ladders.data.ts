// A VitePress data loader: it runs at build time, and pages import its result as `data`.
import { defineLoader } from 'vitepress';
import { type Ladder, laddersOf } from './ladders';
import { readRuns } from './runs';

export declare const data: Ladder[];

export default defineLoader({ load: () => laddersOf(readRuns()) });
