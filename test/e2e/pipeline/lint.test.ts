import * as path from 'node:path';
import { start } from '../../../sandbox/tools/process';
import { PipelineEngine, PipelinePlatform } from '../../../src';
import { AWKWARD, newPipeline } from '../../constructs/pipeline/support';
import { variable } from '../../support/stacks';
import { tempFolder } from '../../support/synth';
import { program } from '../support/providers';

const LINTERS = {
  [PipelinePlatform.GITHUB]: () => [program('actionlint'), '-shellcheck', program('shellcheck')],
  [PipelinePlatform.GITLAB]: () => [program('check-jsonschema'), '--builtin-schema', 'vendor.gitlab-ci'],
};

async function lint(platform: PipelinePlatform, made: ReturnType<typeof newPipeline>) {
  made.written();
  const [file, ...args] = LINTERS[platform]();
  return start(file, [...args, made.file], { cwd: path.dirname(made.file), env: { PATH: process.env.PATH } }).done;
}

describe.each(Object.values(PipelinePlatform))('the linter of %s', (platform) => {
  test('accepts the defaults, with awkward stack names', async () => {
    const made = newPipeline({ platform }, AWKWARD);
    variable(made.stacks[0], 'key');
    expect(await lint(platform, made)).toMatchObject({ code: 0 });
  });

  test('accepts every option', async () => {
    const made = newPipeline({
      platform, engine: PipelineEngine.OPENTOFU, branch: 'release/1', runners: ['self-hosted', 'linux'],
      secrets: ['EXTRA'], workingDirectory: 'infra', file: 'ci/deploy.yml',
    }, ['dev'], tempFolder(), 'infra');
    expect(await lint(platform, made)).toMatchObject({ code: 0 });
  });

  test('refuses a broken job', async () => {
    const made = newPipeline({ platform }, ['dev']);
    made.pipeline.addOverride([...platform === PipelinePlatform.GITHUB ? ['jobs'] : [], 'plan-dev', 'nedds'], []);
    expect(await lint(platform, made)).toMatchObject({ code: 1, output: expect.stringContaining('nedds') });
  });
});
