// The kernels of tiles in which each thread holds a run of rows.
export { default as scanTile } from '../kernels/scan-tile.wgsl?raw';
export { default as scanRuns } from '../kernels/scan.wgsl?raw';
export { default as tileWords } from '../kernels/tile-words.wgsl?raw';
export { default as tile } from '../kernels/tile.wgsl?raw';
