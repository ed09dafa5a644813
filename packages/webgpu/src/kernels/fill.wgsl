// Sets the bits of each word that `keep` does not cover.
// Needs: load_words, store_words.

fn run(group: u32) {
  let word = group * THREADS + thread;
  if word < args.length { store_words(word, (load_words(word) & args.keep) | args.value); }
}
