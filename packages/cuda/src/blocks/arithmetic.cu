// The operations of traced expressions that C++ spells differently or leaves undefined.

template <class T> UPSWEEP_INLINE T minimum(T a, T b) { return lesser(a, b); }
template <class T> UPSWEEP_INLINE T maximum(T a, T b) { return greater(a, b); }
UPSWEEP_INLINE f64 minimum(f64 a, f64 b) { return floatMinimum<u64>(a, b); }
UPSWEEP_INLINE f64 maximum(f64 a, f64 b) { return floatMaximum<u64>(a, b); }

UPSWEEP_INLINE u64 widen(u32 x) { return joinWords(x, 0); }
UPSWEEP_INLINE u64 widen(i32 x) { return joinWords(x, x >> 31); }

// Integer division: 0 for a zero divisor, and the lowest value over -1 wraps.
template <class T> UPSWEEP_INLINE T quotient(T a, T b) {
  constexpr bool SIGNED = T(-1) < T(1);
  if (SIGNED && b == T(-1)) return T(0 - u64(a));
  return b == 0 ? 0 : a / b;
}

UPSWEEP_INLINE f32 multiplyAdd(f32 a, f32 b, f32 c) { return ::fmaf(a, b, c); }
UPSWEEP_INLINE f64 multiplyAdd(f64 a, f64 b, f64 c) { return ::fma(a, b, c); }

template <class Float> UPSWEEP_INLINE Float refinedReciprocal(Float x, Float rough) {
  const Float error = multiplyAdd(-x, rough, Float(1));
  return multiplyAdd(rough, multiplyAdd(error, error, error), rough);
}

// Division by a whole number, from its reciprocal and one correction (Markstein, 1990). The compiler's division has a
// branch, which keeps neighbouring ones from overlapping, and from sharing the reciprocal of one count.
template <class Float> UPSWEEP_INLINE Float perCount(Float total, Float count) {
  const Float rough = roughReciprocal(count), reciprocal = count == 0 ? rough : refinedReciprocal(count, rough);
  const Float estimate = total * reciprocal, remainder = multiplyAdd(-count, estimate, total);
  return remainder < 0 || remainder > 0 ? multiplyAdd(remainder, reciprocal, estimate) : estimate;
}

// The square root of 0 or of a normal number, likewise with no branch.
template <class Float> UPSWEEP_INLINE Float rootOfNormal(Float x) {
  const Float rough = roughInverseRoot(x);
  Float root = x * rough, halfInverse = rough * Float(0.5);
  if constexpr (sizeof(Float) == 8) {
    const Float error = multiplyAdd(-root, halfInverse, 0.5);
    root = multiplyAdd(root, error, root), halfInverse = multiplyAdd(halfInverse, error, halfInverse);
  }
  return x == 0 ? x : multiplyAdd(multiplyAdd(-root, root, x), halfInverse, root);
}

// The same for a quotient.
template <class Float> UPSWEEP_INLINE Float quotientOfNormals(Float a, Float b) {
  const Float reciprocal = refinedReciprocal(b, roughReciprocal(b)), estimate = a * reciprocal;
  return multiplyAdd(multiplyAdd(-b, estimate, a), reciprocal, estimate);
}

// One whole number over another, which is never infinite or NaN.
template <class Float> UPSWEEP_INLINE Float ratioOfCounts(Float part, Float count) {
  return count == 0 ? part * roughReciprocal(count) : quotientOfNormals(part, count);
}

// A float to an integer: it truncates and saturates, and NaN gives 0.
template <class T, class Float> UPSWEEP_INLINE T saturate(Float x) {
  constexpr bool SIGNED = T(-1) < T(1);
  constexpr T HIGHEST = T(~0ull >> (64 - 8 * sizeof(T) + SIGNED));
  constexpr T LOWEST = T(~HIGHEST);
  // For these two, one instruction does it all.
  if constexpr (sizeof(T) == 4 && sizeof(Float) == 4) return SIGNED ? T(__float2int_rz(x)) : T(__float2uint_rz(x));
  return x != x ? 0 : x <= Float(LOWEST) ? LOWEST : x >= Float(HIGHEST) ? HIGHEST : T(x);
}
