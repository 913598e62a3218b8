import { TerraformBackend, TerraformElement, TerraformStack } from 'cdktf';
import { IConstruct } from 'constructs';
import { invalid } from '../core/errors';
import { Environment, slugOf } from './spec';

/** The variables that each provider or backend reads its credentials from. */
const CREDENTIALS: Record<string, string[]> = {
  cloudstack: ['CLOUDSTACK_API_URL', 'CLOUDSTACK_API_KEY', 'CLOUDSTACK_SECRET_KEY'],
  maas: ['MAAS_API_URL', 'MAAS_API_KEY'],
  clevercloud: ['CC_ORGANISATION', 'CC_OAUTH_TOKEN', 'CC_OAUTH_SECRET'],
  s3: ['AWS_ACCESS_KEY_ID', 'AWS_SECRET_ACCESS_KEY'],
};

export const VARIABLE_NAME = /^[A-Za-z_]\w*$/;

function backendOf(stack: TerraformStack): string {
  const backend = stack.node.findAll().find(TerraformBackend.isBackend);
  return backend ? Object.keys(backend.toTerraform().terraform.backend ?? { cloud: {} })[0] : 'local';
}

/** Tells a variable by its shape, since the app may have a copy of cdktf of its own. */
function requiredVariables(stack: TerraformStack): string[] {
  return stack.node.findAll()
    .filter((each): each is TerraformElement => TerraformElement.isTerraformElement(each) && 'addValidation' in each)
    .flatMap((each) => Object.entries<{ default?: unknown }>(each.toTerraform().variable ?? {}))
    .filter(([, variable]) => variable.default === undefined)
    .map(([name]) => name);
}

/** What the jobs need to know of a finished stack. */
export function environmentOf(scope: IConstruct, stack: TerraformStack, secrets: string[]): Environment {
  const { id } = stack.node;
  const backend = backendOf(stack);
  if (backend === 'local') {
    throw invalid(scope, 'stacks', id, 'has one whose state would be lost with the job', 'give it an S3StateBackend');
  }
  const variables = requiredVariables(stack);
  const unfit = variables.find((name) => !VARIABLE_NAME.test(name));
  if (unfit) {
    const cure = 'name it with letters, digits and underscores, or give it a default';
    throw invalid(scope, 'stacks', unfit, `has a variable in ${id} that a CI secret cannot be named after`, cure);
  }
  const kinds = [...stack.allProviders().map((provider) => provider.terraformResourceType), backend];
  return {
    stack: id,
    slug: slugOf(id),
    credentials: [...new Set([...kinds.flatMap((kind) => CREDENTIALS[kind] ?? []), ...secrets])],
    variables: variables.map((name) => `TF_VAR_${name}`),
  };
}
