// Copies words. A compute pass has no copy command of its own.
// Needs: load_words, store_copy.

fn run(group: u32) {
  let word = group * THREADS + thread;
  if word < args.length { store_copy(word, load_words(word)); }
}
