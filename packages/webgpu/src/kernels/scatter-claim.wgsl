// Leaves in each place the position of one of the items that name it.
// Needs: Values, store_owners.

fn send(position: u32, place: u32, values: Values) {
  if place < args.capacity { store_owners(place, position); }
}

fn after_sending() {}
