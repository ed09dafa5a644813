// Stores values. Only a word is stored whole, so items of other sizes first claim their place, and one claim stands.
// Needs: Values, takes_place, store_values.

fn send(position: u32, place: u32, values: Values) {
  if place < args.capacity && takes_place(position, place) { store_values(place, values); }
}

fn after_sending() {}
