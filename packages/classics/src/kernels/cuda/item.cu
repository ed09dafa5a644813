// Every block has 256 threads. Items past the end count as 0, so that any length works.
__device__ unsigned item(const unsigned* input, unsigned n, unsigned i) { return i < n ? input[i] : 0; }
