export { Checks } from './checks';
export { Renames } from './renames';
