// The lanes of a whole warp that hold the same number, of `WIDTH` bits, as this one. `everyone` is a ballot of `true`.
// Ballots are several times as fast as the match instruction.
template <int WIDTH> UPSWEEP_INLINE u32 peersOf(u32 number, u32 everyone) {
  static_assert(WIDTH % 2 == 0, "bits are taken two at a time");
  u32 peers = everyone;
#pragma unroll
  for (int bit = 0; bit < WIDTH; bit += 2) {
    peers = commonBits(peers, lanesAgreeing(number, 1 << bit, everyone), lanesAgreeing(number, 2 << bit, everyone));
  }
  return peers;
}
