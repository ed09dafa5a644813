// Meets values with the outputs one by one. A key of 0 changes nothing.

fn send(position: u32, place: u32, values: Values) {
  for (var n = 0u; n < OUTPUTS; n++) {
    if key_of(values, n) != 0u { meet_output(n, place, key_of(values, n)); }
  }
}

fn after_sending() {}
