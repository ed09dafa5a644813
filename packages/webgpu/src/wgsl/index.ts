// The IR in WGSL: how each type and operation is spelled, and the helper functions that the spellings call.
export { lowerForWgsl, wgslDialect, wgslType } from './dialect';
export { wgslLibrary } from './library';
