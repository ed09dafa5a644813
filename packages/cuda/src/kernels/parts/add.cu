// The operator for scans of counts that a kernel works out itself.
struct Add {
  UPSWEEP_INLINE u32 identity() const { return 0; }
  UPSWEEP_INLINE u32 combine(u32 left, u32 right) const { return left + right; }
};
