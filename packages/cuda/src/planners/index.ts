// From a plan to its launches. Planners only do arithmetic: they touch no device.
import { type AnyPlan, type Extension, type Offer, type View, wholeLine } from '@upsweep/core/backend';
import type { Spacing } from '../codegen/unit';
import type { Launch, Memory } from './launch';
import { planFold, planSegments } from './fold';
import { planGroups, tableFits } from './groups';
import { itemsOf, planMap, planSweep } from './items';
import type { Planner } from './planner';
import { planesSlide, planPlanes } from './planes';
import { planPool } from './pool';
import { planQuantile, quantileSlides } from './quantile';
import { planScan, planSelect } from './scan';
import { planScatter } from './scatter';
import { planSort, supportsSort } from './sort';
import { planTimes, timesSlide } from './times';

const isStrided = ({ stride }: View<unknown>): boolean => stride !== undefined;

export function supports(planner: Planner, extension: Extension | Offer, plan: AnyPlan<unknown>): boolean {
  const { kind } = plan;
  const { tuning, codes } = planner;
  if (extension === 'largePool2d') return kind === 'pool2d' && planesSlide(tuning, codes.of(plan.kernel), plan);
  if (extension === 'strides') {
    return kind === 'scatter' && plan.combine !== 'store' ? !plan.outputs.some(isStrided) : kind !== 'sort';
  }
  if (extension === 'timePool') return kind === 'timePool' && !plan.resamples && timesSlide(planner, plan);
  if (extension === 'sort') return kind === 'sort' && supportsSort(plan);
  if (extension === 'groups') return kind === 'groups' && tableFits(planner, plan);
  if (extension === 'quantile') return quantileSlides(tuning, plan);
  if (extension === 'faults') return kind !== 'find' && kind !== 'exactSum' && kind !== 'sort';
  return extension === 'gather' || extension === 'scatter';
}

/** Every kernel takes strided columns as it takes dense ones, so the planners need not know of them. */
function withSpacings(launch: Launch): Launch {
  const { inputs, outputs } = launch.columns;
  const spacingOf = ({ stride }: View<unknown>): Spacing =>
    stride === undefined ? 'Dense' : stride ? 'Spaced' : 'Repeated';
  return { ...launch, variant: { ...launch.variant, spacings: [...inputs, ...outputs].map(spacingOf) } };
}

export function planLaunches(planner: Planner, plan: AnyPlan<Memory>): Launch[] {
  const launches = planByKind(planner, plan);
  return plan.inputs.some(isStrided) || plan.outputs.some(isStrided) ? launches.map(withSpacings) : launches;
}

function planByKind(planner: Planner, plan: AnyPlan<Memory>): Launch[] {
  const folds = plan.kind === 'reduce' || plan.kind === 'pool';
  const items = folds ? itemsOf(plan.geometry) : plan.kind === 'exactSum' ? plan.length : undefined;
  const code = planner.codes.of(plan.kernel, items);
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
      if (code.quantile) return [planQuantile(planner, plan)];
      return planPool(planner, { code, axis: plan.geometry, window: plan.window, columns: plan });
    case 'pool2d':
      return [planPlanes(planner, code, plan)];
    case 'timePool':
      return planTimes(planner, plan);
    case 'select':
      return [planSelect(planner, code, plan)];
    case 'sort':
      return planSort(planner, code, plan);
    case 'groups':
      return planGroups(planner, plan);
    case 'find':
    case 'exactSum':
      return [planSweep(planner, code, plan)];
    case 'scatter':
      return [planScatter(planner, code, plan)];
    case 'groupScan':
      throw new Error('the backend takes no groupScan');
  }
}
