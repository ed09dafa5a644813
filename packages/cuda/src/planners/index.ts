// From a plan to its launches. Planners only do arithmetic: they touch no device.
import { type AnyPlan, type Extension, wholeLine } from '@upsweep/core/backend';
import type { Launch, Memory } from './launch';
import { planFold, planSegments } from './fold';
import { planMap, planSweep } from './items';
import type { Planner } from './planner';
import { planPlanes } from './planes';
import { planPool } from './pool';
import { planScan, planSelect } from './scan';
import { planScatter } from './scatter';
import { planSort, supportsSort } from './sort';

export function supports(extension: Extension, plan: AnyPlan<unknown>): boolean {
  const { kind } = plan;
  if (extension === 'sort') return kind === 'sort' && supportsSort(plan);
  if (extension === 'faults') return kind !== 'find' && kind !== 'exactSum' && kind !== 'sort';
  return extension === 'gather' || extension === 'scatter';
}

export function planLaunches(planner: Planner, plan: AnyPlan<Memory>): Launch[] {
  const code = planner.codes.of(plan.kernel);
  switch (plan.kind) {
    case 'map':
      return [planMap(planner, code, plan)];
    case 'reduce': {
      const { geometry } = plan;
      if (geometry.kind === 'segments') return planSegments(planner, code, geometry, plan);
      return [planFold(planner, { code, axis: geometry, window: wholeLine(geometry.length), columns: plan })];
    }
    case 'scan':
      return [planScan(planner, plan)];
    case 'pool':
      return planPool(planner, { code, axis: plan.geometry, window: plan.window, columns: plan });
    case 'pool2d':
      return [planPlanes(planner, code, plan)];
    case 'select':
      return [planSelect(planner, code, plan)];
    case 'sort':
      return planSort(planner, code, plan);
    case 'find':
    case 'exactSum':
      return [planSweep(planner, code, plan)];
    case 'scatter':
      return [planScatter(planner, code, plan)];
  }
}
