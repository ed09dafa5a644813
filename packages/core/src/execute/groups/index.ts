// The work by groups, which loads together on first use.
export { scanGroups, shiftGroups } from './each-item';
export { countGroups } from './numbers';
export { numberKeys } from './numbering';
export { reduceGroups } from './reduce';
