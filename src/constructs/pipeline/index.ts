export { Pipeline, PipelineEngine, PipelinePlatform, type PipelineProps } from './pipeline';
