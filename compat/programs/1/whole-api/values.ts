import { TerraformStack, TerraformVariable } from 'cdktf';

export const OFFICE = '203.0.113.0/24';
export const PUBLIC_KEY = 'ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIG5vdCBhIHJlYWwga2V5 me@example.com';

export function uuid(digit: number): string {
  return `00000000-0000-4000-8000-00000000000${digit}`;
}

export function secretOf(stack: TerraformStack): string {
  return new TerraformVariable(stack, 'secret', { type: 'string', sensitive: true }).stringValue;
}
