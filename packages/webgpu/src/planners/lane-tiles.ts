// The kernels of tiles that are scanned by shuffles, and the ways in which their items move.
export { movesWords, runCode } from '../codegen/runs';
export { default as laneTile } from '../kernels/lane-tile.wgsl?raw';
export { default as scanLanes } from '../kernels/scan-lanes.wgsl?raw';
export { inQuads } from './quads';
