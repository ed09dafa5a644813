// A VitePress data loader: it runs at build time, and pages import its result as `data`.
import { defineLoader } from 'vitepress';
import { readRuns } from './runs';
import { sectionsOf } from './sections';

export declare const data: ReturnType<typeof sectionsOf>;

export default defineLoader({ load: () => sectionsOf(readRuns()) });
