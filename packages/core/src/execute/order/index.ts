// Sorting and top-k, which load together on first use.
export { argsort, sort } from './sort';
export { topK } from './top-k';
