import * as fs from 'node:fs';
import * as path from 'node:path';
import { App, TerraformStack } from 'cdktf';
import { parse } from 'yaml';
import { Pipeline, PipelinePlatform, S3StateBackend } from '../../../src';
import { newStack } from '../../support/stacks';
import { newApp, tempFolder } from '../../support/synth';

/** cdktf itself refuses white space and glob characters. */
export const AWKWARD = ['a"b\'c', '$(exit)`id`', '$HOME;&|', 'no', '1e3', '-x#:\\', 'Prod', 'prod', 'é'];

export function remoteStack(app: App, id: string): TerraformStack {
  const stack = newStack(app, id);
  new S3StateBackend(stack, { bucket: 'b', key: `k${app.node.children.length}`, endpoint: 'https://s3.example.com' });
  return stack;
}

/** The pipeline `ci` of a new app. Props are untyped here, so that tests can get them wrong. */
export function newPipeline(props: any = {}, ids = ['dev', 'prod'], root = tempFolder(), folder = '.') {
  fs.mkdirSync(path.join(root, folder), { recursive: true });
  const app = newApp(path.join(root, folder));
  const stacks = ids.map((id) => remoteStack(app, id));
  const pipeline = new Pipeline(app, 'ci', { platform: PipelinePlatform.GITLAB, stacks, ...props });
  const file = path.join(root, pipeline.file);
  const written = () => {
    app.synth();
    return parse(fs.readFileSync(file, 'utf8'), { version: '1.1' });
  };
  return { app, stacks, pipeline, file, written };
}
