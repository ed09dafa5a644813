// The indexed reads and writes, which load together on first use.
export { gather } from './gather';
export { scatter } from './scatter';
export { searchSorted } from './search-sorted';
export { shift } from './shift';
