// From TypeScript 6 on, the DOM library has WebGPU's types. These merge with them, and stand in where it is left out.
/* eslint-disable @typescript-eslint/no-empty-object-type */
declare global {
  interface GPU {}
  interface GPUBuffer {}
  interface GPUDevice {}
}
export {};
