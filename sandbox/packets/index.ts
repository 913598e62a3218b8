export { type Exposure, orderingHazards, reachableFrom } from './exposure';
export type { Packet } from './filters';
export { canReach, explain, type Verdict } from './route';
