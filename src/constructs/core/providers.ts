import { TerraformProvider, TerraformStack } from 'cdktf';
import { Construct, IConstruct } from 'constructs';
import { invalid } from './errors';

type ProviderClass = new (scope: Construct, id: string) => TerraformProvider;

/** Finds providers by type and alias, never by class, because an app may bring its own generated bindings. */
function declared(stack: TerraformStack, type: string, alias?: string): TerraformProvider[] {
  return stack.allProviders().filter((each) => each.terraformResourceType === type && each.alias === alias);
}

export function checkAlias(scope: IConstruct, alias: string | undefined): void {
  if (alias !== undefined && (typeof alias !== 'string' || !/^[a-z_][\w-]*$/i.test(alias))) {
    const cure = 'use letters, digits, hyphens and underscores, starting with a letter';
    throw invalid(scope, 'alias', alias, 'is not a name that Terraform accepts', cure);
  }
}

/** Fails synth unless the stack of `scope` declares, before or after it, exactly one such provider. */
export function requireProvider(scope: IConstruct, type: string, alias: string | undefined, cure: string): void {
  const label = alias === undefined ? `${type} provider without an alias` : `${type} provider with alias "${alias}"`;
  scope.node.addValidation({
    validate: () => {
      const found = declared(TerraformStack.of(scope), type, alias);
      if (found.length === 0) return [`provider is missing: the stack has no ${label}; ${cure}`];
      const paths = found.map((each) => each.node.path).join(' and ');
      return found.length > 1 ? [`provider is ambiguous: ${paths} are each a ${label}; give one another alias`] : [];
    },
  });
}

/**
 * Declares a provider that needs no settings, once per stack. It steps aside if the app declares its own, even later.
 * It has no alias, so Terraform can still destroy its resources after the last construct has left the code.
 */
export function ensureProvider(scope: IConstruct, Provider: ProviderClass): void {
  const stack = TerraformStack.of(scope);
  const id = `Default${Provider.name}`;
  if (stack.node.tryFindChild(id)) return;

  new (class extends Provider {
    public toTerraform(): object {
      return declared(stack, this.terraformResourceType).length > 1 ? {} : super.toTerraform();
    }
  })(stack, id);
}
