// Sizes the indirect dispatch of a launch that follows an active length.
// Needs: load_length, store_grid.

fn run(group: u32) {
  let groups = groups_for(demanded(load_length(0u), args.unit, args.extra), args.times, args.most);
  let workgroups = divide_up(groups, args.groups_a_workgroup);
  let rows = divide_up(workgroups, args.row_length);
  store_grid(0u, divide_up(workgroups, rows));
  store_grid(1u, rows);
  store_grid(2u, 1u);
}
