// Moves the items of a column of any type and stride, in units of `args.bits` bits, of which an item has `args.units`.
// Needs: load_source, and the atomic column sink.

fn run(group: u32) {
  let unit = group * THREADS + thread;
  if unit >= args.length { return; }
  let place = unit / args.units * args.stride * args.units + unit % args.units;
  let per_word = 32u / args.bits;
  let read = args.source_first + place;
  let written = args.sink_first + place;
  let bits = extractBits(load_source(read / per_word), read % per_word * args.bits, args.bits);
  // Other threads may be changing the rest of the word.
  let old = load_sink(written / per_word);
  _ = add_sink(written / per_word, insertBits(old, bits, written % per_word * args.bits, args.bits) - old);
}
