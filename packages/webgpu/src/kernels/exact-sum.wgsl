// The exact sum. A float is an integer times a power of two, so its pieces add into 16-bit limbs with no rounding and
// in any order. A workgroup keeps COLUMNS copies of the limbs, as 32-bit counters that its tile cannot overflow, and
// then adds their totals to the 64-bit limbs of the result. The float type's own file fills the counters.
// Needs: deposit, after_deposits and counter_of from exact-f32.wgsl or exact-f64.wgsl; BATCH, COLUMNS, LIMBS,
// FIRST_FLAG, item, and the atomic column limbs.

// Flag 0 is for NaN, 1 for +Infinity and 2 for -Infinity.
fn raise_flag(is_nan: bool, sign_word: u32) {
  let word = 2u * (FIRST_FLAG + select(1u + (sign_word >> 31u), 0u, is_nan));
  if load_limbs(word) == 0u { store_limbs(word, 1u); }
}

fn run(group: u32) {
  // Threads take turns, and load a batch before they use any of it.
  var position = group * THREADS * args.items + thread;
  let count = min(divide_up(less(item_limit(args.length), position), THREADS), args.items);
  let batches = count / BATCH;
  for (var done = 0u; done < batches; done++) {
    var batch: array<Values, BATCH>;
    for (var k = 0u; k < BATCH; k++) { batch[k] = item(position + k * THREADS, position + k * THREADS, 0u); }
    for (var k = 0u; k < BATCH; k++) { deposit(batch[k].v0); }
    position += BATCH * THREADS;
  }
  if BATCH > 1u {
    let rest = count % BATCH;
    for (var done = 0u; done < rest; done++) {
      deposit(item(position, position, 0u).v0);
      position += THREADS;
    }
  }
  after_deposits();
  workgroupBarrier();

  // One thread a limb. Each starts at another column, to keep to a bank of its own.
  for (var limb = thread; limb < LIMBS; limb += THREADS) {
    var total = vec2u();
    for (var column = 0u; column < COLUMNS; column++) {
      let counter = counter_of(limb, (limb + column) % COLUMNS);
      total = u64_add(total, vec2u(u32(counter), u32(counter >> 31u)));
    }
    // Whoever makes the low word wrap carries into the high one.
    if total.x != 0u { total.y += u32(add_limbs(2u * limb, total.x) > ~total.x); }
    if total.y != 0u { add_limbs(2u * limb + 1u, total.y); }
  }
}
