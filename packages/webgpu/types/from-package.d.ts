// Before TypeScript 6, WebGPU's types come from a package, which builds on those of the DOM.
/// <reference lib="dom" />
/// <reference types="@webgpu/types" />
export {};
