// The options that each primitive takes. `test/options.test-d.ts` holds these lists to the public types.
const CONTROL = ['out', 'dtype', 'signal', 'onProgress'] as const;
const MOVED = [...CONTROL, 'activeLength'] as const;
const FUSED = ['map', 'skipNaN', 'mask', ...MOVED] as const;
const AXIS = ['shape', 'axis'] as const;
export const GEOMETRY_OPTIONS = [...AXIS, 'offsets'] as const;
const GROUPS = ['groups', 'groupCount'] as const;
const SELECTED = ['outCount', 'fill', ...FUSED] as const;
const GROUPED_VOTE = ['group', ...GEOMETRY_OPTIONS, ...FUSED] as const;

export const WINDOW_OPTIONS = ['window', 'stride', 'dilation', 'padding', 'ceil', 'minCount', 'fill'] as const;
/** With any of these, a pool's windows follow times, segments or groups. */
export const RAGGED_OPTIONS = ['by', 'closed', 'at', 'offsets', ...GROUPS] as const;

export const KNOWN_OPTIONS = {
  reduce: ['minCount', 'fill', ...GEOMETRY_OPTIONS, ...GROUPS, ...FUSED],
  scan: ['exclusive', 'reverse', 'total', 'after', 'fill', ...GEOMETRY_OPTIONS, ...GROUPS, ...FUSED],
  pool: [...WINDOW_OPTIONS, ...AXIS, ...RAGGED_OPTIONS, ...FUSED],
  map: ['fill', 'mask', ...GEOMETRY_OPTIONS, ...MOVED],
  compact: ['outKept', ...SELECTED],
  indices: ['outKept', 'outCount', ...FUSED],
  partition: SELECTED,
  runs: ['outCount', 'map', 'skipNaN', 'mask', ...CONTROL],
  gather: ['fill', ...AXIS, ...MOVED],
  scatter: ['length', 'fill', 'mask', ...MOVED],
  shift: ['fill', ...GEOMETRY_OPTIONS, ...GROUPS, ...MOVED],
  searchSorted: ['side', 'assumeSorted', ...MOVED],
  sort: ['descending', 'values', 'fill', ...GEOMETRY_OPTIONS, ...FUSED],
  argsort: ['descending', ...GEOMETRY_OPTIONS, ...FUSED],
  topK: ['k', 'smallest', 'fill', ...GEOMETRY_OPTIONS, ...FUSED],
  group: ['outCount', ...FUSED],
  histogram: ['bins', 'range', 'edges', 'weights', ...FUSED],
  'vote.all': GROUPED_VOTE,
  'vote.any': GROUPED_VOTE,
  'vote.count': GROUPED_VOTE,
  'vote.equal': GROUPED_VOTE,
  'vote.findIndex': [...GEOMETRY_OPTIONS, ...FUSED],
  'vote.ballot': FUSED,
} as const;
