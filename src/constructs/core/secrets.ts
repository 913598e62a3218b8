import { DefaultTokenResolver, StringConcat, TerraformStack, TerraformVariable, Tokenization } from 'cdktf';
import { IConstruct } from 'constructs';
import { InvalidPropError } from './invalid-prop-error';
import { isWholeToken } from './literal';

const CURE = '(not shown), which synth would write out; '
  + 'pass the stringValue of a TerraformVariable with sensitive: true and no default';

function leakIn(scope: IConstruct, value: string): string | undefined {
  const resolver = new DefaultTokenResolver(new StringConcat());
  const expression = String(Tokenization.resolve(value, { scope, resolver }));
  // A token that names nothing can only be carrying the secret itself.
  const outsideQuotes = expression.replace(/"(?:[^"\\$]|\\.)*"/g, '""');
  if (!/^\$\{.*\w\.\w.*\}$/s.test(outsideQuotes)) return 'is a literal secret';

  const names = new Set(expression.match(/(?<=\bvar\.)[\w-]+/g));
  const withDefault = TerraformStack.of(scope).node.findAll().find((each) => {
    const variable = each as TerraformVariable;
    return variable.default !== undefined && variable.default !== null && names.has(variable.friendlyUniqueId);
  });
  return withDefault && `comes from ${withDefault.node.path}, whose default is a literal secret`;
}

/** Refuses a secret that would be written into the synthesized files. No message repeats the value. */
export function requireSecret(scope: IConstruct, prop: string, value: string | undefined): string | undefined {
  if (value === undefined) return undefined;
  if (typeof value !== 'string' || !isWholeToken(value)) {
    throw new InvalidPropError(scope.node.path, prop, `${scope.node.path}: ${prop} is a literal secret ${CURE}`);
  }
  scope.node.addValidation({
    validate: () => {
      const leak = leakIn(scope, value);
      return leak ? [`${prop} ${leak} ${CURE}`] : [];
    },
  });
  return value;
}
