export { type Entrance, EntranceKind, Reach } from './entrance';
export { Reachability } from './reachability';
