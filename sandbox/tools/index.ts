export { type ToolOptions, toolsDir } from './cache';
export { PROGRAM_NAMES, type ProgramName } from './catalog';
export { ensureMirror, HOW_TO_GET_PROVIDERS, type Mirror, mirrorEnv, type ProviderName } from './mirror';
export { chooseEngine, ensurePrograms } from './programs';
