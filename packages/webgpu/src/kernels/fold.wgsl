// Folds windows straight from memory: the lines of a reduction, or pooling windows that hardly overlap. A team of
// threads takes one chunk of one window, in each of `width()` columns.
// Needs: workgroup.wgsl, columns.wgsl, COMMUTES, SEEDED, BATCH, fetch, fetch_batch, seed, emit, result_limit.

// A butterfly over a team's threads, which lie `width()` apart, in order: by shuffles as far as they reach.
fn reduce_team(value: State, rounds: u32) -> State {
  var result = value;
  for (var round = 0u; round < rounds; round++) {
    let distance = width() << round;
    var other: State;
    if distance < MIN_LANES {
      other = shuffle(result, lane ^ distance);
    } else {
      workgroupBarrier();
      totals[thread] = result;
      workgroupBarrier();
      other = totals[thread ^ distance];
    }
    let later = (thread & distance) != 0u;
    result = combine(choose(later, other, result), choose(later, result, other));
  }
  return result;
}

fn run(group: u32) {
  // A column is an inner position in one of the `phases` windows that start side by side.
  let inner = select(1u, args.inner, STRIDED);
  let column = select(0u, group % args.blocks * width() + own_column(), STRIDED);
  let team = 1u << args.team_bits;
  let member = own_row() & (team - 1u);
  let job = select(group, group / args.blocks, STRIDED) * (threads_down() >> args.team_bits) + (own_row() >> args.team_bits);
  let window = job / args.chunks;
  let wanted = job < args.jobs && column < args.columns;

  // Clip the window to the data.
  let length = item_limit(args.length);
  let start = window % args.results * args.stride + column / inner + args.skip;
  let padding = divide_up(less(args.before, start), args.dilation);
  let first_index = start + padding * args.dilation - args.before;
  let size = min(less(args.size, padding), divide_up(less(length, first_index), args.dilation));

  // Members take turns if the operator commutes, which coalesces, and otherwise a run each.
  let chunk = job % args.chunks * args.items * team;
  let first = chunk + select(member * args.items, member, COMMUTES);
  let turn = select(0u, args.team_bits, COMMUTES);
  let count = select(0u, min((less(size, first) + (1u << turn) - 1u) >> turn, args.items), wanted);
  let step = args.dilation << turn;
  var index = first_index + first * args.dilation;
  let origin = window / args.results * args.length * inner + column % inner;

  var total = identity();
  let batches = count / BATCH;
  for (var batch = 0u; batch < batches; batch++) {
    let next = fetch_batch(origin + index * inner, step * inner, index, step);
    if BATCH == 1u { total = append(total, next); } else { total = combine(total, next); }
    index += step * BATCH;
  }
  if BATCH > 1u {
    let rest = count % BATCH;
    for (var i = 0u; i < rest; i++) {
      total = combine(total, fetch(origin + index * inner, index));
      index += step;
    }
  }
  total = reduce_team(total, args.team_bits);

  if wanted && member == 0u && job < result_limit() {
    let position = job * args.columns + column;
    if SEEDED { total = combine(seed(position), total); }
    emit(position, job % args.period, total);
  }
}
